import { api, unwrap } from "../../../api/client";
import { sessionPath } from "../../../api/queries";
import { type Link, onAbort, sleep, when } from "./link";

const GATHER_MS = 1000;
const CONNECT_MS = 3000;

/** Null where WebRTC has no way through: no network interface, or UDP blocked. */
export async function openWebRtc(
  sessionId: string,
  track: MediaStreamTrack,
  signal: AbortSignal,
): Promise<Link | null> {
  if (!window.RTCPeerConnection) return null;
  const peer = new RTCPeerConnection({ iceServers: [] });
  onAbort(signal, () => peer.close());
  const { receiver } = peer.addTransceiver(track, { direction: "sendrecv" });
  receiver.jitterBufferTarget = 0;

  if (!(await connect(peer, sessionId, signal))) {
    peer.close();
    return null;
  }
  const { transport } = receiver;
  const losses = [when(peer, "connectionstatechange", () => peer.connectionState !== "connected")];
  // The server's hanging up shows here at once, and in the connection's state only seconds later.
  if (transport) losses.push(when(transport, "statechange", () => transport.state === "closed"));
  return {
    kind: "webrtc",
    output: new MediaStream([receiver.track]),
    dropped: Promise.race(losses),
  };
}

async function connect(
  peer: RTCPeerConnection,
  sessionId: string,
  signal: AbortSignal,
): Promise<boolean> {
  await peer.setLocalDescription();
  await Promise.race([
    when(peer, "icegatheringstatechange", () => peer.iceGatheringState === "complete"),
    sleep(GATHER_MS),
  ]);
  const sdp = peer.localDescription?.sdp ?? "";
  if (!hasCandidates(sdp)) return false;

  const answer = await unwrap(
    api.POST("/api/sessions/{session_id}/offer", {
      ...sessionPath(sessionId),
      body: { sdp, type: "offer" },
      signal,
    }),
  );
  if (!hasCandidates(answer.sdp)) return false;
  await peer.setRemoteDescription(answer);
  const connected = () => peer.connectionState === "connected";
  await Promise.race([when(peer, "connectionstatechange", connected), sleep(CONNECT_MS)]);
  return connected();
}

function hasCandidates(sdp: string): boolean {
  return sdp.includes("a=candidate:");
}
