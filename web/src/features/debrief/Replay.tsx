import { type KeyboardEvent, useDeferredValue, useEffect, useRef, useState } from "react";
import { useLabels } from "../../api/queries";
import { useDebrief } from "./debrief";
import { Timeline } from "./Timeline";
import { Transport, togglePlaying } from "./Transport";
import { TurnRow } from "./TurnRow";
import type { Player } from "./usePlayer";

const SKIP_S = 5;
const FIRST_TURNS = 30;

export function Replay({ player }: { player: Player }) {
  const { debrief } = useDebrief();
  const { audio, chosen, current, choose } = player;
  const [filter, setFilter] = useState("");
  const [thoughts, setThoughts] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  // The page shows before the rest of a long transcript is rendered.
  const whole = useDeferredValue(true, false);
  const used = new Set(debrief.turns.flatMap((turn) => turn.labels));
  const labels = (useLabels().data ?? []).filter((label) => used.has(label.id));
  const matches = (index: number) => debrief.turns[index]?.labels.some((id) => id === filter);
  // A turn makes sense only beside the line that it answers.
  const turns = debrief.turns.filter(
    ({ index, speaker }) =>
      !filter ||
      matches(index) ||
      index === chosen?.index ||
      (speaker === "client" && matches(index + 1)),
  );

  useEffect(() => {
    // Not while someone is writing about a turn.
    if (current !== null && !document.querySelector("dialog[open]")) {
      scrollTo(list.current, current);
    }
  }, [current]);
  useEffect(() => {
    const row = whole && chosen && scrollTo(list.current, chosen.index);
    if (!row || !chosen.reveal) return;
    row.querySelector("button")?.focus({ preventScroll: true });
    row.scrollIntoView({ block: "nearest" });
  }, [chosen, whole]);

  function onKeyDown(event: KeyboardEvent) {
    const typing = (event.target as Element).closest("dialog, select, textarea");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const place = turns.findIndex((turn) => turn.index === (chosen?.index ?? current));
    const step = { n: turns[place + 1], p: turns[place - 1] }[event.key];
    if (step) choose(step.index);
    if (audio && event.key === "k") togglePlaying(audio);
    if (audio && event.key === "j") audio.currentTime -= SKIP_S;
    if (audio && event.key === "l") audio.currentTime += SKIP_S;
  }

  return (
    <section className="card debrief-replay" aria-label="Replay" onKeyDown={onKeyDown}>
      <Timeline audio={audio} filter={filter} />
      {audio && <Transport audio={audio} durationMs={debrief.audio_ms} />}
      <div className="row spread small">
        <select aria-label="Show" value={filter} onChange={(e) => setFilter(e.target.value)}>
          <option value="">Every turn</option>
          {labels.map((label) => (
            <option key={label.id} value={label.id}>
              {label.title}
            </option>
          ))}
        </select>
        {debrief.results && (
          <label>
            <input type="checkbox" checked={thoughts} onChange={() => setThoughts(!thoughts)} />
            The client’s thoughts
          </label>
        )}
      </div>
      {!turns.length && <p className="empty">Nothing was said in this session.</p>}
      <ol ref={list} className="plain debrief-transcript" aria-label="Transcript">
        {turns.slice(0, whole ? undefined : FIRST_TURNS).map((turn) => (
          <TurnRow
            key={turn.index}
            turn={turn}
            current={turn.index === current}
            chosen={turn.index === chosen?.index}
            thoughts={thoughts}
            onChoose={choose}
          />
        ))}
      </ol>
      <p className="muted small debrief-keys">
        Keys: <kbd>N</kbd> <kbd>P</kbd> next and previous turn
        {audio && (
          <>
            , <kbd>K</kbd> play, <kbd>J</kbd> <kbd>L</kbd> back and on
          </>
        )}
      </p>
    </section>
  );
}

/** Moves the transcript alone, since moving the page would pull the reader off the feedback. */
function scrollTo(list: HTMLElement | null, index: number) {
  const row = list?.querySelector<HTMLElement>(`[data-turn="${index}"]`);
  if (!list || !row) return null;
  const above = row.offsetTop < list.scrollTop;
  const below = row.offsetTop + row.offsetHeight > list.scrollTop + list.clientHeight;
  if (above || below) list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 3;
  return row;
}
