import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Turn } from "../../api/queries";
import type { Conversation } from "./conversation";

const NEAR_END_PX = 60;

interface Props {
  name: string;
  conversation: Conversation;
  /** A typed turn on its way to the server. */
  unstored: string | null;
}

export function Transcript({ name, conversation: { turns, captions }, unstored }: Props) {
  const scroller = useRef<HTMLElement>(null);
  const following = useRef(true);
  // It follows the talk, unless the learner has scrolled back to read.
  const follow = useEffectEvent(() => {
    if (following.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  });
  useLayoutEffect(() => follow());
  useEffect(() => {
    const resizing = new ResizeObserver(() => follow());
    if (scroller.current) resizing.observe(scroller.current);
    return () => resizing.disconnect();
  }, []);
  return (
    <section
      ref={scroller}
      className="stack call-transcript"
      aria-label="Captions"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it.
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
      }}
    >
      {!turns.length && !captions.length && !unstored && (
        <p className="muted call-waiting">What you and {name} say will appear here.</p>
      )}
      <div role="log" className="stack">
        {turns.map((turn) => (
          <Line
            key={turn.index}
            name={name}
            speaker={turn.speaker}
            text={turn.text}
            notes={notesOn(turn)}
          />
        ))}
      </div>
      {unstored && <Line name={name} speaker="learner" text={unstored} notes={[]} live />}
      {captions.map(({ speaker, text, expression }) => (
        <Line
          key={speaker}
          name={name}
          speaker={speaker}
          text={text}
          notes={manner(expression)}
          live
        />
      ))}
    </section>
  );
}

interface LineProps {
  name: string;
  speaker: Turn["speaker"];
  text: string;
  notes: string[];
  live?: boolean;
}

function Line({ name, speaker, text, notes, live }: LineProps) {
  return (
    <div className="call-line" data-speaker={speaker} data-live={live}>
      <p className="small">
        <strong>{speaker === "client" ? name : "You"}</strong>{" "}
        <i className="muted">{notes.join(", ")}</i>
      </p>
      <p>{text}</p>
    </div>
  );
}

function notesOn(turn: Turn): string[] {
  if (turn.speaker === "learner") return [];
  return turn.cut_off ? [...manner(turn), "cut off"] : manner(turn);
}

function manner(said: { emotion?: string | null; tone?: string | null } | null): string[] {
  return [said?.emotion, said?.tone].filter(
    (word): word is string => !!word && word !== "neutral" && word !== "plain",
  );
}
