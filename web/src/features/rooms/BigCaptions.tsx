import type { Turn } from "../../api/queries";
import { SkillChip } from "../../components/SkillChip";
import type { Conversation } from "../call/conversation";
import { mannerOf } from "./room";

// More would not fit on a projector at a size that the back row can read.
const MOST_CHARS = 200;

interface Props {
  conversation: Conversation;
  client: string;
  learner: string;
  /** The first turn of whoever is in the chair. What others said before it is not shown. */
  since: number;
  showTags: boolean;
}

/** The last two things said. */
export function BigCaptions({ conversation, client, learner, since, showTags }: Props) {
  const shown = (turn: Turn) =>
    turn.speaker === "client" || (turn.index >= since && !turn.backchannel);
  const stored = conversation.turns
    .slice(-10)
    .filter(shown)
    .map((turn) =>
      turn.speaker === "client"
        ? { ...turn, manner: mannerOf(turn), tags: [] }
        : { ...turn, manner: "", tags: [...(turn.skills ?? []), ...(turn.missteps ?? [])] },
    );
  const live = conversation.captions.map((caption) => ({
    ...caption,
    manner: mannerOf(caption.expression),
    tags: [],
  }));
  const latest = [...stored, ...live]
    .slice(-2)
    .filter(({ speaker }, at, both) => speaker !== both[at + 1]?.speaker);
  return (
    <div className="rooms-captions">
      {latest.map(({ speaker, text, manner, tags }) => (
        <div key={speaker} className={`rooms-said ${speaker}`}>
          <p className="rooms-speaker">
            {speaker === "client" ? client : learner}
            {manner && <span className="muted"> ({manner})</span>}
          </p>
          <p>{ending(text)}</p>
          {showTags && tags.length > 0 && (
            <p className="row">
              {tags.map((tag) => (
                <SkillChip key={tag} id={tag} />
              ))}
            </p>
          )}
        </div>
      ))}
    </div>
  );
}

function ending(text: string): string {
  return text.length > MOST_CHARS ? text.slice(-MOST_CHARS).replace(/^\S*/, "…") : text;
}
