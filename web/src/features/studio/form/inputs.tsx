import { listOf, textOf, valueAt } from "../draft";
import { type ControlProps, type FormField, useForm, useValue } from "./context";
import { Group, Single } from "./Frame";

export function Text(props: ControlProps) {
  const [value, set] = useValue(props);
  const Box = props.field.widget === "text" ? "input" : "textarea";
  return (
    <Single {...props}>
      <Box value={textOf(value)} onChange={(event) => set(event.target.value)} />
    </Single>
  );
}

export function Lines(props: ControlProps) {
  const [value, set] = useValue(props);
  return (
    <Single {...props} hint={`${props.field.hint} One on each line.`}>
      <textarea
        value={listOf(value).join("\n")}
        onChange={({ target }) => set(target.value ? target.value.split("\n") : [])}
      />
    </Single>
  );
}

export function NumberBox(props: ControlProps) {
  const [value, set] = useValue(props);
  const { field } = props;
  return (
    <Single {...props}>
      <input
        type="number"
        step={field.step === 1 ? 1 : "any"}
        min={field.step === 1 ? (field.minimum ?? undefined) : undefined}
        max={field.maximum ?? undefined}
        placeholder={textOf(field.default)}
        value={textOf(value)}
        onChange={({ target }) => set(target.value ? Number(target.value) : null)}
      />
    </Single>
  );
}

export function Slider(props: ControlProps) {
  const [value, set] = useValue(props);
  const { minimum, maximum, step, ends, hint } = props.field;
  const number = Number(value);
  const scale = (
    <>
      <span className="studio-ends">
        <span>{ends[0]}</span>
        <strong>{step < 0.1 ? `${Math.round(number * 100)}%` : number}</strong>
        <span>{ends[1]}</span>
      </span>
      {hint}
    </>
  );
  return (
    <Single {...props} hint={scale}>
      <input
        type="range"
        min={minimum ?? 0}
        max={maximum ?? 1}
        step={step}
        value={number}
        onChange={(event) => set(event.target.valueAsNumber)}
      />
    </Single>
  );
}

interface TickProps {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Tick({ label, on, onChange }: TickProps) {
  const { item } = useForm();
  return (
    <label>
      <input
        type="checkbox"
        disabled={item.shipped}
        checked={on}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}

export function Toggle(props: ControlProps) {
  const [value, set] = useValue(props);
  return <Tick label={props.field.label} on={value === true} onChange={set} />;
}

/** Facts are offered by their words. A fact cannot lead to itself. */
function useOptions({ field, path }: ControlProps): FormField["options"] {
  const { draft } = useForm();
  if (field.widget !== "fact" && field.widget !== "facts") return field.options;
  return listOf(draft.facts)
    .map((fact, index) => ({
      value: textOf(valueAt(fact, ["id"])),
      label: textOf(valueAt(fact, ["core"])) || `Fact ${index + 1}`,
      hint: "",
    }))
    .filter((_, index) => path[0] !== "facts" || path[1] !== index);
}

function Options({ options }: Pick<FormField, "options">) {
  return options.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

function optionWith(options: FormField["options"], value: unknown) {
  return options.find((option) => String(option.value) === textOf(value));
}

export function Choice(props: ControlProps) {
  const [value, set] = useValue(props);
  const { field } = props;
  const options = useOptions(props);
  const chosen = optionWith(options, value);
  return (
    <Single {...props} hint={chosen?.hint || field.hint}>
      <select
        value={chosen?.value ?? ""}
        onChange={({ target }) => set(optionWith(options, target.value)?.value ?? null)}
      >
        {(field.optional || !chosen) && <option value="">{field.none || "Choose…"}</option>}
        <Options options={options} />
      </select>
    </Single>
  );
}

export function Choices(props: ControlProps) {
  const [value, set] = useValue(props);
  const options = useOptions(props);
  const chosen = [...new Set(listOf(value))];
  return (
    <Group {...props}>
      <ul className="row" hidden={!chosen.length}>
        {chosen.map((one) => {
          const { label = "No longer there", hint } = optionWith(options, one) ?? {};
          return (
            <li key={textOf(one)} className="studio-chip small">
              <span>
                {label} {hint && <span className="muted">· {hint}</span>}
              </span>
              <button
                type="button"
                className="quiet small"
                aria-label={`Remove ${label}`}
                onClick={() => set(chosen.filter((other) => other !== one))}
              >
                ×
              </button>
            </li>
          );
        })}
      </ul>
      <select
        aria-label={`Add to: ${props.field.label}`}
        value=""
        onChange={(event) => set([...chosen, event.target.value])}
      >
        <option value="">{options.length ? "Add…" : "There are no other facts yet"}</option>
        <Options options={options.filter((option) => !chosen.includes(option.value))} />
      </select>
    </Group>
  );
}
