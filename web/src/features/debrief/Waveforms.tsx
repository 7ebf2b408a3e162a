import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import WaveSurfer from "wavesurfer.js";
import { api, unwrap } from "../../api/client";
import { sessionPath } from "../../api/queries";
import { ErrorMessage } from "../../components/Query";

const CHANNEL_PX = 36;

/** Drawn from the server's peaks, so that a long recording is never downloaded whole. */
export function Waveforms({ id, audio }: { id: string; audio: HTMLAudioElement }) {
  const box = useRef<HTMLDivElement>(null);
  const { data, error } = useQuery({
    queryKey: ["waveform", id],
    staleTime: Infinity,
    queryFn: () => unwrap(api.GET("/api/sessions/{session_id}/waveform", sessionPath(id))),
  });
  useEffect(() => {
    if (!data || !box.current) return;
    const style = getComputedStyle(box.current);
    const colour = (name: string) => style.getPropertyValue(`--${name}`);
    const waves = WaveSurfer.create({
      container: box.current,
      media: audio,
      peaks: [data.learner, data.client],
      duration: data.duration_ms / 1000,
      height: CHANNEL_PX,
      normalize: true,
      dragToSeek: true,
      cursorColor: colour("ink"),
      cursorWidth: 2,
      splitChannels: ["learner", "client"].map((speaker) => ({
        waveColor: colour(speaker),
        progressColor: colour(speaker),
      })),
    });
    return () => waves.destroy();
  }, [data, audio]);
  if (error) return <ErrorMessage error={error} />;
  return <div ref={box} className="debrief-waves" style={{ height: 2 * CHANNEL_PX }} />;
}
