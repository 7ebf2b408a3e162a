import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { api, type Schemas, unwrap } from "../../api/client";
import { ErrorMessage } from "../../components/Query";
import { valueAt } from "./draft";
import { useForm } from "./form/context";

type Sample = Schemas["VoiceSample"];

interface Props extends Partial<Pick<Sample, "emotion" | "tone">> {
  text: string;
  className?: string;
  children: ReactNode;
}

/** Says a line in the draft's voice. */
export function PlayButton({ text, emotion, tone, className, children }: Props) {
  const { draft } = useForm();
  const [audio] = useState(() => new Audio());
  useEffect(
    () => () => {
      audio.pause();
      URL.revokeObjectURL(audio.src);
    },
    [audio],
  );
  const play = useMutation({
    mutationFn: async () => {
      const voice = valueAt(draft, ["person", "voice"]);
      const body = { text: text.slice(0, 500), emotion, tone, voice } as Sample;
      const sound = await unwrap(api.POST("/api/studio/voice", { body, parseAs: "blob" }));
      URL.revokeObjectURL(audio.src);
      audio.src = URL.createObjectURL(sound);
      await audio.play();
    },
  });
  return (
    <>
      <button
        type="button"
        className={className}
        aria-busy={play.isPending}
        onClick={() => play.isPending || play.mutate()}
      >
        {children}
      </button>
      <ErrorMessage error={play.error} />
    </>
  );
}
