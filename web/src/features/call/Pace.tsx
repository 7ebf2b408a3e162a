import { Field } from "../../components/Field";
import type { Controls } from "./useCall";

const PATIENCE = [
  { ms: 0, label: "When I sound finished" },
  { ms: 1000, label: "After 1 second of silence" },
  { ms: 2000, label: "After 2 seconds of silence" },
  { ms: 4000, label: "After 4 seconds of silence" },
];

interface Props {
  name: string;
  controls: Controls;
  onChange: (change: Partial<Controls>) => void;
}

export function Pace({ name, controls, onChange }: Props) {
  return (
    <div className="stack tight small">
      <Field label={`${name} answers`}>
        <select
          value={controls.patience_ms}
          disabled={controls.push_to_talk}
          onChange={(event) => onChange({ patience_ms: Number(event.target.value) })}
        >
          {PATIENCE.map(({ ms, label }) => (
            <option key={ms} value={ms}>
              {label}
            </option>
          ))}
        </select>
      </Field>
      <label>
        <input
          type="checkbox"
          checked={controls.push_to_talk}
          onChange={(event) => {
            onChange({ push_to_talk: event.target.checked, talking: false });
            // Left in focus, this box would take the first press of space and turn itself off.
            if (event.target.checked)
              event.target.closest("details")?.querySelector("summary")?.focus();
          }}
        />
        Push to talk: {name} waits for as long as I hold the space key
      </label>
    </div>
  );
}
