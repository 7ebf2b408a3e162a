import { cloneElement, type HTMLAttributes, type ReactElement, type ReactNode, useId } from "react";

interface Props {
  label: ReactNode;
  hint?: ReactNode;
  error?: string | null;
  /** One input, select or textarea. */
  children: ReactElement<HTMLAttributes<HTMLElement>>;
}

export function Field({ label, hint, error, children }: Props) {
  const id = useId();
  const notes = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(" ");
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, {
        id,
        "aria-describedby": notes || undefined,
        "aria-invalid": error ? true : undefined,
      })}
      {hint && (
        <span id={`${id}-hint`} className="muted small">
          {hint}
        </span>
      )}
      {error && (
        <span id={`${id}-error`} className="error small" role="alert">
          {error}
        </span>
      )}
    </div>
  );
}
