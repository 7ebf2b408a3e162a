import { useLabels } from "../../api/queries";
import { type Results, useDebrief } from "./debrief";
import { RetryButton } from "./RetryButton";
import { TurnLinks } from "./TurnLinks";

type WeakMoment = Results["feedback"]["moments"][number];

export function FeedbackPanel({ results }: { results: Results }) {
  const { strengths, priorities, moments } = results.feedback;
  return (
    <>
      <FromTeacher results={results} />
      <section className="card stack">
        <h2>What went well</h2>
        {!strengths.length && (
          <p className="muted">
            {results.scorecard.unscored
              ? "There is too little here to pick out a strength."
              : "No turn stood out this time. The steps below are a good place to start."}
          </p>
        )}
        {strengths.map((strength) => (
          <div key={strength.title} className="stack tight">
            <div className="row spread">
              <h3>{strength.title}</h3>
              <TurnLinks turns={[strength.turn]} />
            </div>
            <blockquote className="debrief-learner">{strength.said}</blockquote>
            {strength.effect && (
              <p className="muted small">
                {strength.effect} “{strength.reply}”
              </p>
            )}
          </div>
        ))}
      </section>
      {priorities.length > 0 && (
        <section className="card stack">
          <h2>To try next time</h2>
          {priorities.map((priority) => (
            <div key={priority.title} className="stack tight">
              <p className="debrief-advice">{priority.advice || priority.title}</p>
              <p className="muted small">
                {priority.less ? "Less of" : "More of"}: {priority.title}. {priority.detail}.
              </p>
              <TurnLinks turns={priority.turns} label={priority.less ? "Where" : "Chances"} />
            </div>
          ))}
        </section>
      )}
      {moments.length > 0 && (
        <section className="stack">
          <h2>Moments worth another try</h2>
          {moments.map((moment) => (
            <Moment key={moment.turn} moment={moment} />
          ))}
        </section>
      )}
      <p className="muted small">
        This feedback comes from automatic tags, which are sometimes wrong. Choose a turn in the
        transcript to see its tags, or to dispute one.
      </p>
    </>
  );
}

function Moment({ moment }: { moment: WeakMoment }) {
  const { debrief } = useDebrief();
  return (
    <div className="card stack tight debrief-whole">
      <dl>
        {moment.client_said && (
          <>
            <dt>{debrief.persona_name}</dt>
            <dd className="debrief-client">{moment.client_said}</dd>
          </>
        )}
        <dt>You said</dt>
        <dd className="debrief-learner">{moment.said}</dd>
      </dl>
      <p>
        {moment.why}
        {moment.reaction && ` The answer was “${moment.reaction}”`}
      </p>
      <div className="notice">
        <p>
          <strong>You might say:</strong> {moment.better}
        </p>
        {moment.llm_better && (
          <p>
            <strong>Or:</strong> {moment.llm_better}{" "}
            <span className="badge">Written by the language model</span>
          </p>
        )}
      </div>
      <div className="row spread">
        <TurnLinks turns={[moment.turn]} />
        <RetryButton turn={moment.turn} />
      </div>
    </div>
  );
}

function FromTeacher({ results }: { results: Results }) {
  const { debrief } = useDebrief();
  const labels = useLabels().data;
  if (!results.comments.length && !debrief.disputes.length) return null;
  return (
    <section className="card stack">
      <h2>Comments and disputes</h2>
      {results.comments.map((comment) => (
        <p key={comment.id}>
          <strong>{comment.author}:</strong> {comment.text} <TurnLinks turns={[comment.turn]} />
        </p>
      ))}
      {debrief.disputes.map((dispute) => (
        <p key={dispute.id}>
          <strong>{labels?.find((label) => label.id === dispute.label)?.title}, disputed:</strong>{" "}
          {dispute.open ? "Waiting for a teacher." : dispute.answer}{" "}
          <TurnLinks turns={[dispute.turn]} />
        </p>
      ))}
    </section>
  );
}
