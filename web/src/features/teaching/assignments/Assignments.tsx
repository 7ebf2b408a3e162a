import { Link } from "react-router";
import { api, type Schemas } from "../../../api/client";
import { Page } from "../../../components/Page";
import { Query } from "../../../components/Query";
import { useData } from "../data";
import { count, formatDue, KINDS } from "../words";

type Assignment = Schemas["Assignment"];

const SECTIONS: Record<Assignment["state"], string> = {
  in_progress: "In progress",
  due: "Due",
  upcoming: "Coming up",
  done: "Done",
  missed: "Closed",
};

export default function Assignments() {
  const assignments = useData(["assignments"], () => api.GET("/api/assignments"));
  const nothing = (
    <p>
      Nothing is due. You can <Link to="/">practise with any client</Link> in the meantime.
    </p>
  );
  return (
    <Page title="Your tasks">
      <Query query={assignments} empty={nothing}>
        {(all) =>
          Object.entries(SECTIONS).map(([state, title]) => {
            const found = all.filter((task) => task.state === state);
            if (found.length === 0) return null;
            return (
              <section key={state} className="stack">
                <h2>{title}</h2>
                <ul className="grid">
                  {found.map((task) => (
                    <Card key={task.id} task={task} />
                  ))}
                </ul>
              </section>
            );
          })
        }
      </Query>
    </Page>
  );
}

function Card({ task }: { task: Assignment }) {
  const ready = task.attempts.some((attempt) => attempt.feedback_ready && !attempt.void_reason);
  const about = [task.course, KINDS[task.kind], task.minutes && count(task.minutes, "minute")];
  return (
    <li className="card stack tight">
      <h3>
        <Link to={`/assignments/${task.id}`}>{task.title}</Link>
      </h3>
      <p className="muted small">{about.filter(Boolean).join(" · ")}</p>
      {task.state === "upcoming" && <p>Opens {formatDue(task.opens_at)}</p>}
      {task.state === "done" ? (
        <span className={ready ? "badge good" : "badge"}>
          {ready ? "Feedback is ready" : "Waiting for your teacher"}
        </span>
      ) : (
        <p>
          {task.state === "missed" ? "Closed" : "Due"} {formatDue(task.closes_at)}
        </p>
      )}
    </li>
  );
}
