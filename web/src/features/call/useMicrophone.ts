import { useCallback, useEffect, useState } from "react";

export type MicProblem = "insecure" | "denied" | "missing" | "busy";

export interface Microphone {
  /** Null while the browser is asking, and when there is a problem. */
  stream: MediaStream | null;
  problem: MicProblem | null;
  retry: () => void;
}

const PROBLEMS: Record<string, MicProblem> = {
  NotAllowedError: "denied",
  SecurityError: "denied",
  NotFoundError: "missing",
  OverconstrainedError: "missing",
};
const CLOSED = { stream: null, problem: null };

/** Holds the mic open for as long as it is `wanted`. */
export function useMicrophone(wanted = true): Microphone {
  const [state, setState] = useState<Omit<Microphone, "retry">>(CLOSED);
  const [attempt, setAttempt] = useState(0);
  const retry = useCallback(() => setAttempt((count) => count + 1), []);

  useEffect(() => {
    if (!wanted) return;
    let current = true;
    const opening = open().then((opened) => {
      if (current) setState(opened);
      // When a headset is unplugged, the next mic takes over.
      opened.stream?.getTracks()[0]?.addEventListener("ended", retry);
      return opened.stream;
    });
    return () => {
      current = false;
      setState(CLOSED);
      void opening.then((stream) => stream?.getTracks()[0]?.stop());
    };
  }, [wanted, attempt, retry]);

  return { ...state, retry };
}

async function open(): Promise<Omit<Microphone, "retry">> {
  if (!window.isSecureContext) return { stream: null, problem: "insecure" };
  try {
    const audio = { echoCancellation: true, noiseSuppression: true, channelCount: 1 };
    return { stream: await navigator.mediaDevices.getUserMedia({ audio }), problem: null };
  } catch (error) {
    return { stream: null, problem: PROBLEMS[(error as Error).name] ?? "busy" };
  }
}
