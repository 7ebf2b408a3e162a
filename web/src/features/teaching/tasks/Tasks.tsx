import { Link } from "react-router";
import type { Schemas } from "../../../api/client";
import { Query } from "../../../components/Query";
import { CoursePage, CourseSettings } from "../courses/CoursePage";
import { useIdInPath, useTasks } from "../data";
import { Table } from "../Table";
import { formatDue, KINDS } from "../words";

export default function Tasks() {
  const id = useIdInPath();
  const actions = (
    <>
      <CourseSettings />
      <a className="button" href={`/api/courses/${id}/grades`} download>
        Export grades
      </a>
      <Link className="button primary" to={`/courses/${id}/new-task`}>
        New task
      </Link>
    </>
  );
  return (
    <CoursePage actions={actions}>
      <Query
        query={useTasks(id)}
        empty="A task sets a case for learners to talk to. There are none yet."
      >
        {(tasks) => (
          <Table label="Tasks" headings={["Task", "Status", "Closes", "Done by"]}>
            {tasks.map((task) => (
              <tr key={task.id}>
                <th scope="row">
                  <Link to={`/tasks/${task.id}`}>{task.title}</Link>
                  <span className="muted small">{KINDS[task.kind]}</span>
                </th>
                <td>
                  <Status task={task} />
                </td>
                <td>{formatDue(task.closes_at)}</td>
                <td>
                  {task.finished} of {task.recipients}
                </td>
              </tr>
            ))}
          </Table>
        )}
      </Query>
    </CoursePage>
  );
}

function Status({ task }: { task: Schemas["TaskSummary"] }) {
  if (!task.published) return <span className="badge warning">Draft</span>;
  if (Date.now() < Date.parse(task.opens_at)) return <span className="badge">Not open yet</span>;
  if (Date.now() < Date.parse(task.closes_at)) return <span className="badge good">Open</span>;
  return <span className="badge">Closed</span>;
}
