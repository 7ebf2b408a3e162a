import { hasStatus } from "../../../api/client";
import { type Link, onAbort, sleep } from "./link";
import { openSocket } from "./socket";
import { openWebRtc } from "./webrtc";

export type Connection =
  | { status: "off" | "connecting" | "reconnecting" }
  | { status: "connected"; link: Link }
  | { status: "failed"; message: string };

const RETRY_MS = 1000;
const GIVE_UP_MS = 60_000;
// Two pages on one session take the call from each other. Brief links in a row mean: stop trying.
const BRIEF_LINK_MS = 10_000;
const MAX_BRIEF_LINKS = 3;

/** Keeps `track` connected to the session, and plays the client, until `signal` aborts. */
export async function stayConnected(
  sessionId: string,
  track: MediaStreamTrack,
  signal: AbortSignal,
  report: (connection: Connection) => void,
): Promise<void> {
  let briefLinks = 0;
  let lostAt = performance.now();
  report({ status: "connecting" });
  while (!signal.aborted) {
    const attempt = new AbortController();
    onAbort(signal, () => attempt.abort());
    try {
      const link =
        (await openWebRtc(sessionId, track, attempt.signal)) ??
        (await openSocket(sessionId, track, attempt.signal));
      const openedAt = performance.now();
      const refused = play(link.output, attempt.signal);
      report({ status: "connected", link });
      await Promise.race([link.dropped, refused]);
      lostAt = performance.now();
      briefLinks = lostAt - openedAt < BRIEF_LINK_MS ? briefLinks + 1 : 0;
      if (briefLinks === MAX_BRIEF_LINKS) {
        throw new Error("The call keeps dropping. Is this session open on another page?");
      }
    } catch (error) {
      if (!hasStatus(error, 0, 502, 503, 504) || performance.now() - lostAt > GIVE_UP_MS) {
        return report({ status: "failed", message: (error as Error).message });
      }
    } finally {
      attempt.abort();
    }
    report({ status: "reconnecting" });
    await sleep(RETRY_MS);
  }
}

/** Settles only by rejecting, if the browser wants a click before it makes a sound. */
function play(stream: MediaStream, signal: AbortSignal): Promise<never> {
  const audio = new Audio();
  audio.srcObject = stream;
  onAbort(signal, () => audio.pause());
  return new Promise((_, reject) => {
    audio.play().catch(() => reject(new Error("Your browser blocked the sound.")));
  });
}
