import { Link } from "react-router";
import type { Session } from "../../api/queries";
import { Page } from "../../components/Page";
import { Pace } from "../call/Pace";
import type { Controls } from "../call/useCall";
import { Invitation } from "./Invitation";
import { countOf, type Room } from "./room";
import { Seats } from "./Seats";
import { SoundCheck } from "./SoundCheck";

interface Props {
  room: Room;
  session: Session;
  controls: Controls;
  onChange: (change: Partial<Controls>) => void;
  onDone: () => void;
}

export function Setup({ room, session, controls, onChange, onDone }: Props) {
  const { name, briefing, content_note } = session.persona;
  return (
    <Page
      title={`A room with ${name}`}
      intro={briefing}
      actions={
        <>
          <Link className="button quiet" to="/rooms">
            All rooms
          </Link>
          <button type="button" className="primary" onClick={onDone}>
            Go to the projector view
          </button>
        </>
      }
    >
      {content_note && <p className="notice warning">Tell the class first: {content_note}</p>}
      <div className="grid">
        <section className="card stack">
          <h2>Learners</h2>
          <Seats room={room} />
        </section>
        <section className="card stack">
          <h2>Sound</h2>
          <SoundCheck
            sessionId={session.id}
            pushToTalk={controls.push_to_talk}
            onPushToTalk={() => onChange({ push_to_talk: true })}
          />
          <Pace name={name} controls={controls} onChange={onChange} />
        </section>
        <section className="card stack">
          <h2>Observers</h2>
          <Invitation sessionId={session.id} />
          <p className="muted small">{countOf(room.observers, "observer")} so far.</p>
        </section>
      </div>
    </Page>
  );
}
