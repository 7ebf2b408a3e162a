import { Link } from "react-router";
import { api, type Schemas, unwrap } from "../../../api/client";
import { Page } from "../../../components/Page";
import { ErrorMessage, Query } from "../../../components/Query";
import { inTask, useChange, useChoices, useCourse, useIdInPath, useTask } from "../data";
import { Facts } from "../Facts";
import { FormDialog } from "../Form";
import { Opener } from "../Opener";
import { count, formatAttempts, formatDue, KINDS, MODES } from "../words";
import type { Rules } from "./RulesForm";
import { Standings } from "./Standings";

export default function Task() {
  const task = useTask(useIdInPath());
  if (task.data) return <Loaded task={task.data} />;
  return (
    <Page title="Task">
      <Query query={task}>{() => null}</Query>
    </Page>
  );
}

function Loaded({ task }: { task: Schemas["TaskView"] }) {
  const { id, course_id, published_at } = task;
  const rules = task.rules as Rules;
  const course = useCourse(course_id).data;
  const choices = useChoices().data;
  const titleIn = (list: Schemas["Choice"][] | undefined, wanted: string) =>
    list && (list.find((choice) => choice.id === wanted)?.title ?? "No longer in the library");
  const publish = useChange(() => unwrap(api.POST("/api/tasks/{task_id}/publish", inTask(id))));
  const release = useChange(() => unwrap(api.POST("/api/tasks/{task_id}/release", inTask(id))));
  const actions = (
    <>
      <Link className="button" to={`/tasks/${id}/rules`}>
        Edit rules
      </Link>
      <Link className="button" to={`/tasks/${id}/learners`}>
        Choose learners
      </Link>
      {!published_at && (
        <button type="button" className="primary" onClick={() => publish.mutate(undefined)}>
          Publish
        </button>
      )}
      {published_at && rules.kind === "assessment" && (
        <Opener label="Release feedback" className="primary">
          {(close) => (
            <FormDialog
              title="Release the feedback?"
              action="Release"
              onClose={close}
              send={() => release.mutateAsync(undefined)}
            >
              <p>Each learner whose mark is signed will see it, with their whole debrief.</p>
              <p>A debrief reveals the case, so wait until nobody has an attempt still to make.</p>
            </FormDialog>
          )}
        </Opener>
      )}
    </>
  );
  return (
    <Page
      title={rules.title}
      intro={<Link to={`/courses/${course_id}`}>{course?.name ?? "The course"}</Link>}
      actions={actions}
    >
      <ErrorMessage error={publish.error} />
      {!published_at && (
        <p className="notice warning">
          This is a draft, which learners cannot see. Give any allowances below, then publish it.
        </p>
      )}
      {(publish.isSuccess || release.data) && (
        <p className="notice good" role="status">
          {release.data
            ? `Released ${count(release.data.attempts, "signed attempt")}.`
            : "Published."}
        </p>
      )}
      <div className="card">
        <Facts
          of={{
            Kind: KINDS[rules.kind],
            Case: titleIn(choices?.cases, rules.persona_id),
            Mode: MODES[rules.mode],
            Rubric: titleIn(choices?.rubrics, rules.rubric_id),
            Opens: formatDue(rules.opens_at),
            Closes: formatDue(rules.closes_at),
            Time: `${rules.minutes ? count(rules.minutes, "minute") : "No limit"}, ${rules.can_pause ? "may pause" : "no pausing"}`,
            Attempts: formatAttempts(rules.attempts, rules.counting),
          }}
        />
      </div>
      <Standings id={id} />
    </Page>
  );
}
