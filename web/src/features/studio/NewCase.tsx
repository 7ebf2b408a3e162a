import { useMutation } from "@tanstack/react-query";
import { type FormEvent, useState } from "react";
import { useNavigate } from "react-router";
import { api, unwrap } from "../../api/client";
import { Dialog } from "../../components/Dialog";
import { Field } from "../../components/Field";
import { ErrorMessage } from "../../components/Query";
import { ANONYMITY, addressOf } from "./items";
import { useCreate } from "./useCreate";

const EXAMPLE =
  "Sam is a bus driver of 45. He bets on football most nights. His wife made him come. He has not told her that he spent their savings.";
const SKETCHED =
  "A language model made this draft from your sentences, and can be wrong. Read Facts and Reasons first. Your own words are under Condition, as the history.";
const UNFINISHED =
  "The language model could not finish, so some facts are still in your own words. Reword them under Facts, as the client would say them.";

export function NewCase({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const [text, setText] = useState("");
  const blank = useCreate("case");
  const sketch = useMutation({
    mutationFn: () => unwrap(api.POST("/api/studio/sketch", { body: { text } })),
  });
  const busy = sketch.isPending || blank.isPending;

  function submit(event: FormEvent) {
    event.preventDefault();
    sketch.mutate(undefined, {
      onSuccess: ({ entry, finished }) =>
        navigate(addressOf(entry), { state: { notice: finished ? SKETCHED : UNFINISHED } }),
    });
  }

  return (
    <Dialog title="New case" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <Field
          label="Describe the client in a few sentences"
          hint={`Say one thing in each. What they "have not told" anyone becomes a secret. ${ANONYMITY}`}
        >
          <textarea
            required
            rows={6}
            minLength={10}
            maxLength={2000}
            placeholder={EXAMPLE}
            readOnly={busy}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </Field>
        <ErrorMessage error={sketch.error ?? blank.error} />
        <p className="muted small" role="status">
          {sketch.isPending
            ? "Drafting. This can take a minute. If you leave, the draft will be in the library."
            : "You can also open any case in the library and make a copy of it."}
        </p>
        <div className="row end">
          <button type="button" className="quiet" onClick={onClose}>
            Close
          </button>
          <button type="button" disabled={busy} onClick={() => blank.mutate(null)}>
            Start blank
          </button>
          <button type="submit" className="primary" disabled={busy}>
            Make a draft
          </button>
        </div>
      </form>
    </Dialog>
  );
}
