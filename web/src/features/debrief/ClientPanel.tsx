import { type Results, useDebrief } from "./debrief";
import { TurnLinks } from "./TurnLinks";

export function ClientPanel({ rating }: { rating: Results["client_rating"] }) {
  const { debrief } = useDebrief();
  if (!rating) return <p className="empty">This session was too short for the client to rate.</p>;
  return (
    <section className="card stack">
      <h2>How it was for {debrief.persona_name}</h2>
      {rating.items.map((item) => (
        <div key={item.id} className="stack tight debrief-whole">
          <div className="row spread">
            <h3>“{item.statement}”</h3>
            <span className="debrief-points">{item.rating.toFixed(1)} of 5</span>
          </div>
          <meter min={1} max={5} value={item.rating} aria-hidden="true" />
          <ul className="stack tight">
            {item.reasons.map((reason) => (
              <li key={reason.text}>
                {reason.text} <TurnLinks turns={reason.turns} />
              </li>
            ))}
          </ul>
        </div>
      ))}
      <p className="muted small">
        From 1, not at all, to 5, very much. These ratings are worked out from how the simulated
        client reacted to each turn.
      </p>
    </section>
  );
}
