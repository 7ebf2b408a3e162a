import { createContext, type ReactNode, use, useEffect, useState } from "react";
import type { Schemas } from "../../../api/client";
import type { Autosave, Saving } from "../autosave";
import { isWithin, type Path, valueAt, withValue } from "../draft";

export type FormField = Schemas["FormField"];

export interface ControlProps {
  field: FormField;
  path: Path;
}

interface FormState extends Saving {
  autosave: Autosave;
  edit: Autosave["edit"];
  fields: FormField[];
  /** The section shown, then whatever is unfolded within it. */
  place: Path;
  setPlace: (path: Path) => void;
  /** Unfolds a field and moves the focus to it. */
  goTo: (path: Path) => void;
}

const FormContext = createContext<FormState | null>(null);

interface Props {
  autosave: Autosave;
  saving: Saving;
  fields: FormField[];
  children: ReactNode;
}

export function FormProvider({ autosave, saving, fields, children }: Props) {
  const [place, setPlace] = useState<Path>([]);
  const [sought, setSought] = useState<Path>();
  useEffect(() => {
    const nearest = sought
      ?.map((_, at) => CSS.escape(sought.slice(0, at + 1).join(".")))
      .map((path) => document.querySelector(`[data-path="${path}"]`))
      .findLast(Boolean);
    nearest?.querySelector<HTMLElement>("input, textarea, select, button")?.focus();
  }, [sought]);

  function goTo(path: Path) {
    setPlace(path);
    setSought([...path]);
  }

  const value = { ...saving, autosave, edit: autosave.edit, fields, place, setPlace, goTo };
  return <FormContext value={value}>{children}</FormContext>;
}

export function useForm(): FormState {
  const form = use(FormContext);
  if (!form) throw new Error("This belongs inside a FormProvider.");
  return form;
}

/** A field that was never touched shows its default; one that was cleared stays empty. */
export function useValue({ field, path }: ControlProps) {
  const { draft, edit } = useForm();
  const value = valueAt(draft, path);
  const set = (value: unknown) => edit((draft) => withValue(draft, path, value));
  return [value === undefined ? field.default : value, set] as const;
}

/** What the checks say of a field, and with `inner` of its parts too. */
export function useProblems(path: Path, inner: boolean) {
  const { item } = useForm();
  const about = (problems: typeof item.errors) => {
    const here = problems.filter(
      (problem) => isWithin(problem.path, path) && (inner || problem.path.length === path.length),
    );
    return [...new Set(here.map((problem) => problem.message))].join(" ");
  };
  return { error: about(item.errors), warning: about(item.warnings) };
}
