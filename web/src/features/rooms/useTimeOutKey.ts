import { useEffect, useEffectEvent } from "react";

/** T, except while typing or in a dialog. */
export function useTimeOutKey(onPress: () => void): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    const elsewhere = event.target instanceof Element && event.target.closest("input, dialog");
    if (event.key.toLowerCase() === "t" && !event.repeat && !modified && !elsewhere) onPress();
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => press(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
