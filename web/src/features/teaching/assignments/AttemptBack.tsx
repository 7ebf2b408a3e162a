import { Link } from "react-router";
import { ErrorMessage, Query } from "../../../components/Query";
import { reportProblem, useBriefing, useChange } from "../data";

const REQUEST = "I had to stop.";

/** For a learner who has just left an attempt: whether it counts, and a way to have it back. */
export function AttemptBack({ taskId, sessionId }: { taskId: string; sessionId: string }) {
  const briefing = useBriefing(taskId);
  const ask = useChange(() => reportProblem(sessionId, REQUEST));
  return (
    <section className="card stack tight">
      <h2>Did you have to stop?</h2>
      <Query query={briefing}>
        {({ assignment }) => {
          const attempt = assignment.attempts.find(({ session_id }) => session_id === sessionId);
          if (attempt?.void_reason)
            return <p>This attempt does not count, so you have lost nothing.</p>;
          if (attempt?.problem) {
            return (
              <p role="status">
                Your teacher has your request, and will decide whether this attempt counts.
              </p>
            );
          }
          return (
            <>
              <p>
                If this case hit home, stopping was the right thing to do. The attempt counts unless
                your teacher gives it back, and you need give no reason: the button sends only “
                {REQUEST}” They can also set you another case.
              </p>
              <ErrorMessage error={ask.error} />
              <div className="row">
                <button
                  type="button"
                  disabled={ask.isPending}
                  onClick={() => ask.mutate(undefined)}
                >
                  Ask for this attempt back
                </button>
              </div>
            </>
          );
        }}
      </Query>
      <Link to={`/assignments/${taskId}`}>Back to the task</Link>
    </section>
  );
}
