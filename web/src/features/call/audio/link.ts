/** A call's audio, by whatever carries it. It lasts until the signal given to open it aborts. */
export interface Link {
  kind: "webrtc" | "socket";
  /** The client's voice. */
  output: MediaStream;
  /** Resolves if the link is lost. */
  dropped: Promise<void>;
}

export function onAbort(signal: AbortSignal, release: () => void): void {
  if (signal.aborted) release();
  else signal.addEventListener("abort", release, { once: true });
}

/** Resolves once `holds` is true, which is checked now and at each such event. */
export function when(target: EventTarget, event: string, holds: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const check = () => holds() && resolve();
    target.addEventListener(event, check);
    check();
  });
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export function audioContext(signal: AbortSignal, sampleRate?: number): AudioContext {
  const context = new AudioContext({ sampleRate });
  onAbort(signal, () => void context.close());
  return context;
}

/** The server keeps a call open only while audio arrives, so a learner who types sends silence. */
export function silentTrack(signal: AbortSignal): MediaStreamTrack {
  const context = audioContext(signal);
  const zero = new ConstantSourceNode(context, { offset: 0 });
  const destination = context.createMediaStreamDestination();
  zero.connect(destination);
  zero.start();
  return destination.stream.getAudioTracks()[0] as MediaStreamTrack;
}
