import { useState } from "react";
import { Link } from "react-router";
import { api, unwrap } from "../../api/client";
import { useMe } from "../../api/queries";
import { ErrorMessage } from "../../components/Query";
import { SkillChip } from "../../components/SkillChip";
import { type ReplayTurn, useChange, useDebrief } from "./debrief";
import { RetryButton } from "./RetryButton";
import { AnswerDialog, CommentDialog, DisputeDialog, TagsDialog, WordsDialog } from "./TurnDialogs";

const DIALOGS = {
  "Dispute a tag": DisputeDialog,
  Comment: CommentDialog,
  "Correct the tags": TagsDialog,
  "Correct the words": WordsDialog,
};

export function TurnActions({ turn }: { turn: ReplayTurn }) {
  const { debrief } = useDebrief();
  const me = useMe();
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const [answering, setAnswering] = useState<string | null>(null);
  const learners = turn.speaker === "learner" && turn.index >= (debrief.first_turn ?? 0);
  const allowed: Record<keyof typeof DIALOGS, boolean> = {
    "Dispute a tag": learners && turn.own && debrief.learner.id === me.id,
    Comment: debrief.may_review,
    "Correct the tags": debrief.may_review && learners,
    "Correct the words": debrief.may_review && learners,
  };
  const remove = useChange(debrief.id, (comment_id: string) =>
    unwrap(
      api.DELETE("/api/sessions/{session_id}/comments/{comment_id}", {
        params: { path: { session_id: debrief.id, comment_id } },
      }),
    ),
  );
  const here = (item: { turn: number }) => item.turn === turn.index;
  const comment = debrief.results?.comments.findLast((one) => here(one) && one.mine);
  const OpenDialog = open && DIALOGS[open];
  return (
    <>
      {debrief.disputes.filter(here).map((dispute) => (
        <div key={dispute.id} className="notice warning small stack tight">
          <p>
            Disputed: <SkillChip id={dispute.label} /> {dispute.reason}
          </p>
          {!dispute.open && <p>Answer: {dispute.answer}</p>}
          {dispute.open && debrief.may_review && (
            <button type="button" className="small" onClick={() => setAnswering(dispute.id)}>
              Answer without correcting
            </button>
          )}
        </div>
      ))}
      <div className="row">
        <RetryButton turn={turn.index} />
        {(Object.keys(DIALOGS) as (keyof typeof DIALOGS)[])
          .filter((name) => allowed[name])
          .map((name) => (
            <button key={name} type="button" className="small quiet" onClick={() => setOpen(name)}>
              {name}
            </button>
          ))}
        {comment && (
          <button type="button" className="small quiet" onClick={() => remove.mutate(comment.id)}>
            Remove my comment
          </button>
        )}
        {debrief.retries.filter(here).map((retry, number) => (
          <Link key={retry.id} className="button small quiet" to={`/sessions/${retry.id}`}>
            See retry {number + 1}
          </Link>
        ))}
      </div>
      <ErrorMessage error={remove.error} />
      {OpenDialog && <OpenDialog turn={turn} onClose={() => setOpen(null)} />}
      {answering && <AnswerDialog id={answering} onClose={() => setAnswering(null)} />}
    </>
  );
}
