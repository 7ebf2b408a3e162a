import { useEffect, useReducer } from "react";
import { formatClock } from "../../components/time";

const EVENTS = ["timeupdate", "play", "pause", "ratechange", "error"];
const SPEEDS = [0.75, 1, 1.25, 1.5, 2];

export function togglePlaying(audio: HTMLAudioElement) {
  // A failure to play shows through the element's own error.
  if (audio.paused) audio.play().catch(() => {});
  else audio.pause();
}

export function Transport({ audio, durationMs }: { audio: HTMLAudioElement; durationMs: number }) {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const listening = new AbortController();
    for (const name of EVENTS) audio.addEventListener(name, refresh, { signal: listening.signal });
    return () => listening.abort();
  }, [audio]);
  if (audio.error) {
    return (
      <p className="notice danger" role="alert">
        The recording could not be played. Reload the page to try again.
      </p>
    );
  }
  const time = formatClock(audio.currentTime * 1000);
  return (
    <div className="debrief-transport">
      <button type="button" className="primary small" onClick={() => togglePlaying(audio)}>
        {audio.paused ? "Play" : "Pause"}
      </button>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={time}
        max={Math.ceil(durationMs / 1000)}
        value={Math.floor(audio.currentTime)}
        onChange={(event) => {
          audio.currentTime = event.target.valueAsNumber;
          refresh();
        }}
      />
      <span className="small debrief-points">
        {time} / {formatClock(durationMs)}
      </span>
      <select
        aria-label="Speed"
        value={audio.playbackRate}
        onChange={(event) => {
          audio.playbackRate = Number(event.target.value);
          refresh();
        }}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
    </div>
  );
}
