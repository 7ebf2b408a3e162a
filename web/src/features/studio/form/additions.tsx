import { useMutation, useQuery } from "@tanstack/react-query";
import { type ComponentType, useState } from "react";
import { Link } from "react-router";
import { api, type Schemas, unwrap } from "../../../api/client";
import { Dialog } from "../../../components/Dialog";
import { Field } from "../../../components/Field";
import { ErrorMessage, Query } from "../../../components/Query";
import { listOf, type Path, textOf, valueAt, withAdded, withValue } from "../draft";
import { asBody, FileButton } from "../FileButton";
import { ANONYMITY } from "../items";
import { PlayButton } from "../PlayButton";
import { type ControlProps, useForm, useValue } from "./context";
import { Single } from "./Frame";

interface Props {
  path: Path;
}

const ADDITIONS: Record<string, ComponentType<Props>> = {
  "person.voice": VoiceSample,
  "speech.excerpts": TranscriptImport,
  knowledge: LibraryNotes,
  dimensions: WeightTotal,
};

/** What some fields have beside their ordinary controls. */
export function Addition({ path }: Props) {
  const Extra = ADDITIONS[path.join(".")];
  return Extra ? <Extra path={path} /> : null;
}

const SAMPLE_EMOTIONS = ["neutral", "sad", "angry", "anxious", "tired", "hopeful"] as const;

function VoiceSample() {
  const { draft } = useForm();
  const [emotion, setEmotion] = useState<Schemas["VoiceSample"]["emotion"]>("neutral");
  const opening = textOf(valueAt(draft, ["speech", "openings", 0])).trim();
  return (
    <div className="row">
      <Field label="Hear it sounding">
        <select value={emotion} onChange={(e) => setEmotion(e.target.value as typeof emotion)}>
          {SAMPLE_EMOTIONS.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Field>
      <PlayButton text={opening || "I'm not really sure where to start."} emotion={emotion}>
        Play the voice
      </PlayButton>
    </div>
  );
}

interface PickerProps<T> extends Props {
  entries: T[];
  lines: (entry: T) => [string, string];
}

/** Offers entries one by one, to be added to a list. */
function Picker<T>({ path, entries, lines }: PickerProps<T>) {
  const { draft, edit } = useForm();
  const present = listOf(valueAt(draft, path)).map((entry) => lines(entry as T).join());
  const offered = new Map(entries.map((entry) => [lines(entry).join(), entry]));
  return (
    <ul className="stack">
      {[...offered].map(([key, entry]) => (
        <li key={key} className="studio-offer">
          <p>
            <span className="muted small studio-block">{lines(entry)[0]}</span>
            {lines(entry)[1]}
          </p>
          <button
            type="button"
            className="small"
            disabled={present.includes(key)}
            onClick={() => edit((draft) => withAdded(draft, path, entry))}
          >
            {present.includes(key) ? "Added" : "Add"}
          </button>
        </li>
      ))}
    </ul>
  );
}

function TranscriptImport({ path }: Props) {
  const { autosave } = useForm();
  const read = useMutation({
    mutationFn: async (file: File) => {
      const params = { path: { item_id: (await autosave.flush()).id }, query: { name: file.name } };
      return unwrap(api.POST("/api/studio/cases/{item_id}/excerpts", { params, ...asBody(file) }));
    },
  });
  return (
    <>
      <FileButton
        label="Pick from a transcript"
        accept=".txt,.md,.jsonl"
        busy={read.isPending}
        onFile={read.mutate}
      />
      <ErrorMessage error={read.error} />
      {read.data && (
        <Dialog title="Pick exchanges" onClose={read.reset}>
          <p className="notice">
            Only what you add is kept, and exchanges that give a secret away are not offered.{" "}
            {ANONYMITY}
          </p>
          <button type="button" className="primary" onClick={read.reset}>
            Done
          </button>
          <Picker path={path} entries={read.data} lines={(x) => [x.counsellor, x.client]} />
        </Dialog>
      )}
    </>
  );
}

function LibraryNotes({ path }: Props) {
  const [open, setOpen] = useState(false);
  const notes = useQuery({
    queryKey: ["knowledge-notes"],
    enabled: open,
    queryFn: () => unwrap(api.GET("/api/knowledge-notes")),
  });
  const empty = (
    <>
      No <Link to="/library/note">knowledge notes</Link> are published yet.
    </>
  );
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Pick from the library
      </button>
      {open && (
        <Dialog title="Pick notes" onClose={() => setOpen(false)}>
          <Query query={notes} empty={empty}>
            {(list) => <Picker path={path} entries={list} lines={(x) => [x.title, x.text]} />}
          </Query>
          <button type="button" className="primary" onClick={() => setOpen(false)}>
            Done
          </button>
        </Dialog>
      )}
    </>
  );
}

function WeightTotal({ path }: Props) {
  const { draft, edit } = useForm();
  const weights = listOf(valueAt(draft, path)).map((x) => Number(valueAt(x, ["weight"])) || 0);
  const sum = (list: number[]) => Number(list.reduce((a, b) => a + b, 0).toFixed(2));
  const total = sum(weights);

  function scale() {
    // Rounding the running total makes the rounded parts add up.
    const upTo = (count: number) => Math.round((sum(weights.slice(0, count)) * 100) / total);
    const reweigh = (d: typeof draft, at: number) =>
      withValue(d, [...path, at, "weight"], upTo(at + 1) - upTo(at));
    edit((draft) => [...weights.keys()].reduce(reweigh, draft), "Scaled the weights.");
  }

  return (
    <>
      <span className={total === 100 ? "badge good" : "badge danger"} role="status">
        Weights total {total} of 100
      </span>
      {total > 0 && total !== 100 && (
        <button type="button" className="quiet small" onClick={scale}>
          Scale them to 100
        </button>
      )}
    </>
  );
}

/** The prompt follows the other fields until the author edits it. */
export function Prompt(props: ControlProps) {
  const { item, edit } = useForm();
  const [value, set] = useValue(props);
  // Emptying the box to start afresh must not bring the drafted prompt back mid-edit.
  const [typing, setTyping] = useState(false);
  const own = textOf(value);

  function reset() {
    setTyping(false);
    edit((draft) => withValue(draft, props.path, ""), "The prompt follows the case again.");
  }

  return (
    <div className="stack">
      <Single {...props}>
        <textarea
          value={own || typing ? own : item.prompt}
          onChange={(event) => {
            setTyping(true);
            set(event.target.value);
          }}
        />
      </Single>
      <p className="muted small">
        {own
          ? "You have edited this, so changes to the person, their manner and their limits no longer reach it."
          : "This is drafted from the person, their manner and their limits, and follows them as they change."}
      </p>
      {own && !item.shipped && (
        <button type="button" onClick={reset}>
          Go back to the drafted prompt
        </button>
      )}
    </div>
  );
}
