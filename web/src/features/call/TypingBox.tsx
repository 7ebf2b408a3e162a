import { useEffect, useRef } from "react";
import type { TypedTurn } from "./useTypedTurn";

interface Props {
  name: string;
  typed: TypedTurn;
  disabled: boolean;
}

export function TypingBox({ name, typed, disabled }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.focus(), []);
  return (
    <form
      className="call-typing"
      onSubmit={(event) => {
        event.preventDefault();
        typed.send();
      }}
    >
      <textarea
        ref={box}
        rows={2}
        aria-label={`What you say to ${name}`}
        placeholder={`What would you say to ${name}?`}
        disabled={disabled}
        value={typed.draft}
        onChange={(event) => typed.setDraft(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          typed.send();
        }}
      />
      <button type="submit" className="primary" disabled={disabled || !typed.canSend}>
        Send
      </button>
    </form>
  );
}
