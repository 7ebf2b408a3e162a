import { Link } from "react-router";
import { type Debrief, type ReplayTurn, useDebrief } from "./debrief";
import { Chips } from "./TurnRow";

const LEAST_TURNS = 2;

export function Comparison({ first }: { first: NonNullable<Debrief["first_attempt"]> }) {
  const { debrief } = useDebrief();
  const from = debrief.first_turn ?? 0;
  const line = debrief.turns[from - 1];
  const again = debrief.turns.slice(from);
  return (
    <section className="card stack">
      <div className="row spread">
        <h2>Both attempts, side by side</h2>
        <Link to={`/sessions/${first.id}?turn=${from}`}>Back to the first attempt</Link>
      </div>
      {line && (
        <blockquote className="debrief-client">
          <strong>{line.name}:</strong> {line.text}
        </blockquote>
      )}
      <div className="debrief-attempts">
        <Attempt
          title="First attempt"
          from={line}
          turns={first.turns.slice(0, Math.max(LEAST_TURNS, again.length))}
        />
        <Attempt title="This try" from={line} turns={again} />
      </div>
    </section>
  );
}

function Attempt(props: { title: string; from?: ReplayTurn; turns: ReplayTurn[] }) {
  const { title, from, turns } = props;
  const [before, after] = [from ?? turns[0], turns.at(-1)].map((turn) =>
    Math.round(100 * (turn?.openness ?? 0)),
  );
  return (
    <section className="stack tight" aria-label={title}>
      <h3>{title}</h3>
      <p className="muted small">
        {turns.length ? `Openness went from ${before}% to ${after}%.` : "Nothing more was said."}
      </p>
      <ol className="stack tight">
        {turns.map((turn) => (
          <li key={turn.index} className={`debrief-turn debrief-${turn.speaker}`}>
            <p className="debrief-words">
              <strong className="muted small">{turn.name}</strong>
              {turn.text}
            </p>
            <Chips labels={turn.labels} />
          </li>
        ))}
      </ol>
    </section>
  );
}
