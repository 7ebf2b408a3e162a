import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { api, unwrap } from "../../api/client";
import { Query } from "../../components/Query";
import { formatDateTime } from "../../components/time";

const PAGE = 10;

export function PastSessions() {
  const [offset, setOffset] = useState(0);
  // One more than is shown tells whether there is an older page.
  const query = { limit: PAGE + 1, offset };
  const sessions = useQuery({
    queryKey: ["sessions", query],
    queryFn: () => unwrap(api.GET("/api/sessions", { params: { query } })),
    placeholderData: keepPreviousData,
  });
  const hasOlder = (sessions.data?.length ?? 0) > PAGE;
  return (
    <section className="stack" aria-labelledby="past-sessions">
      <h2 id="past-sessions">Your sessions</h2>
      <Query
        query={sessions}
        empty="None yet. Each session will be here, with its replay and feedback."
      >
        {(list) => (
          <ul className="card plain practice-sessions">
            {list.slice(0, PAGE).map(({ id, persona_name, created_at, ended_at }) => (
              <li key={id} className="row spread">
                <span className="row">
                  <strong>{persona_name}</strong>
                  <span className="muted small">{formatDateTime(created_at)}</span>
                  {!ended_at && <span className="badge warning">Not finished</span>}
                </span>
                <Link to={ended_at ? `/sessions/${id}` : `/sessions/${id}/call`}>
                  {ended_at ? "Replay and debrief" : "Carry on"}
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Query>
      {(offset > 0 || hasOlder) && (
        <div className="row">
          <button type="button" disabled={!offset} onClick={() => setOffset(offset - PAGE)}>
            Newer
          </button>
          <button type="button" disabled={!hasOlder} onClick={() => setOffset(offset + PAGE)}>
            Older
          </button>
        </div>
      )}
    </section>
  );
}
