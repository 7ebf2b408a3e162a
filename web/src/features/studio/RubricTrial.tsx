import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, type Schemas, unwrap } from "../../api/client";
import { Field } from "../../components/Field";
import { Query } from "../../components/Query";
import { formatDateTime } from "../../components/time";
import { useForm } from "./form/context";

type Card = Schemas["Scorecard"];

export function RubricTrial() {
  const { item } = useForm();
  const [picked, setPicked] = useState<string>();
  const sessions = useQuery({
    queryKey: ["studio-past-sessions"],
    queryFn: () => unwrap(api.GET("/api/studio/past-sessions")),
  });
  const id = picked ?? sessions.data?.[0]?.id ?? "";
  const card = useQuery({
    queryKey: ["studio-score", item.id, item.revision, id],
    enabled: Boolean(id) && !item.errors.length,
    placeholderData: keepPreviousData,
    queryFn: () => {
      const params = { path: { item_id: item.id, session_id: id } };
      return unwrap(api.GET("/api/studio/rubrics/{item_id}/sessions/{session_id}", { params }));
    },
  });
  if (item.errors.length) {
    return <p className="notice warning">Fix what is listed under Checks, then try it here.</p>;
  }
  return (
    <Query query={sessions} empty="No session has ended yet. Hold one yourself, then come back.">
      {(list) => (
        <div className="stack">
          <Field label="Past session" hint="The score follows your edits. No mark is changed.">
            <select value={id} onChange={(event) => setPicked(event.target.value)}>
              {list.map((session) => (
                <option key={session.id} value={session.id}>
                  {session.learner_name} with {session.persona_name},{" "}
                  {formatDateTime(session.created_at)}
                </option>
              ))}
            </select>
          </Field>
          <Query query={card}>{(found) => <Score card={found} />}</Query>
        </div>
      )}
    </Query>
  );
}

const points = (value: number) => Number(value.toFixed(1));

function Score({ card }: { card: Card }) {
  const parts = [
    ...card.dimensions.map((d) => ({ ...d, sum: `${points(d.points)} of ${points(d.possible)}` })),
    { title: "Added to the total", findings: card.extras, sum: "" },
  ].filter((part) => part.findings.length);
  return (
    <>
      <p className={card.total === null ? "notice warning" : "large"} role="status">
        {card.total === null ? card.unscored : <strong>{card.total} of 100</strong>}
      </p>
      {parts.map(({ title, sum, findings }) => (
        <section key={title} className="stack tight">
          <h3 className="studio-offer">
            {title} <span>{sum}</span>
          </h3>
          <ul className="stack tight small">
            {[...findings.entries()].map(([at, finding]) => (
              <li key={at} className="studio-offer">
                <span>
                  {finding.title}
                  <span className="muted studio-block">{finding.detail}</span>
                </span>
                <span>{points(finding.points)}</span>
              </li>
            ))}
          </ul>
        </section>
      ))}
      {card.not_marked.length > 0 && (
        <p className="muted small">
          Not marked here, because they did not come up or a language model has to judge them:{" "}
          {card.not_marked.join("; ")}.
        </p>
      )}
    </>
  );
}
