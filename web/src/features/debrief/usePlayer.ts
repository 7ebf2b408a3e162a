import { useCallback, useEffect, useMemo, useState } from "react";
import type { Debrief } from "./debrief";

export interface Player {
  /** Null for a typed session. */
  audio: HTMLAudioElement | null;
  /** The turn that was chosen. A new object each time, so choosing it again scrolls to it again. */
  chosen: { index: number; reveal: boolean } | null;
  /** The turn that the audio is at. */
  current: number | null;
  choose: (index: number) => void;
  goTo: (index: number) => void;
}

export function usePlayer(debrief: Debrief, linkedTurn: string | null): Player {
  const { id, turns } = debrief;
  const recorded = debrief.audio_ms > 0;
  const audio = useMemo(() => (recorded ? new Audio() : null), [recorded]);
  const [chosen, setChosen] = useState<Player["chosen"]>(null);
  const [current, setCurrent] = useState<number | null>(null);

  useEffect(() => {
    if (!audio) return;
    audio.src = `/api/sessions/${encodeURIComponent(id)}/audio`;
    return () => audio.pause();
  }, [audio, id]);

  useEffect(() => {
    if (!audio) return;
    const follow = () => {
      // Seeking to a turn's start can land a hair before it.
      const ms = audio.currentTime * 1000 + 20;
      const begun = turns.filter((turn) => turn.end_ms > 0 && turn.start_ms <= ms);
      const sounding = begun.findLast((turn) => turn.end_ms > ms);
      setCurrent((sounding ?? begun.at(-1))?.index ?? null);
    };
    audio.addEventListener("timeupdate", follow);
    return () => audio.removeEventListener("timeupdate", follow);
  }, [audio, turns]);

  const show = useCallback(
    (index: number, reveal: boolean) => {
      const turn = turns[index];
      if (!turn) return false;
      setChosen({ index, reveal });
      if (!audio || !turn.end_ms) return false;
      audio.currentTime = turn.start_ms / 1000;
      return true;
    },
    [audio, turns],
  );

  useEffect(() => {
    if (linkedTurn) show(Number(linkedTurn), true);
  }, [linkedTurn]);

  const choose = useCallback((index: number) => void show(index, false), [show]);
  const goTo = useCallback(
    (index: number) => {
      if (show(index, true)) audio?.play().catch(() => {});
    },
    [audio, show],
  );
  return { audio, chosen, current, choose, goTo };
}
