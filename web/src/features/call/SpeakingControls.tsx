import { type Controls, isHeard } from "./useCall";
import { useLevel } from "./useLevel";
import { usePushToTalk } from "./usePushToTalk";

interface Props {
  mic: MediaStream;
  controls: Controls;
  onChange: (change: Partial<Controls>) => void;
}

export function SpeakingControls({ mic, controls, onChange }: Props) {
  const { muted, paused, push_to_talk, talking } = controls;
  const talk = (down: boolean) => onChange({ talking: down });
  const level = useLevel(mic);
  usePushToTalk(push_to_talk, talk);
  return (
    <>
      <meter
        className="call-level"
        value={isHeard(controls) ? level : 0}
        aria-label="Microphone level"
      />
      {push_to_talk ? (
        <button
          type="button"
          className="call-hold"
          aria-pressed={talking}
          disabled={paused}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            talk(true);
          }}
          onLostPointerCapture={() => talk(false)}
          onContextMenu={(event) => event.preventDefault()}
          // Enter and screen readers click with no pointer, and cannot hold: for them it latches.
          onClick={(event) => event.detail === 0 && talk(!talking)}
        >
          Hold to talk
        </button>
      ) : (
        <button
          type="button"
          className={muted ? "primary" : undefined}
          onClick={() => onChange({ muted: !muted })}
        >
          {muted ? "Unmute" : "Mute"}
        </button>
      )}
    </>
  );
}
