import { useState } from "react";
import type { Session } from "../../api/queries";
import { ConnectionNotice } from "../call/ConnectionNotice";
import { MicProblemNotice } from "../call/MicProblemNotice";
import { type Controls, useCall } from "../call/useCall";
import { useConversation } from "../call/useConversation";
import { useMicrophone } from "../call/useMicrophone";
import { usePushToTalk } from "../call/usePushToTalk";
import { useTypedTurn } from "../call/useTypedTurn";
import { BigCaptions } from "./BigCaptions";
import { ChairPicker } from "./ChairPicker";
import { ProjectorTools } from "./ProjectorTools";
import type { Room } from "./room";
import { TypedTurn } from "./TypedTurn";
import { useTimeOutKey } from "./useTimeOutKey";

interface Props {
  room: Room;
  session: Session;
  controls: Controls;
  onLeave: () => void;
}

export function Projector({ room, session, controls, onLeave }: Props) {
  const conversation = useConversation(session);
  const client = session.persona.name;
  const chair = room.seats.find(({ learner_id }) => learner_id === room.chair_id);
  // Going on is a decision about one learner, so any change of chair is a time out.
  const [stint, setStint] = useState<{ learner: string; since: number; paused: boolean }>();
  const current = chair && stint?.learner === chair.learner_id ? stint : undefined;
  const paused = current?.paused ?? true;
  const pause = () => setStint((now) => now && { ...now, paused: true });

  function toggle() {
    if (!chair) return;
    const since = current?.since ?? conversation.turns.length;
    setStint({ learner: chair.learner_id, since, paused: !paused });
  }
  useTimeOutKey(toggle);

  const [talking, setTalking] = useState(false);
  usePushToTalk(controls.push_to_talk && !paused, setTalking);
  const typed = useTypedTurn(session.id, conversation.turns);
  const mic = useMicrophone();
  const call = useCall(session.id, {
    mic: mic.stream,
    controls: { ...controls, muted: false, talking, paused },
    active: Boolean(chair && stint && (mic.stream || mic.problem)) && !conversation.ended,
  });

  function status(): string {
    if (room.seats.length === 0) return "Add learners under Setup";
    if (!chair) return "Choose who takes the chair";
    if (paused) return current ? "Time out" : `${chair.name}, begin when you are ready`;
    if (call.status !== "connected") return call.status === "failed" ? "Cut off" : "Connecting…";
    if (conversation.who === "client") return `${client} is speaking`;
    if (conversation.who === "thinking") return `${client} is thinking`;
    if (controls.push_to_talk && !talking) return `${chair.name}, hold the space bar to speak`;
    return `Listening to ${chair.name}`;
  }

  return (
    <div className="rooms-projector">
      <title>{`A room with ${client} · voicesim`}</title>
      <header className={paused ? "rooms-status paused" : "rooms-status"}>
        <h1>{status()}</h1>
        <p role="status">{paused ? "Nothing is heard or recorded" : "● Recording"}</p>
      </header>
      <MicProblemNotice mic={mic} />
      <ConnectionNotice call={call} />
      {conversation.notice && (
        <p className="notice warning" role="alert">
          {conversation.notice}
        </p>
      )}
      <BigCaptions
        conversation={conversation}
        client={client}
        learner={chair?.name ?? ""}
        since={current?.since ?? Infinity}
        showTags={room.show_tags}
      />
      <footer className="stack tight">
        <div className="row spread">
          <ChairPicker room={room} onLeaving={pause} />
          <div className="row">
            <TypedTurn typed={typed} disabled={paused} />
            <button type="button" className="primary" disabled={!chair} onClick={toggle}>
              {!paused ? "Time out" : current ? "Go on" : "Begin"} (T)
            </button>
          </div>
        </div>
        <ProjectorTools room={room} onPause={pause} onLeave={onLeave} />
      </footer>
    </div>
  );
}
