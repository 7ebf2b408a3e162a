import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, unwrap } from "../../api/client";
import { sessionPath, type Turn } from "../../api/queries";

export type TypedTurn = ReturnType<typeof useTypedTurn>;

export function useTypedTurn(sessionId: string, turns: Turn[]) {
  const [draft, setDraft] = useState("");
  const typedCount = turns.filter((turn) => turn.speaker === "learner" && turn.typed).length;
  const sending = useMutation({
    mutationFn: ({ text }: { text: string; typedCount: number }) =>
      unwrap(
        api.POST("/api/sessions/{session_id}/turns", { ...sessionPath(sessionId), body: { text } }),
      ),
    onError: (_, { text }) => setDraft((since) => `${text} ${since}`.trim()),
  });
  const canSend = !sending.isPending && draft.trim() !== "";
  return {
    draft,
    setDraft,
    canSend,
    error: sending.error,
    /** Sent, and not yet among the turns. */
    unstored:
      sending.isPending && sending.variables.typedCount === typedCount
        ? sending.variables.text
        : null,
    send() {
      if (!canSend) return;
      sending.mutate({ text: draft.trim(), typedCount });
      setDraft("");
    },
  };
}
