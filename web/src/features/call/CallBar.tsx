import type { Session } from "../../api/queries";
import { Avatar } from "../../components/Avatar";
import { Countdown } from "./Countdown";

interface Props {
  session: Session;
  status: string;
  speaking?: boolean;
  onStop: () => void;
}

/** Stays at the top of the window, so that Stop is always in view. */
export function CallBar({ session, status, speaking, onStop }: Props) {
  return (
    <div className="call-bar" data-speaking={speaking}>
      <Avatar name={session.persona.name} />
      <div className="call-who">
        <strong className="large">{session.persona.name}</strong>
        <p className="muted small">{status}</p>
      </div>
      {session.deadline && <Countdown sessionId={session.id} />}
      <button type="button" className="danger" onClick={() => onStop()}>
        Stop
      </button>
    </div>
  );
}
