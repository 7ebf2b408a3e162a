import { sleep } from "../call/audio/link";

/** In dB below full scale, as the microphone hears them. */
export interface Levels {
  noise: number;
  echo: number;
  learner: number;
}

export type Step = "quiet" | "client" | "learner";

export interface Verdict {
  good: boolean;
  title: string;
  advice: string;
  offerPushToTalk?: boolean;
}

// The server tells the learner from the echo while the learner is this much louder.
const NEEDED_MARGIN_DB = 10;
const AUDIBLE_DB = 10;
const SILENCE_DB = -80;
const FRAME_MS = 50;
const QUIET_MS = 1000;
const REVERBERATION_MS = 400;
const ENOUGH_SPEECH_MS = 2000;
const LONGEST_WAIT_MS = 10_000;
const LOUDEST_MS = 1000;

export function judge({ noise, echo, learner }: Levels): Verdict {
  if (learner - noise < AUDIBLE_DB) {
    return {
      good: false,
      title: "The learner could not be heard over the room",
      advice:
        "Move the microphone closer to the chair, make sure that it is not muted, and ask the class for quiet. Then check again.",
    };
  }
  const margin = Math.floor(learner - echo);
  if (margin >= NEEDED_MARGIN_DB) {
    return {
      good: true,
      title: "The sound is good",
      advice: `The learner is ${margin} dB louder than the client's echo. If the back of the room could not hear the client, turn the loudspeaker up and check again.`,
    };
  }
  return {
    good: false,
    title: `The echo is ${NEEDED_MARGIN_DB - margin} dB too loud`,
    advice:
      "The client may hear their own voice, or miss the learner's. Move the microphone closer to the learner, point the loudspeaker away from it, or turn the volume down. Then check again.",
    offerPushToTalk: true,
  };
}

/** Listens to the room, then to `clientLine` through the loudspeaker, then to a learner. */
export async function measure(
  clientLine: ArrayBuffer,
  onStep: (step: Step) => void,
  signal: AbortSignal,
): Promise<Levels> {
  const mic = await openRawMicrophone();
  const context = new AudioContext();
  try {
    const analyser = new AnalyserNode(context, { fftSize: 2048 });
    context.createMediaStreamSource(mic).connect(analyser);
    const buffer = await context.decodeAudioData(clientLine);

    onStep("quiet");
    const quiet = await listen(analyser, QUIET_MS, signal);
    const noise = decibels(quiet.toSorted((a, b) => a - b)[quiet.length >> 1] ?? 0);

    onStep("client");
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
    const echo = loudest(await listen(analyser, buffer.duration * 1000 + REVERBERATION_MS, signal));

    onStep("learner");
    const enough = (powers: number[]) =>
      powers.filter((power) => decibels(power) > noise + AUDIBLE_DB).length * FRAME_MS >=
      ENOUGH_SPEECH_MS;
    const learner = loudest(await listen(analyser, LONGEST_WAIT_MS, signal, enough));
    return { noise, echo, learner };
  } finally {
    for (const track of mic.getTracks()) track.stop();
    void context.close();
  }
}

/** The browser's own cancelling and levelling would hide what the room does. */
async function openRawMicrophone(): Promise<MediaStream> {
  try {
    const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
    return await navigator.mediaDevices.getUserMedia({ audio });
  } catch {
    throw new Error(
      window.isSecureContext
        ? "The microphone would not start. Plug it in and allow it for this site, then check again."
        : "Browsers allow a microphone only over HTTPS, or at localhost on the server itself.",
    );
  }
}

async function listen(
  analyser: AnalyserNode,
  forMs: number,
  signal: AbortSignal,
  enough?: (powers: number[]) => boolean,
): Promise<number[]> {
  const samples = new Float32Array(analyser.fftSize);
  const until = performance.now() + forMs;
  const powers: number[] = [];
  while (performance.now() < until && !enough?.(powers)) {
    await sleep(FRAME_MS);
    signal.throwIfAborted();
    analyser.getFloatTimeDomainData(samples);
    powers.push(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
  }
  return powers;
}

/** Both voices are judged by their loudest second, so that pauses count for nothing. */
function loudest(powers: number[]): number {
  const top = powers.toSorted((a, b) => b - a).slice(0, LOUDEST_MS / FRAME_MS);
  return decibels(top.reduce((sum, power) => sum + power, 0) / Math.max(1, top.length));
}

function decibels(power: number): number {
  return Math.max(SILENCE_DB, 10 * Math.log10(power));
}
