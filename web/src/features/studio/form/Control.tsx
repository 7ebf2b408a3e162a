import type { ComponentType } from "react";
import type { Path } from "../draft";
import { Addition, Prompt } from "./additions";
import { type ControlProps, type FormField, useForm, useValue } from "./context";
import { Fold, Group } from "./Frame";
import { Choice, Choices, Lines, NumberBox, Slider, Text, Tick, Toggle } from "./inputs";
import { List } from "./List";

const CONTROLS: Record<FormField["widget"], ComponentType<ControlProps>> = {
  text: Text,
  long_text: Text,
  lines: Lines,
  number: NumberBox,
  slider: Slider,
  toggle: Toggle,
  choice: Choice,
  fact: Choice,
  choices: Choices,
  facts: Choices,
  group: Parts,
  fixed_list: Parts,
  list: List,
};

export function Control({ field, path }: ControlProps) {
  const Chosen = path.join() === "prompt" ? Prompt : CONTROLS[field.widget];
  return <Chosen field={field} path={path} />;
}

export function Controls({ fields, path }: { fields: FormField[]; path: Path }) {
  return (
    <div className="studio-fields">
      {fields.map((field) => (
        <Control key={field.name} field={field} path={[...path, field.name]} />
      ))}
    </div>
  );
}

function Parts({ field, path }: ControlProps) {
  const { item } = useForm();
  const [value, set] = useValue({ field, path });
  const fixed = field.widget === "fixed_list";
  const parts = (
    // Changing one end of a range that is at its default must write the other end too.
    <div onChangeCapture={fixed ? () => set(value) : undefined}>
      <Controls fields={field.fields} path={path} />
    </div>
  );
  if (field.optional) {
    const blank = fixed ? field.fields.map((part) => part.default) : {};
    return (
      <div className="stack tight">
        <Tick label={field.label} on={Boolean(value)} onChange={(on) => set(on ? blank : null)} />
        {field.hint && <p className="muted small">{field.hint}</p>}
        {Boolean(value) && parts}
      </div>
    );
  }
  if (!fixed && path.length === (item.kind === "case" ? 2 : 1)) {
    return (
      <Fold path={path} title={field.label}>
        {field.hint && <p className="muted small">{field.hint}</p>}
        {parts}
        <Addition path={path} />
      </Fold>
    );
  }
  return (
    <Group field={field} path={path}>
      {parts}
    </Group>
  );
}
