import type { Schemas } from "../../api/client";
import type { Turn } from "../../api/queries";

export type Caption = Schemas["CaptionEvent"];
export type LiveEvent =
  | Schemas["ActivityEvent"]
  | Caption
  | Schemas["TurnEvent"]
  | Schemas["NoticeEvent"]
  | Schemas["EndedEvent"];

export interface Conversation {
  turns: Turn[];
  /** What is being said and is not yet stored, oldest first. */
  captions: Caption[];
  who: Schemas["ActivityEvent"]["who"];
  notice: string | null;
  ended: boolean;
}

/** Turns read from the server after the stream opened. */
export interface Reloaded {
  kind: "reloaded";
  turns: Turn[];
}

export function startFrom(turns: Turn[]): Conversation {
  return { turns, captions: [], who: "nobody", notice: null, ended: false };
}

export function advance(now: Conversation, event: LiveEvent | Reloaded): Conversation {
  switch (event.kind) {
    case "activity":
      return { ...now, who: event.who };
    case "caption":
      return { ...now, captions: withCaption(now.captions, event) };
    case "turn": {
      const { turn } = event;
      const turns = withTurns(now.turns, [turn]);
      // A corrected turn, or an "mm-hm" stored late, is not what the caption is showing.
      const isNew = turns.length > now.turns.length;
      if (!isNew || (turn.speaker === "learner" && turn.backchannel)) return { ...now, turns };
      const captions = now.captions.filter(({ speaker }) => speaker !== turn.speaker);
      const recovered = turn.speaker === "client" && !turn.cut_off;
      return { ...now, turns, captions, notice: recovered ? null : now.notice };
    }
    case "reloaded": {
      const turns = withTurns(now.turns, event.turns);
      return { ...now, turns, captions: turns.length > now.turns.length ? [] : now.captions };
    }
    case "notice":
      return { ...now, notice: event.message };
    case "ended":
      return { ...now, ended: true, who: "nobody", captions: [] };
    default:
      return now;
  }
}

function withCaption(captions: Caption[], caption: Caption): Caption[] {
  const at = captions.findIndex(({ speaker }) => speaker === caption.speaker);
  return (at < 0 ? [...captions, caption] : captions.with(at, caption)).filter(({ text }) => text);
}

function withTurns(known: Turn[], newer: Turn[]): Turn[] {
  const byIndex = new Map([...known, ...newer].map((turn) => [turn.index, turn]));
  return [...byIndex.values()].sort((a, b) => a.index - b.index);
}
