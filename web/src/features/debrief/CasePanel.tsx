import { Fragment } from "react";
import { type Results, useDebrief } from "./debrief";
import { TurnLinks } from "./TurnLinks";

type Review = NonNullable<Results["case"]>;

export function CasePanel({ review }: { review: Review }) {
  const { debrief } = useDebrief();
  return (
    <>
      {debrief.formulation && (
        <section className="card stack tight">
          <h2>Your formulation</h2>
          <p className="debrief-writing">{debrief.formulation}</p>
        </section>
      )}
      <section className="card stack">
        <h2>{review.condition}</h2>
        <dl>
          {Object.entries(review.details).map(([name, text]) => (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>{text}</dd>
            </Fragment>
          ))}
        </dl>
      </section>
      <Leads title="Signs of risk" leads={review.risks} />
      <Leads title="Main symptoms" leads={review.main_symptoms} />
      <Leads title="Lesser symptoms" leads={review.lesser_symptoms} />
      {Object.keys(review.mind).length > 0 && (
        <section className="card stack">
          <h2>Behind the words</h2>
          <dl>
            {Object.entries(review.mind).map(([name, lines]) => (
              <Fragment key={name}>
                <dt>{name}</dt>
                {lines.map((line) => (
                  <dd key={line}>{line}</dd>
                ))}
              </Fragment>
            ))}
          </dl>
        </section>
      )}
      {review.good_session && (
        <section className="card stack tight">
          <h2>One way a good session goes</h2>
          <p>{review.good_session}</p>
        </section>
      )}
    </>
  );
}

function Leads({ title, leads }: { title: string; leads: Review["risks"] }) {
  if (!leads.length) return null;
  return (
    <section className="card stack">
      <h2>
        {title}: {leads.filter((lead) => lead.turn !== null).length} of {leads.length} drawn out
      </h2>
      <ul className="stack">
        {leads.map((lead) => (
          <li key={lead.name + lead.words} className="stack tight debrief-whole">
            <div className="row">
              <span className={lead.turn === null ? "badge warning" : "badge good"}>
                {lead.turn === null ? "Not reached" : "Drawn out"}
              </span>
              <strong>{lead.name}</strong>
              {lead.turn !== null && <TurnLinks turns={[lead.turn]} />}
            </div>
            <blockquote className="debrief-client">{lead.words}</blockquote>
            {lead.turn === null && lead.question && (
              <p className="small">
                {lead.needs_trust ? "With enough trust, this" : "This"} would have reached it: “
                {lead.question}”
              </p>
            )}
            {lead.turn === null && lead.covered_at !== null && (
              <TurnLinks turns={[lead.covered_at]} label="You asked, and got a cover story" />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
