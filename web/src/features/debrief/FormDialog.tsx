import type { ReactNode } from "react";
import { Dialog } from "../../components/Dialog";
import { ErrorMessage } from "../../components/Query";
import { useChange, useDebrief } from "./debrief";

interface Props {
  title: string;
  action: string;
  send: (form: FormData) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Closes once the debrief shows the change, and keeps what was typed if it fails. */
export function FormDialog({ title, action, send, onClose, children }: Props) {
  const change = useChange(useDebrief().debrief.id, send, onClose);
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          change.mutate(new FormData(event.currentTarget));
        }}
      >
        {children}
        <ErrorMessage error={change.error} />
        <div className="row end">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="primary" disabled={change.isPending}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
