import { useState } from "react";
import { formatDate } from "../../components/time";
import { type Adjustable, AdjustDialog } from "./AdjustDialog";
import { formatPoints, type Results, useDebrief } from "./debrief";
import { TurnLinks } from "./TurnLinks";

type Finding = Results["scorecard"]["extras"][number];

export function ScorePanel({ results }: { results: Results }) {
  const { debrief, goTo } = useDebrief();
  const [adjusting, setAdjusting] = useState<Adjustable | null>(null);
  const card = results.scorecard;
  const adjust = (score: Adjustable) =>
    debrief.may_review &&
    goTo && (
      <button type="button" className="small" onClick={() => setAdjusting(score)}>
        Adjust {score.dimension ? "this score" : "the total"}
      </button>
    );
  return (
    <section className="card stack">
      <div className="row spread">
        <h2>{card.rubric_title}</h2>
        {card.total !== null && (
          <p className="large debrief-total">
            <strong>{formatPoints(card.total)}</strong> of 100
            <Automatic points={card.automatic} />
          </p>
        )}
      </div>
      <p className="muted small">{standing(debrief.graded, results.signed_total)}</p>
      {card.unscored ? (
        <p className="notice">{card.unscored}</p>
      ) : (
        <>
          {card.dimensions.map(({ title, points, possible, automatic, findings }) => (
            <details key={title} className="debrief-dimension" open={!goTo}>
              <summary>
                {title}
                <span className="debrief-points">
                  {formatPoints(points)} of {formatPoints(possible)}
                  <Automatic points={automatic} />
                </span>
                <meter value={points} max={possible} aria-hidden="true" />
              </summary>
              <div className="stack tight">
                <Findings findings={findings} />
                {adjust({ dimension: title, points, possible })}
              </div>
            </details>
          ))}
          {card.extras.length > 0 && (
            <>
              <h3>Added to the total, or taken from it</h3>
              <Findings findings={card.extras} />
            </>
          )}
          {card.not_marked.length > 0 && (
            <p className="muted small">
              Not marked, because it did not apply or has not been judged:{" "}
              {card.not_marked.join("; ")}.
            </p>
          )}
        </>
      )}
      {results.adjustments.map((made) => (
        <p key={made.made_at} className="notice small">
          {made.author} {made.share === null ? "restored" : "adjusted"}{" "}
          {made.dimension ? `“${made.dimension}”` : "the total"} on {formatDate(made.made_at)}:{" "}
          {made.reason}
        </p>
      ))}
      {adjust({ dimension: null, points: card.total ?? 0, possible: 100 })}
      {adjusting && <AdjustDialog score={adjusting} onClose={() => setAdjusting(null)} />}
    </section>
  );
}

function standing(graded: boolean, signed: number | null): string {
  if (signed !== null) return `A teacher has signed a mark of ${formatPoints(signed)}.`;
  return graded
    ? "This score is provisional until a teacher signs it."
    : "Not graded. This score is an estimate from automatic tags, to learn from.";
}

function Automatic({ points }: { points?: number | null }) {
  if (points == null) return null;
  return <span className="muted small"> (was {formatPoints(points)})</span>;
}

function Findings({ findings }: { findings: readonly Finding[] }) {
  // A misstep that never happened is not worth a line.
  const shown = findings.filter((found) => found.kind !== "negative" || found.turns?.length);
  return (
    <ul className="stack tight">
      {shown.map((found) => (
        <li key={found.title} className="debrief-finding">
          <span>
            {found.title}{" "}
            {found.by_llm && <span className="badge">Judged by the language model</span>}
          </span>
          <span className="debrief-points">
            {formatPoints(found.points)}
            {found.possible > 0 && ` of ${formatPoints(found.possible)}`}
          </span>
          <span className="row small">
            <span className="muted">{found.detail}</span>
            <TurnLinks turns={found.turns ?? []} />
            <TurnLinks turns={found.missed ?? []} label="Missed" />
          </span>
        </li>
      ))}
    </ul>
  );
}
