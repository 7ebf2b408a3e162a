import { useState } from "react";
import type { Schemas } from "../../../api/client";
import { Field } from "../../../components/Field";
import { Query } from "../../../components/Query";
import { useChoices } from "../data";
import { Check, type Entries, Form, Options } from "../Form";
import { COUNTING, KINDS, MODES, toLocalInput } from "../words";

export type Rules = Required<Schemas["TaskRules"]>;

interface Props {
  rules: Rules;
  published?: boolean;
  action: string;
  send: (rules: Rules) => Promise<Schemas["TaskView"]>;
  onDone: (task: Schemas["TaskView"]) => void;
  onCancel: () => void;
}

const USUAL_RUBRIC = { skills: "mi", diagnostic: "diagnostic" };
const KIND_HINTS = {
  practice: "Feedback shows as soon as the session ends.",
  assessment: "The case closes for practice, and feedback waits until you release it.",
};

export function RulesForm({ rules, published, send, ...form }: Props) {
  const { kind, mode, persona_id, rubric_id } = rules;
  const [subject, setSubject] = useState({ kind, mode, persona_id, rubric_id });
  const choices = useChoices();
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");

  function choose(name: keyof typeof subject, value: string) {
    const next = { ...subject, [name]: value };
    if (name === "mode" && subject.rubric_id === USUAL_RUBRIC[subject.mode]) {
      next.rubric_id = USUAL_RUBRIC[next.mode];
    }
    setSubject(next);
  }
  const select = (name: keyof typeof subject, of: Parameters<typeof Options>[0]["of"]) => (
    <select
      required
      disabled={published}
      value={subject[name]}
      onChange={(event) => choose(name, event.target.value)}
    >
      {!subject[name] && <option value="">Choose…</option>}
      <Options of={of} />
    </select>
  );
  const submit = (typed: Entries) => {
    const [opens_at, closes_at] = [typed.instant("opens"), typed.instant("closes")];
    if (closes_at <= opens_at) throw new Error("The task must close after it opens.");
    return send({
      ...subject,
      title: typed.text("title"),
      instructions: typed.text("instructions"),
      opens_at,
      closes_at,
      minutes: typed.number("minutes"),
      attempts: typed.number("attempts"),
      counting: typed.text<Rules["counting"]>("counting"),
      can_pause: typed.checked("can_pause"),
      live_tags: typed.checked("live_tags"),
    });
  };

  return (
    <Query query={choices}>
      {({ cases, rubrics }) => (
        <Form {...form} send={submit}>
          <section className="card stack">
            <h2>What</h2>
            <Field label="Title">
              <input name="title" required maxLength={200} defaultValue={rules.title} />
            </Field>
            {published && <p className="notice">The kind, case, mode and rubric are now fixed.</p>}
            <Field label="Kind" hint={KIND_HINTS[subject.kind]}>
              {select("kind", KINDS)}
            </Field>
            <Field label="Case">{select("persona_id", cases)}</Field>
            <Field label="Mode">{select("mode", MODES)}</Field>
            <Field label="Rubric">{select("rubric_id", rubrics)}</Field>
            <Field label="Instructions" hint="Learners read these before they start.">
              <textarea
                name="instructions"
                rows={3}
                maxLength={10000}
                defaultValue={rules.instructions}
              />
            </Field>
          </section>
          <section className="card stack">
            <h2>When</h2>
            <div className="teaching-fields">
              <Field label="Opens">
                <input
                  name="opens"
                  type="datetime-local"
                  required
                  defaultValue={toLocalInput(rules.opens_at)}
                />
              </Field>
              <Field label="Closes">
                <input
                  name="closes"
                  type="datetime-local"
                  required
                  defaultValue={toLocalInput(rules.closes_at)}
                />
              </Field>
            </div>
            <p className="muted small">
              In your time zone, {zone}. Each learner sees the same moments in their own.
            </p>
          </section>
          <section className="card stack">
            <h2>How</h2>
            <div className="teaching-fields compact">
              <Field label="Minutes" hint="Empty for no limit.">
                <input
                  name="minutes"
                  type="number"
                  min={1}
                  max={180}
                  defaultValue={rules.minutes ?? ""}
                />
              </Field>
              <Field label="Attempts" hint="Empty for no limit.">
                <input
                  name="attempts"
                  type="number"
                  min={1}
                  max={100}
                  defaultValue={rules.attempts ?? ""}
                />
              </Field>
              <Field label="Which one counts">
                <select name="counting" defaultValue={rules.counting}>
                  <Options of={COUNTING} />
                </select>
              </Field>
            </div>
            <div>
              <Check name="can_pause" on={rules.can_pause}>
                Learners may pause, which stops the clock
              </Check>
              <Check name="live_tags" on={rules.live_tags}>
                Show skill tags during the session
              </Check>
            </div>
          </section>
        </Form>
      )}
    </Query>
  );
}
