import { useState } from "react";
import type { Session } from "../../api/queries";
import { Page } from "../../components/Page";
import { CallBar } from "./CallBar";
import { MicProblemNotice } from "./MicProblemNotice";
import { useLevel } from "./useLevel";
import type { Microphone } from "./useMicrophone";

// About -36 dBFS: above a quiet room, below a soft voice.
const VOICE_LEVEL = 0.4;

interface Props {
  session: Session;
  mic: Microphone;
  resuming: boolean;
  onJoin: (spoken: boolean) => void;
  onStop: () => void;
}

export function MicCheck({ session, mic, resuming, onJoin, onStop }: Props) {
  const { briefing } = session.persona;
  return (
    <>
      <CallBar session={session} status="Waiting until you are ready" onStop={onStop} />
      <Page
        title={resuming ? "Pick up where you left off" : "Before you begin"}
        intro={briefing}
        narrow
      >
        <section className="card stack">
          <h2>Check your microphone</h2>
          <MicProblemNotice mic={mic} />
          {mic.stream && <Level stream={mic.stream} />}
          {!mic.stream && !mic.problem && (
            <p role="status">When your browser asks, allow the microphone.</p>
          )}
          <p className="muted small">
            Once you start, both voices and a transcript are recorded, and kept on this server for
            your replay and feedback. Your teachers may review them. This check is not recorded.
          </p>
          <div className="row">
            {!mic.problem && (
              <button
                type="button"
                className="primary"
                disabled={!mic.stream}
                onClick={() => onJoin(true)}
              >
                {resuming ? "Rejoin the call" : "Start the call"}
              </button>
            )}
            <button
              type="button"
              className={mic.problem ? "primary" : "quiet"}
              onClick={() => onJoin(false)}
            >
              Go on by typing
            </button>
          </div>
        </section>
      </Page>
    </>
  );
}

function Level({ stream }: { stream: MediaStream }) {
  const level = useLevel(stream);
  const [heard, setHeard] = useState(false);
  if (level > VOICE_LEVEL && !heard) setHeard(true);
  return (
    <div className="stack tight">
      <meter value={level} aria-label="Microphone level" />
      <p role="status">
        {heard
          ? "Your microphone works. Headphones help, if you have them."
          : "Say a few words. The bar should move."}
      </p>
    </div>
  );
}
