import { memo } from "react";
import { useLabels } from "../../api/queries";
import { STAGES, type Stage } from "../../components/StageIndicator";
import { type ReplayTurn, useDebrief } from "./debrief";
import { Waveforms } from "./Waveforms";

interface Props {
  audio: HTMLAudioElement | null;
  filter: string;
}

/** Markers, waveforms, stages and openness on one axis: time, or the order of a typed session. */
export const Timeline = memo(function Timeline({ audio, filter }: Props) {
  const { debrief } = useDebrief();
  const labels = useLabels().data ?? [];
  const missteps = new Set<string>(labels.filter((l) => l.misstep).map((l) => l.id));
  const turns = debrief.turns.slice(debrief.first_turn ?? 0);
  const at = (turn: ReplayTurn) =>
    100 *
    (audio
      ? Math.min(1, turn.start_ms / debrief.audio_ms)
      : (turn.index - (debrief.first_turn ?? 0)) / turns.length);
  const marked = turns.filter(
    (turn) => turn.own && turn.labels.some((label) => !filter || label === filter),
  );
  const known = turns.filter((turn) => turn.openness !== null);
  const bands = known.filter((turn, index) => turn.stage !== known[index - 1]?.stage);
  const [first, last] = [known[0], known.at(-1)];
  const height = (turn: ReplayTurn) => 100 - 100 * (turn.openness ?? 0);
  const percent = (turn: ReplayTurn) => `${Math.round(100 - height(turn))}%`;
  return (
    <div className="debrief-timeline">
      <div className="debrief-markers" aria-hidden="true">
        {marked.map((turn) => (
          <span
            key={turn.index}
            className={turn.labels.some((label) => missteps.has(label)) ? "misstep" : "skill"}
            style={{ left: `${at(turn)}%` }}
          />
        ))}
      </div>
      {audio && <Waveforms id={debrief.id} audio={audio} />}
      {first && last && (
        <div className="debrief-arc">
          {bands.map((band, index) => (
            <span
              key={band.index}
              className={band.stage ?? undefined}
              style={{
                left: `${index ? at(band) : 0}%`,
                right: `${bands[index + 1] ? 100 - at(bands[index + 1] ?? band) : 0}%`,
              }}
            >
              {STAGES[band.stage as Stage].title}
            </span>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img">
            <title>{`The client's openness went from ${percent(first)} to ${percent(last)}`}</title>
            <polyline
              points={`${known.map((turn) => `${at(turn)},${height(turn)}`).join(" ")} 100,${height(last)}`}
            />
          </svg>
        </div>
      )}
      <p className="debrief-legend muted" aria-hidden="true">
        <span className="skill" /> skill <span className="misstep" /> to watch
        {first && last && (
          <>
            <span className="line" /> openness, {percent(first)} to {percent(last)}
          </>
        )}
        {audio && " · top wave: counsellor"}
      </p>
    </div>
  );
});
