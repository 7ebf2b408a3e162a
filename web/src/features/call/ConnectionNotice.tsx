import { ErrorMessage } from "../../components/Query";
import type { Call } from "./useCall";

export function ConnectionNotice({ call }: { call: Call }) {
  if (call.status === "reconnecting") {
    return (
      <p className="notice warning" role="alert">
        The connection dropped. Reconnecting… The conversation so far is saved.
      </p>
    );
  }
  if (call.status === "failed") {
    return (
      <div className="notice warning row spread" role="alert">
        {call.message}
        <button type="button" className="small" onClick={call.reconnect}>
          Reconnect
        </button>
      </div>
    );
  }
  return <ErrorMessage error={call.controlsError} />;
}
