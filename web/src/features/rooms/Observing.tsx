import { queryOptions, useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { api, hasStatus, type Schemas, unwrap } from "../../api/client";
import { Page } from "../../components/Page";
import { ErrorMessage } from "../../components/Query";
import type { Caption } from "../call/conversation";
import { useEvents } from "../call/useEvents";
import { MarkDialog } from "./MarkDialog";
import { OwnSeat } from "./OwnSeat";
import type { Line } from "./room";
import { MomentNote, Said } from "./Said";

export const observedQuery = queryOptions({
  queryKey: ["observed"],
  queryFn: () => unwrap(api.GET("/api/observing")),
});

// Someone who has scrolled further back than this is reading, and is left where they are.
const FOLLOWING_PX = 300;

export function Observing({ observed }: { observed: Schemas["Observed"] }) {
  const queries = useQueryClient();
  const { lines, captions, state } = useRoomLines(observed.lines);
  const [marking, setMarking] = useState<Line | null>(null);
  const refresh = () => queries.invalidateQueries({ queryKey: observedQuery.queryKey });
  const unmark = useMutation({
    mutationFn: (moment_id: string) =>
      unwrap(api.DELETE("/api/observing/moments/{moment_id}", { params: { path: { moment_id } } })),
    onSuccess: refresh,
  });
  useKeepToBottom();

  if (state === "ended") {
    return (
      <Page title="The session has ended" narrow>
        <p>Thank you. The moments you marked are on the room's screen for the debrief.</p>
        <a href="/join">Join another room</a>
      </Page>
    );
  }
  return (
    <Page title={`A room with ${observed.client_name}`} narrow>
      <OwnSeat />
      {lines.length + captions.length === 0 && (
        <p className="empty">Captions will appear here when the session begins.</p>
      )}
      <ol className="stack tight" aria-live="polite">
        {lines.map((line) => (
          <Said
            key={line.index}
            line={line}
            action={
              <button type="button" className="small" onClick={() => setMarking(line)}>
                Mark
              </button>
            }
          >
            {observed.moments
              .filter(({ turn }) => turn === line.index)
              .map((moment) => (
                <MomentNote key={moment.id} moment={moment}>
                  <button
                    type="button"
                    className="quiet small"
                    onClick={() => unmark.mutate(moment.id)}
                  >
                    Remove
                  </button>
                </MomentNote>
              ))}
          </Said>
        ))}
      </ol>
      <ol className="stack tight" hidden={captions.length === 0}>
        {captions.map((caption) => {
          const name = caption.speaker === "client" ? observed.client_name : "Counsellor";
          return <Said key={caption.speaker} line={{ ...caption, name, tags: [] }} />;
        })}
      </ol>
      {state === "lost" && (
        <p className="notice warning" role="alert">
          The connection dropped. Reconnecting…
        </p>
      )}
      <ErrorMessage error={unmark.error} />
      {marking && <MarkDialog line={marking} onMarked={refresh} onClose={() => setMarking(null)} />}
    </Page>
  );
}

function useRoomLines(first: Line[]) {
  const queries = useQueryClient();
  const [lines, setLines] = useState(first);
  const [captions, setCaptions] = useState<Caption[]>([]);
  const [state, setState] = useState<"open" | "lost" | "ended">("open");

  function add(newer: Line[]) {
    setLines((known) => {
      const byIndex = new Map([...known, ...newer].map((line) => [line.index, line]));
      return [...byIndex.values()].sort((a, b) => a.index - b.index);
    });
  }

  function reload(now: "open" | "lost") {
    setState((before) => (before === "ended" ? before : now));
    setCaptions([]);
    queries.fetchQuery(observedQuery).then(
      (read) => add(read.lines),
      (error) => hasStatus(error, 404) && setState("ended"),
    );
  }

  const url = state === "ended" ? null : "/api/observing/events";
  useEvents<Caption | Line | Schemas["EndedEvent"]>(url, {
    onOpen: () => reload("open"),
    onLost: () => reload("lost"),
    onEvent: (event) => {
      if (event.kind === "ended") return setState("ended");
      const others = (all: Caption[]) => all.filter(({ speaker }) => speaker !== event.speaker);
      if (event.kind === "caption") {
        return setCaptions((all) => (event.text ? [...others(all), event] : others(all)));
      }
      const corrected = lines.some(({ index }) => index === event.index);
      if (!corrected && !event.backchannel) setCaptions(others);
      add([event]);
    },
  });
  return { lines: lines.filter(({ backchannel }) => !backchannel), captions, state };
}

function useKeepToBottom() {
  const height = useRef(0);
  useEffect(() => {
    const { scrollHeight } = document.documentElement;
    const following = scrollY + innerHeight >= height.current - FOLLOWING_PX;
    if (following && scrollHeight > height.current) scrollTo(0, scrollHeight);
    height.current = scrollHeight;
  });
}
