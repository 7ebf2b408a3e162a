import { api, unwrap } from "../../api/client";
import { sessionPath } from "../../api/queries";
import { Field } from "../../components/Field";
import { formatPoints, useDebrief } from "./debrief";
import { FormDialog } from "./FormDialog";

export interface Adjustable {
  /** Null for the total. */
  dimension: string | null;
  points: number;
  possible: number;
}

export function AdjustDialog({ score, onClose }: { score: Adjustable; onClose: () => void }) {
  const { debrief } = useDebrief();
  const most = formatPoints(score.possible);
  const send = (form: FormData) =>
    unwrap(
      api.POST("/api/sessions/{session_id}/adjustments", {
        ...sessionPath(debrief.id),
        body: {
          learner: debrief.learner.id,
          dimension: score.dimension,
          points: form.get("points") === "" ? null : Number(form.get("points")),
          reason: String(form.get("reason")),
        },
      }),
    );
  return (
    <FormDialog title={score.dimension ?? "The total"} action="Save" send={send} onClose={onClose}>
      <Field label={`Points, out of ${most}`} hint="Leave it empty for the automatic score.">
        <input
          name="points"
          type="number"
          min={0}
          max={most}
          step="any"
          defaultValue={formatPoints(score.points)}
        />
      </Field>
      <Field label="Reason" hint="The learner sees this, beside the original score.">
        <textarea name="reason" required maxLength={2000} rows={3} />
      </Field>
    </FormDialog>
  );
}
