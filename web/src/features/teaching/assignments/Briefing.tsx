import { Link, useNavigate } from "react-router";
import { api, type Schemas, unwrap } from "../../../api/client";
import { Field } from "../../../components/Field";
import { Page } from "../../../components/Page";
import { Query } from "../../../components/Query";
import { STAGES } from "../../../components/StageIndicator";
import { formatDateTime } from "../../../components/time";
import { inTask, reportProblem, useBriefing, useIdInPath } from "../data";
import { Facts } from "../Facts";
import { Form, FormDialog } from "../Form";
import { Opener } from "../Opener";
import { COUNTING, count, formatDue, formatMark, KINDS } from "../words";

type Props = { briefing: Schemas["Briefing"] };

export default function Briefing() {
  const id = useIdInPath();
  const navigate = useNavigate();
  const briefing = useBriefing(id);
  const task = briefing.data?.assignment;
  const running = task?.state === "in_progress";
  return (
    <Page
      title={task?.title ?? "Task"}
      intro={task && `${task.course} · ${KINDS[task.kind]}`}
      narrow
    >
      <Query query={briefing}>
        {(found) => (
          <>
            <Attempts briefing={found} />
            {found.instructions && <p className="teaching-prose">{found.instructions}</p>}
            <Client briefing={found} />
            <Rules briefing={found} />
            {task?.cannot_start && !running ? (
              <p className="notice">{task.cannot_start}</p>
            ) : (
              <Form
                action={running ? "Go back to your session" : "Start"}
                send={async () => {
                  const started = await unwrap(
                    api.POST("/api/assignments/{task_id}/attempts", inTask(id)),
                  );
                  await navigate(`/sessions/${started.id}/call`);
                }}
              />
            )}
          </>
        )}
      </Query>
    </Page>
  );
}

function Client({ briefing }: Props) {
  const { client, about_client, condition, stage, content_note, mode } = briefing;
  return (
    <section className="card stack">
      <h2>
        {client ? `You will meet ${client}` : "You will meet your client when the task opens"}
      </h2>
      {about_client && <p>{about_client}</p>}
      {mode === "diagnostic" && (
        <p>Find out what is troubling them. Afterwards you will write your formulation.</p>
      )}
      {stage && <Facts of={{ Condition: condition, "Stage of change": STAGES[stage].title }} />}
      {content_note && (
        <p className="notice warning">
          Content note: {content_note} If this is too close to home, ask your teacher for another
          case.
        </p>
      )}
    </section>
  );
}

function Rules({ briefing: { assignment: task, ...rules } }: Props) {
  return (
    <section className="card stack">
      <h2>How it works</h2>
      <Facts
        of={{
          Opens: task.state === "upcoming" && formatDue(task.opens_at),
          "Finish by": formatDue(task.closes_at),
          Time: task.minutes
            ? `${count(task.minutes, "minute")}, from when the call begins`
            : "No limit",
          "Attempts left": String(task.attempts_left ?? "No limit"),
          "Which attempt counts": COUNTING[rules.counting],
          Pausing: rules.can_pause ? "Allowed" : "Not allowed",
          "Skill tags": rules.live_tags ? "Shown as you talk" : "Shown with your feedback",
          Feedback:
            task.kind === "practice" ? "As soon as you finish" : "When your teacher releases it",
        }}
      />
      {rules.marked_on.length > 0 && <p>You are marked on: {rules.marked_on.join("; ")}.</p>}
      <p className="muted small">
        The session is recorded, and this course's teachers can replay it. You can stop at any time.
        If you have to, or something goes wrong, tell your teacher from this page.
      </p>
    </section>
  );
}

function Attempts({ briefing: { assignment, mode } }: Props) {
  const ended = assignment.attempts.filter((attempt) => !attempt.running);
  if (ended.length === 0) return null;
  return (
    <section className="card stack">
      <h2>Your attempts</h2>
      <ul className="stack">
        {ended.map((attempt) => (
          <Attempt key={attempt.session_id} attempt={attempt} diagnostic={mode === "diagnostic"} />
        ))}
      </ul>
      {assignment.grade !== null && <p>Your grade is {formatMark(assignment.grade)} out of 100.</p>}
    </section>
  );
}

function Attempt({ attempt, diagnostic }: { attempt: Schemas["OwnAttempt"]; diagnostic: boolean }) {
  const { session_id, void_reason, problem, feedback_ready, comment } = attempt;
  return (
    <li className="stack tight">
      <strong>{formatDateTime(attempt.started_at)}</strong>
      {void_reason && <p>This one does not count. {void_reason}</p>}
      {problem && <p>Your teacher has your report, and will decide whether this one counts.</p>}
      {comment && <blockquote className="teaching-prose">{comment}</blockquote>}
      {!void_reason && (
        <div className="row">
          {!feedback_ready && <span className="badge">Waiting for your teacher</span>}
          {(feedback_ready || diagnostic) && (
            <Link className="button" to={`/sessions/${session_id}`}>
              {feedback_ready ? "See your feedback" : "Your formulation"}
            </Link>
          )}
          {!problem && (
            <Opener label="Report a problem" className="quiet small">
              {(close) => (
                <FormDialog
                  title="Ask for this attempt not to count"
                  action="Send to your teacher"
                  onClose={close}
                  send={(typed) => reportProblem(session_id, typed.text("problem"))}
                >
                  <Field label="What happened?" hint="“I had to stop” is enough.">
                    <textarea name="problem" required rows={3} maxLength={2000} />
                  </Field>
                </FormDialog>
              )}
            </Opener>
          )}
        </div>
      )}
    </li>
  );
}
