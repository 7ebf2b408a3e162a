import { useEffect, useEffectEvent } from "react";

const RETRY_MS = 1500;

interface Handlers<T> {
  onEvent: (event: T) => void;
  /** Events may have been missed: reload what they describe. */
  onOpen?: () => void;
  onLost?: () => void;
}

/** Follows a stream of server-sent JSON events. A null address follows nothing. */
export function useEvents<T>(url: string | null, handlers: Handlers<T>): void {
  const onEvent = useEffectEvent((event: T) => handlers.onEvent(event));
  const onOpen = useEffectEvent(() => handlers.onOpen?.());
  const onLost = useEffectEvent(() => handlers.onLost?.());
  useEffect(() => {
    if (!url) return;
    let source: EventSource;
    let timer: number | undefined;
    const follow = () => {
      source = new EventSource(url);
      source.onopen = () => onOpen();
      source.onmessage = ({ data }) => onEvent(JSON.parse(data));
      // The browser's own retry stops for good at the first error status, such as a proxy's 502.
      source.onerror = () => {
        source.close();
        onLost();
        timer = setTimeout(follow, RETRY_MS);
      };
    };
    follow();
    return () => {
      clearTimeout(timer);
      source.close();
    };
  }, [url]);
}
