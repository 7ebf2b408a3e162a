import type { ReactNode } from "react";
import { Dialog } from "../../components/Dialog";
import { Field } from "../../components/Field";
import { ErrorMessage } from "../../components/Query";
import { useChange } from "./data";

/** What was typed in a form, by each control's name. */
export class Entries {
  constructor(private readonly data: FormData) {}
  text<T extends string = string>(name: string): T {
    return String(this.data.get(name) ?? "") as T;
  }
  number(name: string): number | null {
    return this.text(name) ? Number(this.text(name)) : null;
  }
  checked(name: string): boolean {
    return this.data.has(name);
  }
  instant(name: string): string {
    return this.text(name) && new Date(this.text(name)).toISOString();
  }
}

interface Props<Result> {
  action: string;
  send: (entries: Entries) => Promise<Result>;
  onDone?: (result: Result) => void;
  onCancel?: () => void;
  danger?: boolean;
  children?: ReactNode;
}

/** What was typed stays in place when the server refuses it. */
export function Form<Result>({ action, send, onDone, onCancel, danger, children }: Props<Result>) {
  const change = useChange(send, onDone);
  // The API's name for a field is not the label on the page, and the sentence stands without it.
  const sentence = change.error?.message.replace(/^\w+: ([a-z])/, (_, c) => c.toUpperCase());
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!change.isPending) change.mutate(new Entries(new FormData(event.currentTarget)));
      }}
    >
      {children}
      <ErrorMessage error={sentence ? new Error(sentence) : null} />
      <div className="row">
        <button
          type="submit"
          className={danger ? "danger" : "primary"}
          aria-busy={change.isPending}
        >
          {action}
        </button>
        {onCancel && (
          <button type="button" className="quiet" onClick={onCancel}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}

export function FormDialog<Result>({
  title,
  onClose,
  onDone,
  ...form
}: Props<Result> & { title: string; onClose: () => void }) {
  const done = (result: Result) => {
    onClose();
    onDone?.(result);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...form} onCancel={onClose} onDone={done} />
    </Dialog>
  );
}

export function Options({ of }: { of: Record<string, string> | { id: string; title: string }[] }) {
  const pairs = Array.isArray(of) ? of.map(({ id, title }) => [id, title]) : Object.entries(of);
  return pairs.map(([value, title]) => (
    <option key={value} value={value}>
      {title}
    </option>
  ));
}

export function Check({ name, on, children }: { name: string; on: boolean; children: ReactNode }) {
  return (
    <label>
      <input type="checkbox" name={name} defaultChecked={on} />
      {children}
    </label>
  );
}

export function NameField({ label = "Name", value }: { label?: string; value?: string }) {
  return (
    <Field label={label}>
      <input name="name" required maxLength={200} defaultValue={value} autoComplete="off" />
    </Field>
  );
}
