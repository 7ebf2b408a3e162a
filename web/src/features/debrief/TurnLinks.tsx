import { useState } from "react";
import { placeOf, useDebrief } from "./debrief";

const SHOWN = 5;

/** Each plays its turn in the replay. */
export function TurnLinks({ turns, label }: { turns: readonly number[]; label?: string }) {
  const { debrief, goTo } = useDebrief();
  const [all, setAll] = useState(false);
  if (!turns.length) return null;
  if (!goTo) {
    const places = turns.map((index) => placeOf(debrief, index)).join(", ");
    return (
      <span className="muted small">
        {label} ({places})
      </span>
    );
  }
  return (
    <span className="debrief-links small">
      {label && <span className="muted">{label}</span>}
      {turns.slice(0, all ? undefined : SHOWN).map((index) => (
        <button key={index} type="button" onClick={() => goTo(index)}>
          <span className="visually-hidden">Go to </span>
          {placeOf(debrief, index)}
        </button>
      ))}
      {turns.length > SHOWN && (
        <button type="button" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "fewer" : `${turns.length - SHOWN} more`}
        </button>
      )}
    </span>
  );
}
