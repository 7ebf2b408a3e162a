import { useState } from "react";
import { useNavigate } from "react-router";
import { api, type Schemas, unwrap } from "../../../api/client";
import { Field } from "../../../components/Field";
import { Page } from "../../../components/Page";
import { Query } from "../../../components/Query";
import { inTask, useIdInPath, useMembers, useRecipients, useTask } from "../data";
import { Form, Options } from "../Form";
import { Paged, Search, usePaging } from "../Table";
import { count, groupsOf, matches } from "../words";

export default function Recipients() {
  const id = useIdInPath();
  const [task, recipients] = [useTask(id), useRecipients(id)];
  return (
    <Page title="Choose the learners" intro={task.data?.rules.title} narrow>
      <Query query={task}>
        {(found) => (
          <Query query={recipients}>
            {({ user_ids }) => <Picker task={found} before={user_ids} />}
          </Query>
        )}
      </Query>
    </Page>
  );
}

function Picker({ task, before }: { task: Schemas["TaskView"]; before: string[] }) {
  const navigate = useNavigate();
  const members = useMembers(task.course_id);
  const [chosen, setChosen] = useState(new Set(before));
  const [search, setSearch] = useState("");
  const [group, setGroup] = useState("");
  const paging = usePaging(20, [search, group]);
  const learners = members.data?.filter((member) => member.role === "learner") ?? [];
  const found = learners.filter((one) => matches(one, search) && (!group || one.group === group));
  const back = () => navigate(`/tasks/${task.id}`);

  function choose(people: { id: string }[], on: boolean) {
    const next = new Set(chosen);
    for (const { id } of people) next[on ? "add" : "delete"](id);
    setChosen(next);
  }
  const body = { user_ids: [...chosen] };
  return (
    <>
      <div className="card stack">
        <div className="teaching-fields">
          <Search value={search} onChange={setSearch} />
          <Field label="Group">
            <select value={group} onChange={(event) => setGroup(event.target.value)}>
              <option value="">Every group</option>
              <Options of={groupsOf(learners).map((title) => ({ id: title, title }))} />
            </select>
          </Field>
        </div>
        <div className="row">
          <button type="button" className="small" onClick={() => choose(found, true)}>
            Choose all {found.length}
          </button>
          <button type="button" className="small quiet" onClick={() => choose(found, false)}>
            Clear these
          </button>
          <span role="status">{count(chosen.size, "learner")} chosen</span>
        </div>
        <Query query={members}>
          {() => (
            <Paged
              paging={paging}
              rows={found.slice(paging.query.offset)}
              empty={learners.length ? "Nobody matches." : "Import the course's roster first."}
            >
              {(rows) => (
                <div>
                  {rows.map((one) => (
                    <label key={one.id}>
                      <input
                        type="checkbox"
                        checked={chosen.has(one.id)}
                        onChange={(event) => choose([one], event.target.checked)}
                      />
                      {one.name} <span className="muted">{one.login}</span>
                    </label>
                  ))}
                </div>
              )}
            </Paged>
          )}
        </Query>
      </div>
      <Form
        action="Save the learners"
        send={() =>
          unwrap(api.PUT("/api/tasks/{task_id}/recipients", { ...inTask(task.id), body }))
        }
        onDone={back}
        onCancel={back}
      />
    </>
  );
}
