import { useLabels } from "../../api/queries";
import type { Results } from "./debrief";
import { TurnLinks } from "./TurnLinks";

type Card = Results["scorecard"];

function show(value: number, unit: Card["measures"][number]["unit"]): string {
  if (unit === "share") return `${Math.round(value * 100)}%`;
  return value.toFixed(unit === "ratio" ? 1 : 0);
}

export function Measures({ card }: { card: Card }) {
  const labels = useLabels().data ?? [];
  const unused = labels.filter((label) => !label.misstep && !card.skills[label.id]);
  if (!card.measures.length) return null;
  return (
    <>
      <section className="card stack">
        <h2>Measures</h2>
        <ul className="stack tight">
          {card.measures.map(({ id, title, value, unit, fair, good }) => (
            <li key={id} className="debrief-finding">
              <span>{title}</span>
              <strong>{show(value, unit)}</strong>
              {fair !== null && good !== null && (
                <span className="muted small">
                  The MITI marks: fair from {show(fair, unit)}, good from {show(good, unit)}
                </span>
              )}
            </li>
          ))}
        </ul>
        <p className="muted small">
          MITI is the usual scheme for coding motivational interviewing. These figures are estimates
          from automatic tags, not a trained coder’s counts.
        </p>
      </section>
      <section className="card stack">
        <h2>Skills and missteps</h2>
        <ul className="stack tight">
          {labels.map((label) => {
            const turns = card.skills[label.id];
            return (
              turns && (
                <li key={label.id} className="row spread">
                  <span>
                    {label.misstep && "To watch: "}
                    {label.title} <span className="muted">× {turns.length}</span>
                  </span>
                  <TurnLinks turns={turns} />
                </li>
              )
            );
          })}
        </ul>
        {unused.length > 0 && (
          <p className="muted small">
            Not used: {unused.map((label) => label.title.toLowerCase()).join(", ")}. No session
            needs them all.
          </p>
        )}
      </section>
    </>
  );
}
