import type { CSSProperties } from "react";
import { api, type Schemas } from "../../../api/client";
import { Query } from "../../../components/Query";
import { formatDate } from "../../../components/time";
import { useData } from "../data";
import { count, formatMark } from "../words";
import { type Focus, midnight, type Scope } from "./scope";

type Average = Schemas["Average"];

export interface ReportProps {
  id: string;
  scope: Scope;
  onFocus: (focus: Focus) => void;
}

export const NO_SESSIONS = <p className="empty">No finished attempt matches these filters yet.</p>;

export function Overview({ id, scope, onFocus }: ReportProps) {
  const query = { ...scope, utc_offset_minutes: -new Date().getTimezoneOffset() };
  const params = { path: { course_id: id }, query };
  const report = useData(["report", params], () =>
    api.GET("/api/courses/{course_id}/report", { params }),
  );
  const week = ({ key }: Average) => ({
    since: [midnight(key), scope.since ?? ""].toSorted().at(-1),
    until: [midnight(key, 7), scope.until].toSorted()[0],
  });
  const chart = (title: string, rows: Average[], narrow: (row: Average) => Partial<Focus>) => (
    <Bars
      title={title}
      rows={rows}
      onChoose={(row) => onFocus({ title: row.title, ...narrow(row) })}
    />
  );
  return (
    <Query query={report}>
      {({ sessions, learners, mean, dimensions, weeks, tasks, conditions }) =>
        sessions === 0 ? (
          NO_SESSIONS
        ) : (
          <>
            <p className="large">
              {count(sessions, "session")} by {count(learners, "learner")}
              {mean !== null && `, with a mean mark of ${formatMark(mean)} out of 100`}.
            </p>
            <div className="teaching-columns">
              {chart("Dimensions, weakest first", dimensions, ({ key }) => ({ dimension: key }))}
              {chart(
                "By week",
                weeks.map((row) => ({ ...row, title: `Week of ${formatDate(midnight(row.key))}` })),
                week,
              )}
              {chart("By task", tasks, ({ key }) => ({ task_id: key }))}
              {chart("By kind of case", conditions, ({ key }) => ({ condition: key }))}
            </div>
            <p className="muted small">Marks that are not yet signed are included.</p>
          </>
        )
      }
    </Query>
  );
}

function Bars(props: { title: string; rows: Average[]; onChoose: (row: Average) => void }) {
  return (
    <section className="card stack tight">
      <h2>{props.title}</h2>
      {props.rows.length === 0 && <p className="muted">No session was long enough to mark.</p>}
      <ul className="plain">
        {props.rows.map((row) => (
          <li key={row.key}>
            <button type="button" className="teaching-bar" onClick={() => props.onChoose(row)}>
              <span>
                {row.title} <span className="muted small">· {count(row.sessions, "session")}</span>
              </span>
              <strong>{formatMark(row.mean)}</strong>
              <span className="track" style={{ "--share": `${row.mean ?? 0}%` } as CSSProperties} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
