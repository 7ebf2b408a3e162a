import { type ChangeEvent, useState } from "react";
import { useSearchParams } from "react-router";
import { Field } from "../../../components/Field";
import { CoursePage } from "../courses/CoursePage";
import { useIdInPath, useMembers, useTasks } from "../data";
import { Options } from "../Form";
import { groupsOf } from "../words";
import { HeatMap } from "./HeatMap";
import { Moments } from "./Moments";
import { Overview } from "./Overview";
import { type Focus, scopeOf } from "./scope";

export default function Reports() {
  const id = useIdInPath();
  const [address, setAddress] = useSearchParams();
  const [focus, setFocus] = useState<Focus>();
  const tasks = useTasks(id).data?.filter((task) => task.published) ?? [];
  const learners = useMembers(id).data?.filter((member) => member.role === "learner") ?? [];
  const scope = scopeOf(address);
  const skills = address.has("skills");

  function set(name: string, value: string) {
    const next = new URLSearchParams(address);
    if (value) next.set(name, value);
    else next.delete(name);
    setAddress(next, { replace: true, preventScrollReset: true, flushSync: true });
  }
  const bound = (name: string) => ({
    value: address.get(name) ?? "",
    onChange: (event: ChangeEvent<{ value: string }>) => set(name, event.target.value),
  });
  const date = (label: string, name: string) => {
    const { value, onChange } = bound(name);
    return (
      <Field label={label}>
        <input type="date" defaultValue={value} onChange={onChange} />
      </Field>
    );
  };
  const select = (label: string, name: string, of: { id: string; title: string }[]) => (
    <Field label={label}>
      <select {...bound(name)}>
        <option value="">All</option>
        <Options of={of} />
      </select>
    </Field>
  );
  const named = (titles: string[]) => titles.map((title) => ({ id: title, title }));
  return (
    <CoursePage>
      <div className="teaching-fields compact">
        {date("From", "from")}
        {date("To", "to")}
        {select("Task", "task", tasks)}
        {select(
          "Kind of case",
          "condition",
          named([...new Set(tasks.flatMap((t) => t.conditions))]),
        )}
        {select("Group", "group", named(groupsOf(learners)))}
        {select(
          "Learner",
          "learner",
          learners.map(({ id, name }) => ({ id, title: name })),
        )}
      </div>
      <div className="row">
        <button type="button" aria-pressed={!skills} onClick={() => set("skills", "")}>
          Marks
        </button>
        <button type="button" aria-pressed={skills} onClick={() => set("skills", "1")}>
          Skills by learner
        </button>
        <span className="muted small">Choose any figure to see the moments behind it.</span>
      </div>
      {skills ? (
        <HeatMap id={id} scope={scope} onFocus={setFocus} />
      ) : (
        <Overview id={id} scope={scope} onFocus={setFocus} />
      )}
      {focus && (
        <Moments id={id} focus={{ ...scope, ...focus }} onClose={() => setFocus(undefined)} />
      )}
    </CoursePage>
  );
}
