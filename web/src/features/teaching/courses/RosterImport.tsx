import { useMutation } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "../../../api/client";
import { Dialog } from "../../../components/Dialog";
import { Field } from "../../../components/Field";
import { ErrorMessage, Loading } from "../../../components/Query";
import { Form } from "../Form";
import { Paged, Table, usePaging } from "../Table";
import { count } from "../words";

const MAX_BYTES = 5_000_000;
const CHANGES = {
  new: "New account",
  enrolled: "Joins the course",
  updated: "Updated",
  unchanged: "No change",
};

export function RosterImport({ id, onClose }: { id: string; onClose: () => void }) {
  const upload = (content: ArrayBuffer, apply: boolean) =>
    unwrap(
      api.POST("/api/courses/{course_id}/roster", {
        params: { path: { course_id: id }, query: { apply } },
        headers: { "Content-Type": "application/octet-stream" },
        body: "",
        bodySerializer: () => content,
      }),
    );
  const preview = useMutation({
    mutationFn: async (file: File) => {
      if (file.size > MAX_BYTES)
        throw new Error("The file is over 5 MB. Remove its grade columns.");
      // Read once, so that what is imported is what was previewed.
      const content = await file.arrayBuffer();
      return { content, outcome: await upload(content, false) };
    },
  });
  const { data } = preview;
  const changes = data?.outcome.lines.filter((line) => line.change !== "unchanged").length ?? 0;
  const faulty = Boolean(data?.outcome.problems.length);
  return (
    <Dialog title="Import a roster" onClose={onClose}>
      <Field
        label="Roster file"
        hint="CSV or XLSX, as Canvas, Moodle or Blackboard exports it. You will see a preview first."
      >
        <input
          type="file"
          accept=".csv,.tsv,.txt,.xls,.xlsx"
          // Without this, choosing the same file again after mending it would do nothing.
          onClick={(event) => Object.assign(event.currentTarget, { value: "" })}
          onChange={({ target }) => target.files?.[0] && preview.mutate(target.files[0])}
        />
      </Field>
      {preview.isPending && <Loading />}
      <ErrorMessage error={preview.error} />
      {data && <Preview outcome={data.outcome} />}
      {data && !faulty && !changes && (
        <p className="notice">The course already matches this file.</p>
      )}
      {data && !faulty && changes ? (
        <Form
          action={`Import ${count(changes, "learner")}`}
          send={() => upload(data.content, true)}
          onDone={onClose}
          onCancel={onClose}
        />
      ) : (
        <button type="button" onClick={onClose}>
          Close
        </button>
      )}
    </Dialog>
  );
}

function Preview({ outcome: { lines, problems, notes } }: { outcome: Schemas["RosterOutcome"] }) {
  const paging = usePaging(6);
  const list = (texts: string[]) => texts.map((text) => <li key={text}>{text}</li>);
  if (problems.length) {
    return (
      <div className="notice danger" role="alert">
        <p>Nothing can be imported until these rows are put right:</p>
        <ul>{list(problems)}</ul>
      </div>
    );
  }
  return (
    <>
      {notes.length > 0 && <ul className="notice warning plain">{list(notes)}</ul>}
      <Paged paging={paging} rows={lines.slice(paging.query.offset)} empty="No learners.">
        {(rows) => (
          <Table label="Preview" headings={["Name", "Group", "What happens"]}>
            {rows.map((line) => (
              <tr key={line.row}>
                <th scope="row">
                  {line.name}
                  <span className="muted small">{line.login}</span>
                </th>
                <td>{line.group || "–"}</td>
                <td>{CHANGES[line.change]}</td>
              </tr>
            ))}
          </Table>
        )}
      </Paged>
    </>
  );
}
