import { Link } from "react-router";
import { api } from "../../../api/client";
import { Dialog } from "../../../components/Dialog";
import { Query } from "../../../components/Query";
import { useData } from "../data";
import { Paged, usePaging } from "../Table";
import type { Focus } from "./scope";

export function Moments({ id, focus, onClose }: { id: string; focus: Focus; onClose: () => void }) {
  const { title, ...scope } = focus;
  const paging = usePaging(5);
  const params = { path: { course_id: id }, query: { ...scope, ...paging.query } };
  const moments = useData(["moments", params], () =>
    api.GET("/api/courses/{course_id}/report/moments", { params }),
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="row spread">
        <p className="muted">
          {scope.skill ? "Where it shows most." : "The weakest sessions first."}
        </p>
        <button type="button" className="small" onClick={onClose}>
          Close
        </button>
      </div>
      <Query query={moments}>
        {(found) => (
          <Paged paging={paging} rows={found} empty="It never came up.">
            {(rows) => (
              <ul className="stack">
                {rows.map(
                  ({ session_id, turn, learner, task, note, client_said, learner_said }) => (
                    <li key={session_id} className="stack tight">
                      <Link to={`/sessions/${session_id}${turn === null ? "" : `?turn=${turn}`}`}>
                        {learner}, in {task}
                      </Link>
                      <p className="small">{note}</p>
                      {turn !== null && (
                        <blockquote>
                          {client_said && <p className="muted">Client: {client_said}</p>}
                          {learner_said && <p>Learner: {learner_said}</p>}
                        </blockquote>
                      )}
                    </li>
                  ),
                )}
              </ul>
            )}
          </Paged>
        )}
      </Query>
    </Dialog>
  );
}
