import type { UseMutationResult } from "@tanstack/react-query";
import { Link } from "react-router";
import { type Session, useMe } from "../../api/queries";
import { Page } from "../../components/Page";
import { AttemptBack } from "../teaching/assignments/AttemptBack";

interface Props {
  session: Session;
  end: UseMutationResult<unknown, Error, void>;
}

export function OutOfRole({ session, end }: Props) {
  const { support } = useMe();
  const { name, content_note } = session.persona;
  return (
    <Page
      title="The session is over"
      intro={`You are out of role now. ${name} is a simulation, and your microphone is off.`}
      narrow
    >
      {content_note && (
        <section className="card stack tight">
          <h2>Take a moment</h2>
          <p>A story like this one can stay with you, even when it is made up. Before you go on:</p>
          <ul>
            <li>Put your feet on the floor and take a slow breath.</li>
            <li>Say your own name, and notice three things around you.</li>
            <li>Think of one thing you will do later today, just for you.</li>
          </ul>
        </section>
      )}
      <section className="notice stack tight">
        <h2>If you need support</h2>
        <p className="call-support">{support}</p>
      </section>
      {end.error ? (
        <div className="notice danger row spread" role="alert">
          The call has stopped, but the session is still open. {end.error.message}
          <button type="button" className="small" onClick={() => end.mutate()}>
            Try again
          </button>
        </div>
      ) : end.isPending ? (
        <p role="status">Saving your session…</p>
      ) : (
        <>
          {session.task_id && <AttemptBack taskId={session.task_id} sessionId={session.id} />}
          <div className="row">
            <Link className="button primary" to={`/sessions/${session.id}`}>
              See the replay and debrief
            </Link>
            <Link className="button quiet" to="/">
              Later
            </Link>
          </div>
        </>
      )}
    </Page>
  );
}
