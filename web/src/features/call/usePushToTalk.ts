import { useEffect, useEffectEvent } from "react";

/** Reports the space key going down and up, except where space types or works a control. */
export function usePushToTalk(enabled: boolean, onTalking: (talking: boolean) => void): void {
  const report = useEffectEvent(onTalking);
  useEffect(() => {
    if (!enabled) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let down = false;
    const press = (event: KeyboardEvent) => {
      if (event.code !== "Space" || needsSpace(event.target)) return;
      event.preventDefault();
      if (!down) report(true);
      down = true;
    };
    const release = () => {
      if (down) report(false);
      down = false;
    };
    addEventListener("keydown", press, options);
    addEventListener(
      "keyup",
      (event) => {
        if (event.code !== "Space" || !down) return;
        event.preventDefault();
        release();
      },
      options,
    );
    addEventListener("blur", release, options);
    return () => {
      listening.abort();
      release();
    };
  }, [enabled]);
}

/** Buttons do not count: Enter works them, and space on a focused Stop would end the session. */
function needsSpace(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input, textarea, select");
}
