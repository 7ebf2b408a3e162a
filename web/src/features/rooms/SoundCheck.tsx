import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { api, unwrap } from "../../api/client";
import { sessionPath } from "../../api/queries";
import { ErrorMessage } from "../../components/Query";
import { judge, measure, type Step } from "./echo";

const PROMPTS: Record<Step, string> = {
  quiet: "Quiet, please. Listening to the room…",
  client: "Stay quiet while the client speaks…",
  learner: "Now, from the chair, say: “Tell me what has been on your mind, and take your time.”",
};

interface Props {
  sessionId: string;
  pushToTalk: boolean;
  onPushToTalk: () => void;
}

export function SoundCheck({ sessionId, pushToTalk, onPushToTalk }: Props) {
  const [step, setStep] = useState<Step>("quiet");
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  const check = useMutation({
    mutationFn: async () => {
      setStep("quiet");
      running.current = new AbortController();
      const { signal } = running.current;
      const request = { ...sessionPath(sessionId), parseAs: "arrayBuffer" } as const;
      const line = await unwrap(api.GET("/api/rooms/{session_id}/sound-check", request));
      return judge(await measure(line as ArrayBuffer, setStep, signal));
    },
  });
  const verdict = check.data;
  return (
    <>
      <div role="status">
        {check.isPending && <p className="notice large">{PROMPTS[step]}</p>}
        {verdict && (
          <div className={`notice stack tight ${verdict.good ? "good" : "warning"}`}>
            <strong>{verdict.title}</strong>
            <p>{verdict.advice}</p>
            {verdict.offerPushToTalk && !pushToTalk && (
              <button type="button" className="small" onClick={onPushToTalk}>
                Use push-to-talk instead
              </button>
            )}
          </div>
        )}
        {!verdict && !check.isPending && (
          <p className="muted">
            Set the loudspeaker as loud as the class needs, and seat someone in the chair. The check
            takes ten seconds and records nothing.
          </p>
        )}
      </div>
      <ErrorMessage error={check.error} />
      <button type="button" disabled={check.isPending} onClick={() => check.mutate()}>
        {verdict ? "Check again" : "Check the sound"}
      </button>
    </>
  );
}
