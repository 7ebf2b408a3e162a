import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, unwrap } from "../../api/client";
import { Dialog } from "../../components/Dialog";
import { Field } from "../../components/Field";
import { ErrorMessage } from "../../components/Query";
import type { Line, Moment } from "./room";
import { MOMENT_KINDS } from "./Said";

interface Props {
  line: Line;
  onMarked: () => Promise<void>;
  onClose: () => void;
}

export function MarkDialog({ line, onMarked, onClose }: Props) {
  const [note, setNote] = useState("");
  const [kind, setKind] = useState<Moment["kind"]>("worked");
  const mark = useMutation({
    mutationFn: () =>
      unwrap(api.POST("/api/observing/moments", { body: { turn: line.index, kind, note } })),
    onSuccess: () => onMarked().then(onClose),
  });
  return (
    <Dialog title="Mark this moment" onClose={onClose}>
      <blockquote>{line.text}</blockquote>
      <fieldset>
        <legend className="visually-hidden">What kind of moment</legend>
        {Object.entries(MOMENT_KINDS).map(([each, { title }]) => (
          <label key={each}>
            <input
              type="radio"
              name="kind"
              checked={each === kind}
              onChange={() => setKind(each as Moment["kind"])}
            />
            {title}
          </label>
        ))}
      </fieldset>
      <Field label="Note" hint="Optional. The class will read it.">
        <textarea maxLength={280} value={note} onChange={({ target }) => setNote(target.value)} />
      </Field>
      <ErrorMessage error={mark.error} />
      <div className="row end">
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <button
          type="button"
          className="primary"
          disabled={mark.isPending}
          onClick={() => mark.mutate()}
        >
          Save
        </button>
      </div>
    </Dialog>
  );
}
