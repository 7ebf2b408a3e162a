import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { api, type Schemas } from "../../../api/client";
import { sessionPath, sessionQuery } from "../../../api/queries";
import { Page } from "../../../components/Page";
import { Query } from "../../../components/Query";
import { formatDateTime } from "../../../components/time";
import { useData, useIdInPath } from "../data";
import { Decisions } from "./Decisions";

export default function Attempt() {
  const id = useIdInPath();
  const review = useData(["attempt", id], () =>
    api.GET("/api/attempts/{session_id}", sessionPath(id)),
  );
  const { result, course_id } = review.data ?? {};
  const intro = result && (
    <>
      <Link to={`/tasks/${result.task_id}`}>{result.task}</Link>,{" "}
      {formatDateTime(result.started_at)}
    </>
  );
  const actions = result && (
    <>
      <Link className="button quiet" to={`/courses/${course_id}/review`}>
        Review queue
      </Link>
      {!result.blind && result.status !== "running" && (
        <Link className="button" to={`/sessions/${id}`}>
          Replay and scores
        </Link>
      )}
    </>
  );
  return (
    <Page title={result?.learner ?? "Attempt"} intro={intro} actions={actions}>
      <Query query={review}>
        {(found) => (
          <div className="teaching-columns">
            <div className="stack">
              <Decisions review={found} />
              <Criteria criteria={found.criteria} />
            </div>
            <Record review={found} />
          </div>
        )}
      </Query>
    </Page>
  );
}

function Criteria({ criteria }: { criteria: Schemas["Criterion"][] }) {
  return (
    <details className="card">
      <summary>The rubric</summary>
      <div className="stack">
        {criteria.map(({ title, weight, conditions }) => (
          <div key={title}>
            <strong>
              {title} ({weight})
            </strong>
            <p className="muted small">{conditions.join(" · ")}</p>
          </div>
        ))}
      </div>
    </details>
  );
}

function Record({ review: { result, formulation } }: { review: Schemas["Review"] }) {
  const session = useQuery(sessionQuery(result.session_id));
  return (
    <section className="card stack">
      <h2>What was said</h2>
      <Query query={session}>
        {({ id, turns, audio_ms, persona_name }) => (
          <>
            {audio_ms > 0 && (
              // biome-ignore lint/a11y/useMediaCaption: the transcript follows.
              <audio
                controls
                preload="none"
                src={`/api/sessions/${id}/audio`}
                aria-label="Recording"
              />
            )}
            {turns.length === 0 && <p className="empty">Nothing was said.</p>}
            <dl>
              {turns.flatMap((turn) => [
                <dt key={`who ${turn.index}`}>
                  {turn.speaker === "client" ? `${persona_name} (${turn.emotion})` : result.learner}
                </dt>,
                <dd key={turn.index}>{turn.text}</dd>,
              ])}
            </dl>
          </>
        )}
      </Query>
      {formulation && (
        <>
          <h3>Their formulation</h3>
          <p className="teaching-prose">{formulation}</p>
        </>
      )}
    </section>
  );
}
