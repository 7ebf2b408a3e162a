import { memo } from "react";
import { SkillChip } from "../../components/SkillChip";
import { placeOf, type ReplayTurn, useDebrief } from "./debrief";
import { TurnActions } from "./TurnActions";

interface Props {
  turn: ReplayTurn;
  current?: boolean;
  chosen?: boolean;
  thoughts?: boolean;
  onChoose?: (index: number) => void;
}

export const TurnRow = memo(function TurnRow({ turn, current, chosen, thoughts, onChoose }: Props) {
  const { debrief } = useDebrief();
  const manner = [
    turn.emotion !== "neutral" && turn.emotion,
    turn.tone !== "plain" && turn.tone,
    turn.cut_off && "cut off",
    turn.index < (debrief.first_turn ?? 0) && "before the retry",
  ].filter(Boolean);
  const words = (
    <>
      <span className="muted small">
        <strong>{turn.name}</strong> · {placeOf(debrief, turn.index)}
        {manner.length > 0 && ` · ${manner.join(", ")}`}
      </span>
      <span>{turn.text}</span>
    </>
  );
  const comments = debrief.results?.comments.filter((comment) => comment.turn === turn.index);
  return (
    <li
      className={`debrief-turn debrief-${turn.speaker}${chosen ? " chosen" : ""}`}
      data-turn={turn.index}
      aria-current={current || undefined}
    >
      {onChoose ? (
        <button
          type="button"
          className="debrief-words"
          aria-expanded={chosen}
          onClick={() => onChoose(turn.index)}
        >
          {words}
        </button>
      ) : (
        <p className="debrief-words">{words}</p>
      )}
      <Chips labels={turn.labels} />
      {turn.uncredited && <p className="muted small">{turn.uncredited}</p>}
      {turn.original && (
        <div className="muted small">
          Corrected by a teacher.{" "}
          {turn.original.text !== turn.text && `First heard as “${turn.original.text}” `}
          {turn.original.labels.length ? "First tagged:" : "At first it had no tags."}
          <Chips labels={turn.original.labels} />
        </div>
      )}
      {(thoughts || chosen) && <Inside turn={turn} />}
      {comments?.map((comment) => (
        <p key={comment.id} className="notice small">
          <strong>{comment.author}:</strong> {comment.text}
        </p>
      ))}
      {chosen && <TurnActions turn={turn} />}
    </li>
  );
});

export function Chips({ labels }: { labels: readonly string[] }) {
  if (!labels.length) return null;
  return (
    <div className="debrief-chips">
      {labels.map((label) => (
        <SkillChip key={label} id={label} />
      ))}
    </div>
  );
}

function Inside({ turn }: { turn: ReplayTurn }) {
  const { results } = useDebrief().debrief;
  if (turn.inner) {
    return (
      <p className="muted small">
        <em>
          {turn.inner.thoughts} {turn.inner.emotions}
        </em>{" "}
        (imagined by the language model{turn.inner_afterwards && ", after the session"})
      </p>
    );
  }
  if (turn.speaker === "client" && results?.llm_waiting) {
    return <p className="muted small">Their thoughts are still being written.</p>;
  }
  return turn.effects.length > 0 && <p className="muted small">{turn.effects.join(" ")}</p>;
}
