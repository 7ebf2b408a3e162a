import { useState } from "react";
import { Link } from "react-router";
import { api, type Schemas, unwrap } from "../../../api/client";
import { Field } from "../../../components/Field";
import { Query } from "../../../components/Query";
import { formatDateTime } from "../../../components/time";
import { useChoices, useData } from "../data";
import { Check, type Entries, FormDialog, Options } from "../Form";
import { StatusBadge } from "../marking/StatusBadge";
import { Opener } from "../Opener";
import { Paged, Search, Table, usePaging } from "../Table";
import { count, formatDue, formatMark, toLocalInput } from "../words";

type Learner = Schemas["LearnerStanding"];

export function Standings({ id }: { id: string }) {
  const [search, setSearch] = useState("");
  const [unfinished, setUnfinished] = useState(false);
  const paging = usePaging(50, [search, unfinished]);
  const params = { path: { task_id: id }, query: { ...paging.query, search, unfinished } };
  const standings = useData(["standings", params], () =>
    api.GET("/api/tasks/{task_id}/standings", { params }),
  );
  return (
    <section className="stack">
      <h2>Learners</h2>
      <div className="row">
        <Search value={search} onChange={setSearch} />
        <label>
          <input type="checkbox" checked={unfinished} onChange={() => setUnfinished(!unfinished)} />
          Only those who have not done it
        </label>
      </div>
      <Query query={standings}>
        {(found) => (
          <Paged paging={paging} rows={found} empty="No learners to show.">
            {(rows) => (
              <Table label="Learners" headings={["Name", "Attempts", "Grade", "Allowances"]}>
                {rows.map((learner) => (
                  <Row key={learner.id} id={id} learner={learner} />
                ))}
              </Table>
            )}
          </Paged>
        )}
      </Query>
    </section>
  );
}

function Row({ id, learner }: { id: string; learner: Learner }) {
  const given = learner.allowance;
  const allowances = [
    given.extra_minutes && count(given.extra_minutes, "more minute"),
    given.extra_attempts && count(given.extra_attempts, "more attempt"),
    given.closes_at && `until ${formatDue(given.closes_at)}`,
    given.timing_exempt && "no timing measures",
    given.persona_id && "another case",
  ].filter(Boolean);
  return (
    <tr>
      <th scope="row">
        {learner.name}
        <span className="muted small">{learner.group}</span>
      </th>
      <td>
        {learner.attempts.length === 0 && <span className="muted">None yet</span>}
        <ul className="stack tight">
          {learner.attempts.map((attempt) => (
            <li key={attempt.session_id} className="row">
              <Link to={`/attempts/${attempt.session_id}`}>
                {formatDateTime(attempt.started_at)}
              </Link>
              <StatusBadge attempt={attempt} />
            </li>
          ))}
        </ul>
      </td>
      <td>{formatMark(learner.grade)}</td>
      <td>
        <div className="row">
          {allowances.length > 0 && <span className="small">{allowances.join(", ")}</span>}
          <Opener label="Change" about={`allowances for ${learner.name}`} className="quiet small">
            {(close) => <Allowances id={id} learner={learner} onClose={close} />}
          </Opener>
        </div>
      </td>
    </tr>
  );
}

function Allowances({
  id,
  learner,
  onClose,
}: {
  id: string;
  learner: Learner;
  onClose: () => void;
}) {
  const given = learner.allowance;
  const [otherCase, setOtherCase] = useState(given.persona_id ?? "");
  const cases = useChoices().data?.cases ?? [];
  const save = (typed: Entries) =>
    unwrap(
      api.PUT("/api/tasks/{task_id}/recipients/{user_id}", {
        params: { path: { task_id: id, user_id: learner.id } },
        body: {
          extra_minutes: typed.number("minutes") ?? 0,
          extra_attempts: typed.number("attempts") ?? 0,
          closes_at: typed.instant("closes") || null,
          timing_exempt: typed.checked("exempt"),
          persona_id: otherCase || null,
        },
      }),
    );
  return (
    <FormDialog
      title={`Allowances for ${learner.name}`}
      action="Save"
      onClose={onClose}
      send={save}
    >
      <div className="teaching-fields">
        <Field label="Extra minutes">
          <input
            name="minutes"
            type="number"
            min={0}
            max={180}
            defaultValue={given.extra_minutes}
          />
        </Field>
        <Field label="Extra attempts">
          <input
            name="attempts"
            type="number"
            min={0}
            max={100}
            defaultValue={given.extra_attempts}
          />
        </Field>
      </div>
      <Field label="A later closing time">
        <input
          name="closes"
          type="datetime-local"
          defaultValue={given.closes_at ? toLocalInput(given.closes_at) : ""}
        />
      </Field>
      <Field label="Case" hint="For a learner whom the task's case would hit too close to home.">
        <select value={otherCase} onChange={(event) => setOtherCase(event.target.value)}>
          <option value="">The task's own case</option>
          <Options of={cases} />
        </select>
      </Field>
      <Check name="exempt" on={Boolean(given.timing_exempt)}>
        Leave timing out of their mark, as for a stammer or typing
      </Check>
    </FormDialog>
  );
}
