import "./progress.css";
import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { api, type Schemas, unwrap } from "../../api/client";
import { useLabels } from "../../api/queries";
import { Page } from "../../components/Page";
import { Query } from "../../components/Query";
import { formatDate } from "../../components/time";
import { DrillForm } from "./DrillForm";

type Step = Schemas["ProgressStep"];

export default function Progress() {
  const progress = useQuery({
    queryKey: ["progress"],
    queryFn: () => unwrap(api.GET("/api/progress")),
  });
  return (
    <Page title="Your progress">
      <Query query={progress}>
        {({ steps, suggestion }) => (
          <>
            <DrillForm key={suggestion?.skill} suggestion={suggestion} />
            {steps.length ? (
              <div className="progress-columns">
                <Scores steps={steps} />
                <Skills steps={steps} />
              </div>
            ) : (
              <p className="empty">Your scores and skills will be here after your first session.</p>
            )}
          </>
        )}
      </Query>
    </Page>
  );
}

function Scores({ steps }: { steps: Step[] }) {
  // Scores on different rubrics do not make one line.
  const scored = steps.filter((step) => !step.drill && step.total !== null);
  const rubrics = [...new Set(scored.map((step) => step.rubric_title))];
  return (
    <section className="card stack">
      <h2>Scores</h2>
      {rubrics.map((rubric) => {
        const totals = scored.filter((s) => s.rubric_title === rubric).map((s) => s.total ?? 0);
        return (
          totals.length > 1 && (
            <figure key={rubric} className="progress-chart">
              <figcaption className="muted small">{rubric}, from 0 to 100</figcaption>
              <Trend values={totals} most={100} />
            </figure>
          )
        );
      })}
      <table>
        <thead>
          <tr>
            <th scope="col">Session</th>
            <th scope="col">Score</th>
          </tr>
        </thead>
        <tbody>
          {steps.toReversed().map((step) => (
            <tr key={step.session_id}>
              <td>
                <Link to={`/sessions/${step.session_id}`}>{step.persona_name}</Link>
                <div className="muted small">
                  {formatDate(step.held_at)} · {step.rubric_title}
                </div>
              </td>
              <td>{step.total === null ? "Too short" : Math.round(step.total)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Skills({ steps }: { steps: Step[] }) {
  const labels = useLabels().data ?? [];
  const rows = labels
    .map((label) => ({
      label,
      rates: steps.map((step) => (10 * (step.skills[label.id] ?? 0)) / step.turns),
    }))
    .filter(({ rates }) => rates.some(Boolean));
  return (
    <section className="card stack">
      <h2>Skills</h2>
      <table className="progress-skills">
        <caption>Times in every ten turns</caption>
        <thead>
          <tr>
            <th scope="col">Skill</th>
            <th scope="col">First</th>
            <th scope="col">Over time</th>
            <th scope="col">Latest</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, rates }) => (
            <tr key={label.id}>
              <td>
                {label.misstep && "To watch: "}
                {label.title}
              </td>
              <td>{rates[0]?.toFixed(1)}</td>
              <td>{rates.length > 1 && <Trend values={rates} most={Math.max(3, ...rates)} />}</td>
              <td>{rates.at(-1)?.toFixed(1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Trend({ values, most }: { values: number[]; most: number }) {
  const points = values.map(
    (value, index) => `${(100 * index) / (values.length - 1)},${100 - (100 * value) / most}`,
  );
  return (
    <svg className="progress-trend" viewBox="0 0 100 100" preserveAspectRatio="none" role="img">
      <title>{values.map((value) => Math.round(value)).join(", ")}</title>
      <polyline points={points.join(" ")} />
    </svg>
  );
}
