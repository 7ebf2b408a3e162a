import { useEffect, useState } from "react";
import { type Controls, DEFAULT_CONTROLS } from "./useCall";

/** The learner's controls, which outlast a reload of the page. */
export function useControls(sessionId: string): [Controls, (change: Partial<Controls>) => void] {
  const key = `controls:${sessionId}`;
  const [controls, setControls] = useState(() => ({ ...DEFAULT_CONTROLS, ...stored(key) }));
  useEffect(() => {
    try {
      const { muted, patience_ms, push_to_talk } = controls;
      sessionStorage.setItem(key, JSON.stringify({ muted, patience_ms, push_to_talk }));
    } catch {
      // A browser that blocks storage still holds the call.
    }
  }, [key, controls]);
  return [controls, (change) => setControls((now) => ({ ...now, ...change }))];
}

function stored(key: string): Partial<Controls> {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}
