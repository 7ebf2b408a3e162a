import type { ComponentProps, ReactNode } from "react";
import { Field } from "../../../components/Field";
import { isWithin, type Path } from "../draft";
import { type ControlProps, useForm, useProblems } from "./context";

interface SingleProps extends ControlProps {
  hint?: ReactNode;
  children: ComponentProps<typeof Field>["children"];
}

/** One input, with its label, its hint and what the checks say of it. */
export function Single({ field, path, hint = field.hint, children }: SingleProps) {
  const { item } = useForm();
  const { error, warning } = useProblems(path, true);
  const notes = (hint || warning) && (
    <>
      {hint}
      {warning && <span className="studio-warning studio-block">{warning}</span>}
    </>
  );
  return (
    <fieldset
      role="none"
      disabled={item.shipped}
      className={`studio-${field.widget}`}
      data-path={path.join(".")}
    >
      <Field label={field.label} hint={notes} error={error}>
        {children}
      </Field>
    </fieldset>
  );
}

/** Several controls under one heading. */
export function Group({ field, path, children }: ControlProps & { children: ReactNode }) {
  const { item } = useForm();
  const container = field.fields.length > 0;
  return (
    <fieldset
      className={container ? "studio-group" : undefined}
      disabled={item.shipped && !container}
      data-path={path.join(".")}
    >
      <legend>{field.label}</legend>
      <div className={container ? "stack" : "stack tight"}>
        {field.hint && <p className="muted small">{field.hint}</p>}
        <Notes path={path} inner={!container} />
        {children}
      </div>
    </fieldset>
  );
}

export function Notes({ path, inner = false }: { path: Path; inner?: boolean }) {
  const { error, warning } = useProblems(path, inner);
  return (
    <>
      {error && <p className="notice danger small">{error}</p>}
      {warning && <p className="notice warning small">{warning}</p>}
    </>
  );
}

interface FoldProps {
  path: Path;
  title: ReactNode;
  children: ReactNode;
}

/** Its contents exist only while it is open, which keeps a case with 500 facts quick. */
export function Fold({ path, title, children }: FoldProps) {
  const { place, setPlace } = useForm();
  const { error, warning } = useProblems(path, true);
  const open = isWithin(place, path);
  return (
    <div className="studio-fold">
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setPlace(open ? path.slice(0, -1) : path)}
      >
        <span>{title}</span>
        {error && <span className="badge danger">To fix</span>}
        {!error && warning && <span className="badge warning">To check</span>}
      </button>
      {open && (
        <div className="stack" data-path={path.join(".")}>
          <Notes path={path} />
          {children}
        </div>
      )}
    </div>
  );
}
