import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { type Session, sessionQuery } from "../../api/queries";
import { ErrorMessage } from "../../components/Query";
import { CallBar } from "./CallBar";
import { Coaching } from "./Coaching";
import { ConnectionNotice } from "./ConnectionNotice";
import type { Conversation } from "./conversation";
import { MicProblemNotice } from "./MicProblemNotice";
import { Pace } from "./Pace";
import { SpeakingControls } from "./SpeakingControls";
import { Transcript } from "./Transcript";
import { TypingBox } from "./TypingBox";
import { type Call, type Controls, useCall } from "./useCall";
import { useControls } from "./useControls";
import type { Microphone } from "./useMicrophone";
import { useTypedTurn } from "./useTypedTurn";

interface Props {
  session: Session;
  conversation: Conversation;
  mic: Microphone;
  micWanted: boolean;
  onWantMic: () => void;
  onStop: () => void;
}

export function InCall({ session, conversation, mic, micWanted, onWantMic, onStop }: Props) {
  const { name, briefing } = session.persona;
  const [typing, setTyping] = useState(!micWanted);
  const [chosen, change] = useControls(session.id);
  // Muted, the client hears no keyboard, and does not take time spent typing for a silence.
  const controls = {
    ...chosen,
    muted: typing || !mic.stream || (chosen.muted && !chosen.push_to_talk),
  };
  const queries = useQueryClient();
  const call = useCall(session.id, {
    mic: mic.stream,
    controls,
    onApplied: ({ paused }) => {
      const clockChanged = session.deadline && paused !== session.clock_stopped;
      if (clockChanged) void queries.invalidateQueries(sessionQuery(session.id));
    },
  });
  const typed = useTypedTurn(session.id, conversation.turns);
  const title = `Session with ${name}`;
  useEffect(() => {
    document.title = `${title} · voicesim`;
  }, [title]);

  const switchInput = () => {
    if (typing) onWantMic();
    setTyping(!typing);
  };
  return (
    <div className="call">
      <h1 className="visually-hidden">{title}</h1>
      <CallBar
        session={session}
        status={describe(call, conversation.who, controls, typing)}
        speaking={conversation.who === "client"}
        onStop={onStop}
      />
      <div className="call-body">
        <section className="card call-talk" aria-label="Conversation">
          <Transcript name={name} conversation={conversation} unstored={typed.unstored} />
          <div className="stack tight call-dock">
            <ConnectionNotice call={call} />
            {!typing && <MicProblemNotice mic={mic} />}
            <ErrorMessage error={typing ? typed.error : null} />
            {conversation.notice && (
              <p className="notice warning" role="alert">
                {conversation.notice}
              </p>
            )}
            {typing && <TypingBox name={name} typed={typed} disabled={controls.paused} />}
            <div className="row call-buttons">
              {!typing && mic.stream && (
                <SpeakingControls mic={mic.stream} controls={controls} onChange={change} />
              )}
              {session.can_pause && (
                <button
                  type="button"
                  className={controls.paused ? "primary" : undefined}
                  disabled={call.status !== "connected" && !controls.paused}
                  onClick={() => change({ paused: !controls.paused })}
                >
                  {controls.paused ? "Resume" : "Pause"}
                </button>
              )}
              <button type="button" className="quiet" onClick={switchInput}>
                {typing ? "Speak instead" : "Type instead"}
              </button>
            </div>
          </div>
        </section>
        <aside className="stack call-aside" aria-label="Guidance and settings">
          <Coaching turns={conversation.turns} />
          <div className="card stack tight">
            {briefing && (
              <details>
                <summary>About {name}</summary>
                <p className="small">{briefing}</p>
              </details>
            )}
            <details>
              <summary>Need more time to speak?</summary>
              <Pace name={name} controls={controls} onChange={change} />
            </details>
          </div>
        </aside>
      </div>
    </div>
  );
}

function describe(
  call: Call,
  who: Conversation["who"],
  controls: Controls,
  typing: boolean,
): string {
  if (call.status === "connecting" || call.status === "off") return "Connecting…";
  if (call.status === "reconnecting") return "Reconnecting…";
  if (controls.paused) return "Paused, not recording";
  if (who === "client") return "Speaking";
  if (who === "thinking") return "Thinking…";
  if (who === "learner") return "Listening to you";
  if (typing) return "Your turn to type";
  if (call.status === "failed") return "Not connected";
  if (controls.muted) return "Cannot hear you: you are muted";
  if (controls.push_to_talk && !controls.talking) return "Your turn: hold the space key to talk";
  return "Your turn. Take your time";
}
