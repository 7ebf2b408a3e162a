import { useCallback, useEffect, useEffectEvent, useRef, useState } from "react";
import { api, hasStatus, type Schemas, unwrap } from "../../api/client";
import { sessionPath } from "../../api/queries";
import { type Connection, stayConnected } from "./audio/connection";
import { silentTrack } from "./audio/link";

export type Controls = Required<Schemas["ControlSettings"]>;

export const DEFAULT_CONTROLS: Controls = {
  muted: false,
  paused: false,
  patience_ms: 0,
  push_to_talk: false,
  talking: false,
};

export function isHeard({ muted, paused, push_to_talk, talking }: Controls): boolean {
  return !muted && !paused && (talking || !push_to_talk);
}

export type Call = Connection & {
  /** Why the server refused the latest controls. */
  controlsError: Error | null;
  reconnect: () => void;
};

// Sent twice, since one request lost on the network could leave the client paused or deaf.
const RESEND_MS = 1500;

interface Options {
  /** With none, the client is still heard. */
  mic: MediaStream | null;
  controls: Controls;
  /** Turn this on after a click, or the browser will not play the client. */
  active?: boolean;
  /** The server has taken these controls. */
  onApplied?: (controls: Controls) => void;
}

/** Holds the session's voice call, reconnecting when it drops. */
export function useCall(sessionId: string, options: Options): Call {
  const { mic, controls, active = true } = options;
  const [connection, setConnection] = useState<Connection>({ status: "off" });
  const [attempt, setAttempt] = useState(0);
  const reconnect = useCallback(() => setAttempt((count) => count + 1), []);
  const sent = useRef<MediaStreamTrack>(null);

  useEffect(() => {
    if (!active) return;
    const call = new AbortController();
    const track = mic?.getAudioTracks()[0]?.clone() ?? silentTrack(call.signal);
    sent.current = track;
    void stayConnected(sessionId, track, call.signal, (now) => {
      if (!call.signal.aborted) setConnection(now);
    });
    return () => {
      call.abort();
      track.stop();
      setConnection({ status: "off" });
    };
  }, [sessionId, mic, active, attempt]);

  // Silenced here as well as on the server, so that muted speech never leaves the page.
  useEffect(() => {
    if (sent.current) sent.current.enabled = isHeard(controls);
  });

  return { ...connection, reconnect, controlsError: useSent(sessionId, options, connection) };
}

/** Sends the controls, in order, whenever they change and on each new link. */
function useSent(sessionId: string, options: Options, connection: Connection): Error | null {
  const [error, setError] = useState<Error | null>(null);
  const queue = useRef(Promise.resolve());
  const text = JSON.stringify(options.controls);
  const applied = useEffectEvent((controls: Controls) => {
    setError(null);
    options.onApplied?.(controls);
  });
  useEffect(() => {
    if (connection.status !== "connected") return;
    const request = { ...sessionPath(sessionId), body: JSON.parse(text) as Controls };
    const send = () => {
      queue.current = queue.current
        .then(() => unwrap(api.PUT("/api/sessions/{session_id}/controls", request)))
        .then(
          () => applied(request.body),
          (failure) => setError(hasStatus(failure, 0, 409) ? null : failure),
        );
    };
    send();
    const timer = setTimeout(send, RESEND_MS);
    return () => clearTimeout(timer);
  }, [sessionId, text, connection]);
  return error;
}
