import { useMutation } from "@tanstack/react-query";
import { type FormEvent, useState } from "react";
import { api, type Schemas, unwrap } from "../../api/client";
import { Dialog } from "../../components/Dialog";
import { Field } from "../../components/Field";
import { ErrorMessage } from "../../components/Query";
import { withAdded } from "./draft";
import { useForm } from "./form/context";

export const FEEDBACK = {
  kudos: { button: "Kudos", question: "What was good about it?" },
  critique: { button: "Critique", question: "What was wrong with it?" },
  rewrite: { button: "Rewrite", question: "What should the client have said?" },
};
export type FeedbackKind = keyof typeof FEEDBACK;

interface Props {
  kind: FeedbackKind;
  exchange: Schemas["TrialExchange"];
  onClose: () => void;
}

/** Feedback on a reply becomes a rule, which the author reads and edits before it is kept. */
export function FeedbackDialog({ kind, exchange, onClose }: Props) {
  const { edit } = useForm();
  const [text, setText] = useState(kind === "rewrite" ? exchange.client : "");
  const [rule, setRule] = useState("");
  const propose = useMutation({
    mutationFn: () => {
      const body = { kind, text, counsellor: exchange.counsellor, reply: exchange.client };
      return unwrap(api.POST("/api/studio/principles", { body }));
    },
    onSuccess: ({ principle }) => setRule(principle.rule),
  });
  const proposal = propose.data;

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!proposal) return propose.mutate();
    const principle = { ...proposal.principle, rule };
    const label = "Added the principle, under Limits.";
    edit((draft) => withAdded(draft, ["limits", "principles"], principle), label);
    onClose();
  }

  return (
    <Dialog title={`${FEEDBACK[kind].button} for this reply`} onClose={onClose}>
      <blockquote>{exchange.client}</blockquote>
      <form className="stack" onSubmit={submit}>
        <Field
          label={FEEDBACK[kind].question}
          hint={
            kind === "rewrite" &&
            "The client will say this to any learner who says something similar, so no secrets."
          }
        >
          <textarea
            required
            rows={3}
            maxLength={500}
            value={text}
            onChange={(event) => {
              setText(event.target.value);
              propose.reset();
            }}
          />
        </Field>
        {proposal && (
          <Field
            label="Principle"
            hint={
              proposal.by_model
                ? "A language model worded this, and can miss your point. Edit it until it is right."
                : "The language model could not word a rule, so these are your own words."
            }
          >
            <textarea
              required
              rows={3}
              maxLength={500}
              value={rule}
              onChange={(event) => setRule(event.target.value)}
            />
          </Field>
        )}
        <ErrorMessage error={propose.error} />
        <div className="row end">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="primary" disabled={propose.isPending}>
            {proposal ? "Add the principle" : propose.isPending ? "Thinking…" : "Make a principle"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
