import { api, unwrap } from "../../api/client";
import { sessionPath, useLabels } from "../../api/queries";
import { Field } from "../../components/Field";
import { type Label, type ReplayTurn, useDebrief } from "./debrief";
import { FormDialog } from "./FormDialog";

interface Props {
  turn: ReplayTurn;
  onClose: () => void;
}

function Remark({ label }: { label: string }) {
  return (
    <Field label={label}>
      <textarea name="remark" required maxLength={2000} rows={3} />
    </Field>
  );
}

function LabelOptions({ keep }: { keep: (id: Label) => boolean }) {
  return useLabels()
    .data?.filter((label) => keep(label.id))
    .toSorted((a, b) => a.title.localeCompare(b.title))
    .map((label) => (
      <option key={label.id} value={label.id}>
        {label.title}
      </option>
    ));
}

export function CommentDialog({ turn, onClose }: Props) {
  const { id } = useDebrief().debrief;
  const send = (form: FormData) =>
    unwrap(
      api.POST("/api/sessions/{session_id}/comments", {
        ...sessionPath(id),
        body: { turn: turn.index, text: String(form.get("remark")) },
      }),
    );
  return (
    <FormDialog title="Comment on this moment" action="Save" send={send} onClose={onClose}>
      <blockquote>{turn.text}</blockquote>
      <Remark label="Your comment" />
    </FormDialog>
  );
}

export function DisputeDialog({ turn, onClose }: Props) {
  const { id } = useDebrief().debrief;
  const send = (form: FormData) =>
    unwrap(
      api.POST("/api/sessions/{session_id}/disputes", {
        ...sessionPath(id),
        body: {
          turn: turn.index,
          label: form.get("label") as Label,
          reason: String(form.get("remark")),
        },
      }),
    );
  return (
    <FormDialog title="Dispute a tag" action="Send" send={send} onClose={onClose}>
      <blockquote>{turn.text}</blockquote>
      <Field label="Tag">
        <select name="label">
          <optgroup label="Should not be there">
            <LabelOptions keep={(label) => turn.labels.includes(label)} />
          </optgroup>
          <optgroup label="Is missing">
            <LabelOptions keep={(label) => !turn.labels.includes(label)} />
          </optgroup>
        </select>
      </Field>
      <Remark label="Why" />
    </FormDialog>
  );
}

export function AnswerDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const { debrief } = useDebrief();
  const send = (form: FormData) =>
    unwrap(
      api.PUT("/api/sessions/{session_id}/disputes/{dispute_id}", {
        params: { path: { session_id: debrief.id, dispute_id: id } },
        body: { answer: String(form.get("remark")) },
      }),
    );
  return (
    <FormDialog title="Answer the dispute" action="Send" send={send} onClose={onClose}>
      <Remark label="Why the tags stand" />
    </FormDialog>
  );
}

export function WordsDialog({ turn, onClose }: Props) {
  const { id } = useDebrief().debrief;
  const send = (form: FormData) =>
    unwrap(
      api.PUT("/api/sessions/{session_id}/turns/{turn}/text", {
        params: { path: { session_id: id, turn: turn.index } },
        body: { text: String(form.get("text")) },
      }),
    );
  return (
    <FormDialog title="Correct the words" action="Save" send={send} onClose={onClose}>
      <Field label="What was said" hint="The turn is tagged again, and the score follows.">
        <textarea name="text" required maxLength={4000} rows={4} defaultValue={turn.text} />
      </Field>
    </FormDialog>
  );
}

export function TagsDialog({ turn, onClose }: Props) {
  const { id } = useDebrief().debrief;
  const given = useLabels().data?.filter((label) => turn.labels.includes(label.id));
  const send = (form: FormData) =>
    unwrap(
      api.PATCH("/api/sessions/{session_id}/turns/{turn}/tags", {
        params: { path: { session_id: id, turn: turn.index } },
        body: {
          add: form.get("add") ? { [String(form.get("add"))]: Number(form.get("sentence")) } : {},
          remove: turn.labels.filter((label) => !form.getAll("keep").includes(label)),
        },
      }),
    );
  return (
    <FormDialog title="Correct the tags" action="Save" send={send} onClose={onClose}>
      <blockquote>{turn.text}</blockquote>
      {turn.labels.length > 0 && (
        <fieldset>
          <legend>Keep</legend>
          {given?.map((label) => (
            <label key={label.id}>
              <input type="checkbox" name="keep" value={label.id} defaultChecked />
              {label.title}
            </label>
          ))}
        </fieldset>
      )}
      <Field label="Add">
        <select name="add">
          <option value="">Nothing</option>
          <LabelOptions keep={(label) => !turn.labels.includes(label) || !!turn.uncredited} />
        </select>
      </Field>
      {turn.sentences.length > 1 && (
        <Field label="The sentence that earns it">
          <select name="sentence">
            {Object.entries(turn.sentences).map(([number, sentence]) => (
              <option key={number} value={number}>
                {sentence}
              </option>
            ))}
          </select>
        </Field>
      )}
    </FormDialog>
  );
}
