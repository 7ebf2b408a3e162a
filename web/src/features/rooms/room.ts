import { queryOptions, useMutation, useQueryClient } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "../../api/client";
import { sessionPath } from "../../api/queries";

export type Room = Schemas["RoomView"];
export type Seat = Schemas["SeatView"];
export type Line = Schemas["RoomLine"];
export type Moment = Schemas["ObserverMoment"];

// Learners take and give up seats from their phones.
const REFRESH_MS = 2000;

export function roomQuery(id: string) {
  return queryOptions({
    queryKey: ["room", id],
    queryFn: () => unwrap(api.GET("/api/rooms/{session_id}", sessionPath(id))),
    refetchInterval: ({ state }) => (state.data?.session.ended_at === null ? REFRESH_MS : false),
  });
}

export function joinCodeQuery(id: string) {
  return queryOptions({
    queryKey: ["join-code", id],
    queryFn: () => unwrap(api.GET("/api/rooms/{session_id}/code", sessionPath(id))),
  });
}

/** A change to the room, which stays pending until the page shows its result. */
export function useRoomChange<T = void>(room: Room, change: (value: T) => Promise<unknown>) {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: change,
    onSettled: () => queries.invalidateQueries({ queryKey: roomQuery(room.session.id).queryKey }),
  });
}

export function seatPath(room: Room, seat: Seat) {
  return { params: { path: { session_id: room.session.id, learner_id: seat.learner_id } } };
}

export function setConsent(room: Room, seat: Seat, agreed: boolean) {
  const request = { ...seatPath(room, seat), body: { agreed } };
  return unwrap(api.PUT("/api/rooms/{session_id}/seats/{learner_id}/consent", request));
}

export function countOf(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** How a client's line is said, for someone who cannot hear it. */
export function mannerOf(said: { emotion: string; tone: string } | null | undefined): string {
  const words = [said?.emotion, said?.tone];
  return words.filter((word) => word && word !== "neutral" && word !== "plain").join(", ");
}
