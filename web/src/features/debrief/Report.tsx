import "./debrief.css";
import { useQuery } from "@tanstack/react-query";
import { Link, useParams, useSearchParams } from "react-router";
import { Page } from "../../components/Page";
import { Query } from "../../components/Query";
import { formatDateTime } from "../../components/time";
import { CasePanel } from "./CasePanel";
import { ClientPanel } from "./ClientPanel";
import { DebriefContext, debriefQuery } from "./debrief";
import { FeedbackPanel } from "./FeedbackPanel";
import { Measures } from "./Measures";
import { ScorePanel } from "./ScorePanel";
import { TurnRow } from "./TurnRow";
import { Reflection } from "./Writing";

export default function Report() {
  const { id = "" } = useParams();
  const [search] = useSearchParams();
  const query = useQuery(debriefQuery(id, search.get("learner")));
  const { data } = query;
  const actions = (
    <span className="row debrief-screen">
      <Link to={`/sessions/${id}?${search}`}>Back to the debrief</Link>
      <button type="button" className="primary" onClick={() => window.print()}>
        Print
      </button>
    </span>
  );
  return (
    <Page
      title={data ? `${data.learner.name} with ${data.persona_name}` : "Report"}
      intro={data && formatDateTime(data.held_at)}
      actions={actions}
      narrow
    >
      <Query query={query}>
        {(debrief) => (
          <DebriefContext value={{ debrief }}>
            {debrief.results && (
              <>
                <FeedbackPanel results={debrief.results} />
                <ScorePanel results={debrief.results} />
                <Measures card={debrief.results.scorecard} />
                <ClientPanel rating={debrief.results.client_rating} />
                {debrief.formulation && debrief.results.case && (
                  <CasePanel review={debrief.results.case} />
                )}
              </>
            )}
            {debrief.reflection && <Reflection />}
            <h2>Transcript</h2>
            <ol className="stack tight">
              {debrief.turns.map((turn) => (
                <TurnRow key={turn.index} turn={turn} />
              ))}
            </ol>
            <p className="muted small">Tagged by version {debrief.tagger_version} of the tagger.</p>
          </DebriefContext>
        )}
      </Query>
    </Page>
  );
}
