import { Link } from "react-router";
import { api } from "../../../api/client";
import { Query } from "../../../components/Query";
import { SkillChip } from "../../../components/SkillChip";
import { formatDateTime } from "../../../components/time";
import { CoursePage } from "../courses/CoursePage";
import { useData, useIdInPath } from "../data";
import { Paged, Table, usePaging } from "../Table";
import { formatMark } from "../words";
import { StatusBadge } from "./StatusBadge";

export default function Queue() {
  const id = useIdInPath();
  return (
    <CoursePage>
      <Attempts id={id} />
      <Disputes id={id} />
    </CoursePage>
  );
}

function Attempts({ id }: { id: string }) {
  const paging = usePaging(20);
  const params = { path: { course_id: id }, query: paging.query };
  const queue = useData(["queue", params], () =>
    api.GET("/api/courses/{course_id}/queue", { params }),
  );
  return (
    <section className="stack">
      <h2>Sessions</h2>
      <Query query={queue}>
        {(found) => (
          <Paged paging={paging} rows={found} empty="No session is waiting for you.">
            {(rows) => (
              <Table label="Sessions to review" headings={["Learner", "Status", "Mark", "Started"]}>
                {rows.map((attempt) => (
                  <tr key={attempt.session_id}>
                    <th scope="row">
                      <Link to={`/attempts/${attempt.session_id}`}>{attempt.learner}</Link>
                      <span className="muted small">{attempt.task}</span>
                    </th>
                    <td>
                      <StatusBadge attempt={attempt} />
                    </td>
                    <td>{formatMark(attempt.total)}</td>
                    <td>{formatDateTime(attempt.started_at)}</td>
                  </tr>
                ))}
              </Table>
            )}
          </Paged>
        )}
      </Query>
    </section>
  );
}

function Disputes({ id }: { id: string }) {
  const paging = usePaging(20);
  const params = { path: { course_id: id }, query: paging.query };
  const disputes = useData(["disputes", params], () =>
    api.GET("/api/courses/{course_id}/disputes", { params }),
  );
  return (
    <section className="stack">
      <h2>Disputed tags</h2>
      <Query query={disputes}>
        {(found) => (
          <Paged paging={paging} rows={found} empty="No tag is in dispute.">
            {(rows) => (
              <Table label="Disputed tags" headings={["Learner", "Tag", "Their reason"]}>
                {rows.map((dispute) => (
                  <tr key={dispute.id}>
                    <th scope="row">
                      <Link to={`/sessions/${dispute.session_id}?turn=${dispute.turn}`}>
                        {dispute.learner}
                      </Link>
                      <span className="muted small">{dispute.task}</span>
                    </th>
                    <td>
                      <SkillChip id={dispute.label} />
                    </td>
                    <td>{dispute.reason}</td>
                  </tr>
                ))}
              </Table>
            )}
          </Paged>
        )}
      </Query>
    </section>
  );
}
