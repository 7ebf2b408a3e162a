import { ApiError } from "../../../api/client";
import captureUrl from "./capture.worklet.js?url";
import { audioContext, type Link, onAbort, sleep, when } from "./link";

const UP_RATE = 16_000;
const DOWN_RATE = 24_000;
const MESSAGE_MS = 20;
const OPEN_MS = 10_000;
// A dead link can leave a socket open for minutes; five seconds of unsent audio gives it away.
const MAX_UNSENT_BYTES = 5 * 2 * UP_RATE;
// A little in hand rides out jitter. Much more is a backlog, and would make every reply late.
const LEAD_S = 0.04;
const MAX_BACKLOG_S = 1;

export async function openSocket(
  sessionId: string,
  track: MediaStreamTrack,
  signal: AbortSignal,
): Promise<Link> {
  if (!window.AudioWorkletNode) {
    throw new Error("Sound cannot get through on this network without an https:// address.");
  }
  const captured = await capture(track, signal);
  const speaker = loudspeaker(signal);
  signal.throwIfAborted();

  const origin = location.origin.replace("http", "ws");
  const socket = new WebSocket(`${origin}/api/sessions/${encodeURIComponent(sessionId)}/socket`);
  onAbort(signal, () => socket.close());
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => speaker.play(new Int16Array(data));
  const isOpen = () => socket.readyState === WebSocket.OPEN;
  const closed = when(socket, "close", () => socket.readyState === WebSocket.CLOSED);
  await Promise.race([when(socket, "open", isOpen), closed, sleep(OPEN_MS)]);
  if (!isOpen()) throw new ApiError("The call could not connect.", 0);

  const stalled = new Promise<void>((resolve) => {
    captured.onmessage = ({ data }) => {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) resolve();
      else if (isOpen()) socket.send(data);
    };
  });
  return { kind: "socket", output: speaker.output, dropped: Promise.race([closed, stalled]) };
}

/** Runs at the device's own rate, because Firefox connects a mic to no other. */
async function capture(track: MediaStreamTrack, signal: AbortSignal): Promise<MessagePort> {
  const context = audioContext(signal);
  await context.audioWorklet.addModule(captureUrl);
  const worklet = new AudioWorkletNode(context, "capture", {
    channelCount: 1,
    channelCountMode: "explicit",
    processorOptions: { rate: UP_RATE, messageSamples: (UP_RATE * MESSAGE_MS) / 1000 },
  });
  const antiAlias = () =>
    new BiquadFilterNode(context, { type: "lowpass", frequency: UP_RATE * 0.44, Q: -1 });
  context
    .createMediaStreamSource(new MediaStream([track]))
    .connect(antiAlias())
    .connect(antiAlias())
    .connect(worklet)
    .connect(context.destination);
  // What is captured before the socket opens is dropped, not sent late.
  worklet.port.start();
  return worklet.port;
}

function loudspeaker(signal: AbortSignal) {
  const context = audioContext(signal, DOWN_RATE);
  const destination = context.createMediaStreamDestination();
  let nextSample = 0;

  function play(pcm: Int16Array) {
    const now = context.currentTime * DOWN_RATE;
    if (!pcm.length || nextSample > now + MAX_BACKLOG_S * DOWN_RATE) return;
    if (nextSample <= now) nextSample = Math.ceil(now + LEAD_S * DOWN_RATE);
    const buffer = context.createBuffer(1, pcm.length, DOWN_RATE);
    buffer.copyToChannel(
      Float32Array.from(pcm, (sample) => sample / 32768),
      0,
    );
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(destination);
    source.start(nextSample / DOWN_RATE);
    nextSample += pcm.length;
  }
  return { play, output: destination.stream };
}
