import type { CSSProperties } from "react";
import { api, type Schemas } from "../../../api/client";
import { useLabels } from "../../../api/queries";
import { Query } from "../../../components/Query";
import { useData } from "../data";
import { Paged, Table, usePaging } from "../Table";
import { formatMark } from "../words";
import { NO_SESSIONS, type ReportProps } from "./Overview";

type Use = Schemas["SkillUse"];
type Label = Schemas["LabelView"];

// The skills that every approach asks for. Rare use of the others, such as self-disclosure, is no weakness.
const CORE = [
  "open_question",
  "reflecting",
  "complex_reflection",
  "empathy",
  "affirming",
  "summarizing",
];
// Dark text keeps its contrast up to this much tint.
const MOST_TINT = 50;

function percent(use: Use, label: Label): number {
  return use.turns && Math.round((100 * (use.uses[label.id] ?? 0)) / use.turns);
}

export function HeatMap({ id, scope, onFocus }: ReportProps) {
  const paging = usePaging(25, scope);
  const params = { path: { course_id: id }, query: { ...scope, ...paging.query } };
  const heat = useData(["heat", params], () =>
    api.GET("/api/courses/{course_id}/report/skills", { params }),
  );
  const labels = useLabels().data ?? [];
  const open = (use: Use, label: Label) =>
    onFocus({
      title: `${label.title}: ${use.name}`,
      skill: label.id,
      learner_id: use.id || scope.learner_id,
    });

  return (
    <Query query={heat}>
      {({ everyone, learners }) => {
        if (!everyone.sessions) return NO_SESSIONS;
        const byUse = labels.toSorted((a, b) => percent(everyone, a) - percent(everyone, b));
        const used = (label: Label) => Boolean(everyone.uses[label.id]);
        const shown = labels.filter((label) => used(label) || CORE.includes(label.id));
        const weakArea = (title: string, found: Label[]) => (
          <section className="card stack tight">
            <h2>{title}</h2>
            {found.length === 0 && <p className="muted">None.</p>}
            <div className="row">
              {found.slice(0, 3).map((label) => (
                <button
                  key={label.id}
                  type="button"
                  className="small"
                  onClick={() => open(everyone, label)}
                >
                  {label.title}: {percent(everyone, label)}% of turns
                </button>
              ))}
            </div>
          </section>
        );
        return (
          <>
            <div className="teaching-columns">
              {weakArea(
                "Core skills used least",
                byUse.filter((label) => CORE.includes(label.id)),
              )}
              {weakArea(
                "Commonest missteps",
                byUse.filter((l) => l.misstep && used(l)).toReversed(),
              )}
            </div>
            <p className="muted small">
              Each cell is the percentage of a learner's turns with that tag, lowest mean mark
              first. Missteps are the last columns, in red. Tags are automatic, and can be wrong.
            </p>
            <Paged paging={paging} rows={learners} empty="No more learners.">
              {(rows) => (
                <div className="teaching-heat">
                  <Table
                    label="Skills by learner"
                    headings={["Learner", "Mark", ...shown.map((l) => l.title)]}
                  >
                    {[everyone, ...rows].map((use) => (
                      <tr key={use.id}>
                        <th scope="row">{use.name}</th>
                        <td>{formatMark(use.mean)}</td>
                        {shown.map((label) => (
                          <Cell
                            key={label.id}
                            use={use}
                            label={label}
                            onClick={() => open(use, label)}
                          />
                        ))}
                      </tr>
                    ))}
                  </Table>
                </div>
              )}
            </Paged>
          </>
        );
      }}
    </Query>
  );
}

function Cell({ use, label, onClick }: { use: Use; label: Label; onClick: () => void }) {
  const share = percent(use, label);
  if (!use.uses[label.id]) return <td className="muted small">0</td>;
  return (
    <td>
      <button
        type="button"
        className={label.misstep ? "misstep" : undefined}
        style={{ "--heat": `${Math.min(MOST_TINT, 8 + share)}%` } as CSSProperties}
        aria-label={`${share}%: ${label.title}, ${use.name}`}
        onClick={onClick}
      >
        {share}
      </button>
    </td>
  );
}
