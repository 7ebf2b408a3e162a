import { useState } from "react";
import { Field } from "../../../components/Field";
import { isRecord, listOf, type Path, valueAt, withValue } from "../draft";
import { Controls } from "./Control";
import { type FormField, useForm } from "./context";

const KINDS = {
  signs: {
    label: "By counting the learner's turns",
    fields: ["signs", "after", "counted", "none", "full"],
  },
  measure: { label: "By a measure of the whole session", fields: ["measure", "none", "full"] },
  judged: { label: "By a question of your own", fields: ["judged"] },
};
type Kind = keyof typeof KINDS;

const PARTICULAR = Object.values(KINDS).flatMap((kind) => kind.fields);

/** A rubric's condition is observed in one of three ways, and shows only that way's fields. */
export function Condition({ fields, path }: { fields: FormField[]; path: Path }) {
  const { item, draft, edit } = useForm();
  const found = valueAt(draft, path);
  const condition = isRecord(found) ? found : {};
  const [picked, setPicked] = useState<Kind>("signs");
  const given = listOf(condition.signs).length ? "signs" : condition.measure ? "measure" : null;
  const kind = given ?? (condition.judged ? "judged" : picked);
  // So that emptying the field does not switch to another way.
  if (kind !== picked) setPicked(kind);
  const named = (names: string[]) => fields.filter(({ name }) => names.includes(String(name)));

  function pick(kind: Kind) {
    const common = Object.entries(condition).filter(([name]) => !PARTICULAR.includes(name));
    const label = given || condition.judged ? "Changed how it is observed." : undefined;
    edit((draft) => withValue(draft, path, Object.fromEntries(common)), label);
    setPicked(kind);
  }

  return (
    <>
      <Controls fields={named(["title", "points"])} path={path} />
      <Field label="How it is observed">
        <select disabled={item.shipped} value={kind} onChange={(e) => pick(e.target.value as Kind)}>
          {Object.entries(KINDS).map(([value, { label }]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </Field>
      <Controls fields={named(KINDS[kind].fields)} path={path} />
      {kind !== "judged" && (
        <p className="muted small">
          Between those two values it counts in proportion. For a share, write 30% as 0.3.
        </p>
      )}
      <Controls fields={named(["advice"])} path={path} />
    </>
  );
}
