import { ErrorMessage } from "../../components/Query";
import type { TypedTurn as Typed } from "../call/useTypedTurn";

export function TypedTurn({ typed, disabled }: { typed: Typed; disabled: boolean }) {
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        typed.send();
        // In the field, T and the space bar would type.
        event.currentTarget.querySelector("input")?.blur();
      }}
    >
      <ErrorMessage error={typed.error} />
      <input
        aria-label="Type a turn"
        placeholder="Or type, then Enter"
        disabled={disabled}
        value={typed.draft}
        onChange={({ target }) => typed.setDraft(target.value)}
      />
    </form>
  );
}
