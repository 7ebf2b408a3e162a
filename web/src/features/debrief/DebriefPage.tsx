import "./debrief.css";
import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { Link, useParams, useSearchParams } from "react-router";
import { api, hasStatus, unwrap } from "../../api/client";
import { sessionPath, useMe } from "../../api/queries";
import { Field } from "../../components/Field";
import { Page } from "../../components/Page";
import { ErrorMessage, Query } from "../../components/Query";
import { formatDateTime } from "../../components/time";
import { Comparison } from "./Comparison";
import { type Debrief, DebriefContext, debriefQuery, exerciseQuery, useChange } from "./debrief";
import { Exports } from "./Exports";
import { Panels } from "./Panels";
import { Replay } from "./Replay";
import { usePlayer } from "./usePlayer";
import { FormulationForm } from "./Writing";

export default function DebriefPage() {
  const { id = "" } = useParams();
  const [search] = useSearchParams();
  const debrief = useQuery(debriefQuery(id, search.get("learner")));
  if (debrief.data) return <Loaded key={id} debrief={debrief.data} />;
  return (
    <Page title="Debrief" narrow>
      {hasStatus(debrief.error, 409) ? (
        <StillOpen id={id} />
      ) : hasStatus(debrief.error, 403) ? (
        <Withheld id={id} reason={debrief.error?.message} />
      ) : (
        <Query query={debrief}>{() => null}</Query>
      )}
    </Page>
  );
}

function Loaded({ debrief }: { debrief: Debrief }) {
  const me = useMe();
  const [search, setSearch] = useSearchParams();
  const player = usePlayer(debrief, search.get("turn"));
  const shared = useMemo(() => ({ debrief, goTo: player.goTo }), [debrief, player.goTo]);
  const whose = debrief.learner.id === me.id ? "" : `${debrief.learner.name} · `;
  const kind = debrief.first_turn === null ? "Debrief" : "Another try";
  const chooser = debrief.learners.length > 1 && (
    <Field label="Feedback for">
      <select
        value={debrief.learner.id}
        onChange={(event) => setSearch({ learner: event.target.value })}
      >
        {debrief.learners.map((learner) => (
          <option key={learner.id} value={learner.id}>
            {learner.name}
          </option>
        ))}
      </select>
    </Field>
  );
  return (
    <DebriefContext value={shared}>
      <Page
        title={`${kind}: ${debrief.persona_name}`}
        intro={whose + formatDateTime(debrief.held_at)}
        actions={chooser}
      >
        {debrief.first_attempt && <Comparison first={debrief.first_attempt} />}
        <div className="debrief-columns">
          {debrief.results ? (
            <Panels results={debrief.results} />
          ) : (
            <FormulationForm id={debrief.id} />
          )}
          <Replay player={player} />
        </div>
        <Exports />
      </Page>
    </DebriefContext>
  );
}

function StillOpen({ id }: { id: string }) {
  const end = useChange(id, () =>
    unwrap(api.POST("/api/sessions/{session_id}/end", sessionPath(id))),
  );
  return (
    <div className="card stack">
      <p>This session is still open. Its debrief is ready as soon as it ends.</p>
      <div className="row">
        <Link className="button primary" to={`/sessions/${id}/call`}>
          Back to the session
        </Link>
        <button type="button" disabled={end.isPending} onClick={() => end.mutate()}>
          End it now
        </button>
      </div>
      <ErrorMessage error={end.error} />
    </div>
  );
}

function Withheld({ id, reason }: { id: string; reason?: string }) {
  const exercise = useQuery(exerciseQuery(id));
  return (
    <>
      <p className="notice">{reason}</p>
      {exercise.data?.owes_formulation && <FormulationForm id={id} />}
    </>
  );
}
