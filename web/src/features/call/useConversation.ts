import { useQueryClient } from "@tanstack/react-query";
import { useReducer, useRef } from "react";
import { type Session, sessionQuery } from "../../api/queries";
import { advance, type Conversation, type LiveEvent, startFrom } from "./conversation";
import { useEvents } from "./useEvents";

/** The session as it unfolds. Key the component by the session's id. */
export function useConversation(session: Session): Conversation {
  const queries = useQueryClient();
  const [conversation, dispatch] = useReducer(advance, session.turns, startFrom);
  const announced = useRef(new Set<number>());
  const ended = conversation.ended || session.ended_at !== null;

  async function reload() {
    announced.current.clear();
    // A failure needs no message: the stream fails with it, and its next try reloads again.
    const read = await queries.fetchQuery(sessionQuery(session.id)).catch(() => null);
    // A turn announced while the request was out is at least as new as the answer's copy.
    const turns = read?.turns.filter(({ index }) => !announced.current.has(index)) ?? [];
    dispatch({ kind: "reloaded", turns });
  }

  useEvents<LiveEvent>(ended ? null : `/api/sessions/${session.id}/events`, {
    onOpen: reload,
    onLost: reload,
    onEvent: (event) => {
      if (event.kind === "turn") announced.current.add(event.turn.index);
      dispatch(event);
    },
  });
  return { ...conversation, ended };
}
