import { api, type Schemas, unwrap } from "../../../api/client";
import { sessionPath } from "../../../api/queries";
import { Field } from "../../../components/Field";
import { ErrorMessage } from "../../../components/Query";
import { useChange } from "../data";
import { Facts } from "../Facts";
import { type Entries, Form, FormDialog, Options } from "../Form";
import { Opener } from "../Opener";
import { formatMark } from "../words";
import { StatusBadge } from "./StatusBadge";

type Props = { review: Schemas["Review"] };

export function Decisions({ review }: Props) {
  const { result, second_marker, second_total } = review;
  return (
    <section className="card stack">
      <div className="row spread">
        <h2>The mark</h2>
        <span role="status">
          <StatusBadge attempt={result} />
        </span>
      </div>
      {result.void_reason && <p className="notice">{result.void_reason}</p>}
      {result.blind ? (
        <p>The other marks stay hidden from you until you have given your own.</p>
      ) : (
        <Facts
          of={{
            "Mark, out of 100": result.total === null ? "None yet" : formatMark(result.total),
            "Signed by": review.signed_by,
            [`Second mark, by ${second_marker}`]:
              second_marker && (second_total === null ? "Awaited" : formatMark(second_total)),
            "Second marker's comment": review.second_comment,
          }}
        />
      )}
      {(result.blind || ["to_sign", "signed", "released"].includes(result.status)) && (
        <MarkForm key={`${result.total} ${result.blind}`} review={review} />
      )}
      {!result.blind && <OtherSteps review={review} />}
    </section>
  );
}

function MarkForm({ review: { result, comment } }: Props) {
  function send(typed: Entries) {
    const body = { total: typed.number("total") ?? 0, comment: typed.text("comment") };
    const step = result.blind ? "second-mark" : "sign";
    const request = { ...sessionPath(result.session_id), body };
    return unwrap(api.POST(`/api/attempts/{session_id}/${step}`, request));
  }
  const form = (
    <Form action={result.blind ? "Give the second mark" : "Sign the mark"} send={send}>
      <Field label="Your mark">
        <input
          name="total"
          type="number"
          required
          min={0}
          max={100}
          step={0.1}
          defaultValue={result.total ?? ""}
        />
      </Field>
      <Field
        label="Comment"
        hint={
          result.blind
            ? "For the first marker."
            : "The learner reads this. Say why if you change the mark."
        }
      >
        <textarea name="comment" rows={3} maxLength={4000} defaultValue={comment} />
      </Field>
    </Form>
  );
  if (result.blind || result.status === "to_sign") return form;
  return (
    <details>
      <summary>Change the signed mark</summary>
      {form}
    </details>
  );
}

function OtherSteps({ review: { result, colleagues, second_marker } }: Props) {
  const path = sessionPath(result.session_id);
  const step = useChange((take: () => Promise<unknown>) => take());
  const setVoid = (reason: string | null) =>
    unwrap(api.PUT("/api/attempts/{session_id}/void", { ...path, body: { reason } }));
  const ask = (marker_id: string | null) =>
    unwrap(api.PUT("/api/attempts/{session_id}/second-marker", { ...path, body: { marker_id } }));
  const release = () => unwrap(api.POST("/api/attempts/{session_id}/release", path));
  const button = (label: string, take: () => Promise<unknown>, className?: string) => (
    <button type="button" className={className} onClick={() => step.mutate(take)}>
      {label}
    </button>
  );
  const mayAsk = !second_marker && ["to_sign", "signed"].includes(result.status);
  return (
    <>
      {result.problem && (
        <p className="notice warning">The learner asks that this not count: “{result.problem}”</p>
      )}
      <div className="row">
        {result.status === "signed" && button("Release the feedback", release, "primary")}
        {result.status === "second_marking" && button("Withdraw the request", () => ask(null))}
        {mayAsk && colleagues.length > 0 && (
          <Opener label="Ask for a second mark">
            {(close) => (
              <FormDialog
                title="Ask for a blind second mark"
                action="Ask"
                onClose={close}
                send={(typed) => ask(typed.text("marker"))}
              >
                <p>They will see the session but no marks. You sign once both marks are in.</p>
                <Field label="Colleague">
                  <select name="marker">
                    <Options of={colleagues.map(({ id, name }) => ({ id, title: name }))} />
                  </select>
                </Field>
              </FormDialog>
            )}
          </Opener>
        )}
        {(result.problem || result.void_reason) && button("Let it count", () => setVoid(null))}
        {!result.void_reason && (
          <Opener label="Void the attempt" className="quiet danger">
            {(close) => (
              <FormDialog
                title="Void this attempt?"
                action="Void"
                danger
                onClose={close}
                send={(typed) => setVoid(typed.text("reason"))}
              >
                <p>It will not count, and the learner gets the attempt back.</p>
                <Field label="Reason" hint="The learner reads this.">
                  <textarea name="reason" required rows={2} maxLength={2000} />
                </Field>
              </FormDialog>
            )}
          </Opener>
        )}
      </div>
      <ErrorMessage error={step.error} />
    </>
  );
}
