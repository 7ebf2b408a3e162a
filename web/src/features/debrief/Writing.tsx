import { useState } from "react";
import { api, unwrap } from "../../api/client";
import { useMe } from "../../api/queries";
import { Field } from "../../components/Field";
import { ErrorMessage } from "../../components/Query";
import { useChange, useDebrief } from "./debrief";

const KINDS = {
  formulation: {
    label: "Your formulation",
    hint: "What do you think is going on, what keeps it going, and what did you hear that tells you so? You submit this once, and then see the case and your feedback.",
    action: "Submit formulation",
  },
  reflection: {
    label: "Your reflection",
    hint: "What did you notice in yourself? What will you do differently? An administrator can read this, and so can your teacher if the session was a task.",
    action: "Save reflection",
  },
};

function WritingForm(props: { id: string; kind: keyof typeof KINDS; saved?: string | null }) {
  const { id, kind, saved } = props;
  const [text, setText] = useState(saved ?? "");
  const save = useChange(id, () =>
    unwrap(
      api.PUT("/api/sessions/{session_id}/writings/{kind}", {
        params: { path: { session_id: id, kind } },
        body: { text },
      }),
    ),
  );
  return (
    <form
      className="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate();
      }}
    >
      <Field label={KINDS[kind].label} hint={KINDS[kind].hint}>
        <textarea
          required
          rows={9}
          maxLength={20_000}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      <ErrorMessage error={save.error} />
      <div className="row">
        <button type="submit" className="primary" disabled={save.isPending}>
          {KINDS[kind].action}
        </button>
        <span role="status" className="muted">
          {save.isSuccess && text.trim() === saved && "Saved."}
        </span>
      </div>
    </form>
  );
}

export function FormulationForm({ id }: { id: string }) {
  return <WritingForm id={id} kind="formulation" />;
}

export function Reflection() {
  const { debrief, goTo } = useDebrief();
  const me = useMe();
  if (debrief.learner.id === me.id && goTo) {
    return <WritingForm id={debrief.id} kind="reflection" saved={debrief.reflection} />;
  }
  if (!debrief.reflection) return <p className="empty">There is no reflection to show.</p>;
  return (
    <section className="card stack tight">
      <h2>{debrief.learner.name}’s reflection</h2>
      <p className="debrief-writing">{debrief.reflection}</p>
    </section>
  );
}
