import { useEffect } from "react";
import { useBeforeUnload, useBlocker } from "react-router";
import { ErrorMessage } from "../../components/Query";
import { useForm } from "./form/context";
import { useCreate } from "./useCreate";

/** Keeps unsaved work from being lost to a colleague, a failure or leaving the page. */
export function SaveNotices() {
  const { autosave, item, draft, error, clash, undo, edit } = useForm();
  const copy = useCreate(item.kind, () => clash && autosave.reset(clash));
  const leaving = useBlocker(() => autosave.unsaved);
  useBeforeUnload((event) => autosave.unsaved && event.preventDefault());
  useEffect(() => {
    if (leaving.state !== "blocked") return;
    autosave.flush().then(leaving.proceed, () => {
      if (confirm("Your latest changes are not saved. Leave anyway?")) leaving.proceed();
      else leaving.reset();
    });
  }, [leaving, autosave]);

  if (clash) {
    return (
      <div className="notice warning stack tight studio-toast" role="alert">
        <p>
          {clash.editor_name} has changed the same part as you, so your latest changes are not
          saved.
        </p>
        <div className="row">
          <button type="button" disabled={copy.isPending} onClick={() => copy.mutate(draft)}>
            Keep mine as a copy
          </button>
          <button type="button" onClick={() => autosave.reset(clash)}>
            Drop mine and load theirs
          </button>
        </div>
        <ErrorMessage error={copy.error} />
      </div>
    );
  }
  if (error) {
    return (
      <div className="notice danger row spread studio-toast" role="alert">
        Not saved. {error.message}
        <button type="button" className="small" onClick={() => autosave.flush().catch(() => {})}>
          Try again
        </button>
      </div>
    );
  }
  if (!undo) return null;
  return (
    <div className="notice row spread studio-toast" role="status">
      {undo.label}
      <span className="row">
        <button type="button" className="small" onClick={() => edit(() => undo.draft)}>
          Undo
        </button>
        <button type="button" className="quiet small" onClick={autosave.dismissUndo}>
          Dismiss
        </button>
      </span>
    </div>
  );
}
