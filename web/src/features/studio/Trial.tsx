import { useMutation } from "@tanstack/react-query";
import { type FormEvent, useEffect, useRef, useState } from "react";
import { api, type Schemas, unwrap } from "../../api/client";
import { Field } from "../../components/Field";
import { ErrorMessage } from "../../components/Query";
import { SkillChip } from "../../components/SkillChip";
import { STAGES, type Stage } from "../../components/StageIndicator";
import { FEEDBACK, FeedbackDialog, type FeedbackKind } from "./FeedbackDialog";
import { useForm } from "./form/context";
import { PlayButton } from "./PlayButton";

type Exchange = Schemas["TrialExchange"];

export function Trial() {
  const { item, autosave } = useForm();
  const [exchanges, setExchanges] = useState<Exchange[]>([]);
  const [stage, setStage] = useState<Stage | "">("");
  const [text, setText] = useState("");
  const form = useRef<HTMLFormElement>(null);
  const started = exchanges.length > 0;
  const last = exchanges.at(-1);

  const step = useMutation({
    mutationFn: async (body: Schemas["TrialTurn"] | null) => {
      await autosave.flush();
      const params = { path: { item_id: item.id } };
      return unwrap(
        body
          ? api.POST("/api/studio/trials/{item_id}/turns", { params, body })
          : api.POST("/api/studio/trials/{item_id}", { params, body: { stage: stage || null } }),
      );
    },
    onSuccess: (all, body) => {
      setExchanges(all);
      setText((typed) => (typed === body?.text ? "" : typed));
    },
  });

  useEffect(() => {
    if (last) form.current?.scrollIntoView({ block: "nearest" });
  }, [last]);
  useEffect(() => {
    if (!started) return;
    const params = { path: { item_id: item.id } };
    // Should this not arrive, the server ends the trial once it has been idle.
    return () => void api.DELETE("/api/studio/trials/{item_id}", { params }).catch(() => {});
  }, [started, item.id]);

  function send(event: FormEvent) {
    event.preventDefault();
    if (text.trim() && !step.isPending) step.mutate({ text, instead: false });
  }

  return (
    <div className="stack">
      {!started && (
        <p className="muted">
          Talk to this client as a learner would, on the same models, and see why they answer as
          they do. Nothing is recorded.
        </p>
      )}
      <div className="stack" role="log" aria-label="Trial conversation" hidden={!started}>
        {[...exchanges.entries()].map(([turn, exchange]) => (
          <ExchangeView key={turn} exchange={exchange} latest={exchange === last} />
        ))}
      </div>
      {last && (
        <form ref={form} className="stack tight" onSubmit={send}>
          <Field label="You say">
            <input maxLength={4000} value={text} onChange={(e) => setText(e.target.value)} />
          </Field>
          <div className="row">
            <button type="submit" className="primary" disabled={step.isPending}>
              Send
            </button>
            {last.counsellor && (
              <button
                type="button"
                disabled={step.isPending}
                onClick={() => step.mutate({ text: last.counsellor, instead: true })}
              >
                Answer again
              </button>
            )}
            <span className="muted small" role="status">
              {step.isPending && "Thinking…"}
            </span>
          </div>
        </form>
      )}
      <ErrorMessage error={step.error} />
      <div className="row">
        <Field label="Start from">
          <select value={stage} onChange={(event) => setStage(event.target.value as Stage)}>
            <option value="">The beginning</option>
            {Object.entries(STAGES).map(([id, { title }]) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </Field>
        <button type="button" disabled={step.isPending} onClick={() => step.mutate(null)}>
          {started ? "Start again" : "Start a trial"}
        </button>
      </div>
    </div>
  );
}

function ExchangeView({ exchange, latest }: { exchange: Exchange; latest: boolean }) {
  const { item } = useForm();
  const [feedback, setFeedback] = useState<FeedbackKind>();
  const { counsellor, labels, client, emotion, tone, stage, openness, why } = exchange;
  return (
    <div className="stack tight">
      {counsellor && (
        <div className="studio-said learner stack tight">
          <p>
            <span className="visually-hidden">You: </span>
            {counsellor}
          </p>
          <p className="row" hidden={!labels.length}>
            {labels.map((id) => (
              <SkillChip key={id} id={id} />
            ))}
          </p>
        </div>
      )}
      <div className="studio-said client stack tight">
        <p>
          <span className="visually-hidden">Client: </span>
          {client}
        </p>
        <details className="small" open={latest}>
          <summary>Why this answer</summary>
          <ul>
            {[...new Set(why)].map((reason) => (
              <li key={reason}>{reason}</li>
            ))}
            <li>
              {STAGES[stage].title}, {Math.round(openness * 100)}% open, and sounding {emotion}.
            </li>
          </ul>
        </details>
        <div className="studio-verdicts">
          <PlayButton className="quiet small" text={client} emotion={emotion} tone={tone}>
            Play
          </PlayButton>
          {counsellor &&
            !item.shipped &&
            Object.entries(FEEDBACK).map(([kind, { button }]) => (
              <button
                key={kind}
                type="button"
                className="quiet small"
                onClick={() => setFeedback(kind as FeedbackKind)}
              >
                {button}
              </button>
            ))}
        </div>
      </div>
      {feedback && (
        <FeedbackDialog
          kind={feedback}
          exchange={exchange}
          onClose={() => setFeedback(undefined)}
        />
      )}
    </div>
  );
}
