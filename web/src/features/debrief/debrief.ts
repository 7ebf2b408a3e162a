import { queryOptions, useMutation, useQueryClient } from "@tanstack/react-query";
import { createContext, useContext } from "react";
import { api, type Schemas, unwrap } from "../../api/client";
import { sessionPath } from "../../api/queries";
import { formatClock } from "../../components/time";

export type Debrief = Schemas["DebriefView"];
export type Results = Schemas["DebriefResults"];
export type ReplayTurn = Schemas["ReplayTurn"];
export type Label = ReplayTurn["labels"][number];

const NOTES_POLL_MS = 15_000;

export function debriefQuery(id: string, learner: string | null) {
  return queryOptions({
    queryKey: ["debrief", id, learner],
    queryFn: () =>
      unwrap(
        api.GET("/api/sessions/{session_id}/debrief", {
          params: { path: { session_id: id }, query: { learner: learner ?? undefined } },
        }),
      ),
    refetchInterval: ({ state }) => (state.data?.results?.llm_waiting ? NOTES_POLL_MS : false),
  });
}

export function exerciseQuery(id: string) {
  return queryOptions({
    queryKey: ["debrief", id, "exercise"],
    queryFn: () => unwrap(api.GET("/api/sessions/{session_id}/exercise", sessionPath(id))),
  });
}

/** A change to a session, which is done once the debrief shows it. */
export function useChange<T = void>(
  id: string,
  send: (value: T) => Promise<unknown>,
  onDone?: () => void,
) {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: send,
    onSuccess: async () => {
      await queries.invalidateQueries({ queryKey: ["debrief", id] });
      onDone?.();
    },
  });
}

interface Shared {
  debrief: Debrief;
  /** Shows a turn in the replay, and plays from it. A printed report has none. */
  goTo?: (index: number) => void;
}

export const DebriefContext = createContext<Shared | null>(null);

export function useDebrief(): Shared {
  const shared = useContext(DebriefContext);
  if (!shared) throw new Error("This belongs inside a debrief.");
  return shared;
}

/** Where a turn is: its time in the recording, or else its number. */
export function placeOf(debrief: Debrief, index: number): string {
  const turn = debrief.turns[index];
  return debrief.audio_ms && turn?.end_ms ? formatClock(turn.start_ms) : `turn ${index + 1}`;
}

export function formatPoints(points: number): string {
  return String(Math.round(points * 10) / 10).replace("-", "−");
}
