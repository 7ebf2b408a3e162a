"""A debrief as one viewer may see it."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any, TypeVar

from sqlalchemy import select

from voicesim.api.replay_views import ReplayTurn, replay_turns
from voicesim.api.views import View
from voicesim.errors import ForbiddenError, NotFoundError
from voicesim.scoring.case_review import CaseReview, review_case
from voicesim.scoring.client_view import ClientRating, rate_session
from voicesim.scoring.feedback import WrittenFeedback, write_feedback
from voicesim.scoring.scorecard import Scorecard
from voicesim.scoring.transcript import Transcript
from voicesim.skills.taxonomy import Label
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.marks import Exercise
from voicesim.store.tables.reviews import Comment, Dispute, LlmNotes
from voicesim.store.tables.sessions import Session
from voicesim.teaching import access, marks
from voicesim.teaching.remarks import owes_formulation, writing_of

# How much of the first attempt is set beside a retry.
COMPARED_TURNS = 40

R = TypeVar("R", Comment, Dispute)


class DebriefLearner(View):
    id: str
    name: str


class TurnComment(View):
    id: str
    turn: int
    author: str
    text: str
    mine: bool


class TagDispute(View):
    id: str
    turn: int
    label: Label
    reason: str
    answer: str
    open: bool


class ScoreAdjustment(View):
    dimension: str | None
    share: float | None
    reason: str
    author: str
    made_at: datetime


class RetryLink(View):
    id: str
    turn: int
    ended: bool


class FirstAttempt(View):
    id: str
    turns: list[ReplayTurn]


class DebriefResults(View):
    scorecard: Scorecard
    feedback: WrittenFeedback
    client_rating: ClientRating | None
    case: CaseReview | None
    adjustments: list[ScoreAdjustment]
    signed_total: float | None
    comments: list[TurnComment]
    llm_waiting: bool


class DebriefView(View):
    id: str
    persona_name: str
    held_at: datetime
    tagger_version: str
    audio_ms: int
    graded: bool
    learner: DebriefLearner
    learners: list[DebriefLearner]
    may_review: bool
    may_retry: bool
    turns: list[ReplayTurn]
    results: DebriefResults | None
    """None until the viewer has submitted their formulation."""
    formulation: str | None
    reflection: str | None
    disputes: list[TagDispute]
    retries: list[RetryLink]
    first_turn: int | None
    first_attempt: FirstAttempt | None


def view_debrief(
    db: Db, viewer: User, session_id: str, learner_id: str | None, audio_ms: int
) -> DebriefView:
    return _Debrief(db, viewer, marks.read_ended(db, session_id), learner_id).view(audio_ms)


@dataclass
class _Debrief:
    db: Db
    viewer: User
    record: marks.SessionRecord
    asked_for: str | None

    @cached_property
    def reviews(self) -> bool:
        return access.may_review(self.db, self.viewer, self.record.session)

    @cached_property
    def learner_ids(self) -> list[str]:
        """In a room, only the host and a teacher see everyone's."""
        hosts = self.record.session.user_id == self.viewer.id
        return self.record.learner_ids if hosts or self.reviews else [self.viewer.id]

    @cached_property
    def learner_id(self) -> str:
        usual = self.viewer.id if self.viewer.id in self.learner_ids else self.learner_ids[0]
        if self.asked_for and self.asked_for not in self.learner_ids:
            raise NotFoundError("There is no debrief for that learner in this session.")
        return self.asked_for or usual

    @cached_property
    def transcript(self) -> Transcript:
        return self.record.transcript(self.db, self.learner_id)

    def view(self, audio_ms: int) -> DebriefView:
        db, session, exercise = self.db, self.record.session, self.record.exercise
        took_part = self.viewer.id in (*self.record.learner_ids, session.user_id)
        sealed = took_part and owes_formulation(db, session.id, self.viewer.id)
        private = self.reviews or self.learner_id == self.viewer.id
        retries = select(Session, Exercise.first_turn).join(
            Exercise, Exercise.session_id == Session.id
        )
        retries = retries.where(Exercise.retry_of == session.id, Session.user_id == self.viewer.id)
        return DebriefView(
            id=session.id,
            persona_name=session.persona_name,
            held_at=session.created_at,
            tagger_version=session.tagger_version,
            audio_ms=audio_ms,
            graded=exercise.graded,
            learner=self._learner(self.learner_id),
            learners=[self._learner(id) for id in self.learner_ids],
            may_review=self.reviews and not sealed,
            may_retry=access.may_retry(db, self.viewer, session) and not sealed,
            turns=replay_turns(db, self.record, self.transcript, sealed),
            results=None if sealed else self._results(),
            formulation=writing_of(db, session.id, self.learner_id, "formulation"),
            reflection=writing_of(db, session.id, self.learner_id, "reflection")
            if private
            else None,
            disputes=[
                TagDispute(**_fields(dispute), open=dispute.resolved_at is None)
                for dispute in self._remarks(Dispute)
                if private and dispute.author_id == self.learner_id
            ],
            retries=[
                RetryLink(id=retry.id, turn=turn or 0, ended=retry.ended_at is not None)
                for retry, turn in db.execute(retries.order_by(Session.created_at))
            ],
            first_turn=exercise.first_turn,
            first_attempt=self._first_attempt(),
        )

    def _results(self) -> DebriefResults:
        db, session, transcript = self.db, self.record.session, self.transcript
        card = marks.current_scorecard(db, self.record, self.learner_id, transcript)
        notes = db.get(LlmNotes, (session.id, self.learner_id))
        written = notes.reflections if notes else {}
        feedback = write_feedback(transcript, card)
        moments = tuple(replace(m, llm_better=written.get(m.turn, "")) for m in feedback.moments)
        attempt, _ = access.attempt_of(db, session) or (None, None)
        return DebriefResults(
            scorecard=card,
            feedback=replace(feedback, moments=moments),
            client_rating=rate_session(transcript),
            case=transcript.case and review_case(transcript, transcript.case),
            adjustments=[
                ScoreAdjustment(**vars(a), author=self._name(a.author_id), made_at=a.created_at)
                for a in marks.adjustments_of(db, session.id, self.learner_id)
            ],
            signed_total=attempt.signed_total if attempt else None,
            comments=[
                TurnComment(
                    **_fields(c), author=self._name(c.author_id), mine=c.author_id == self.viewer.id
                )
                for c in self._remarks(Comment)
            ],
            llm_waiting=notes is None or notes.waiting or not session.thought_through,
        )

    def _first_attempt(self) -> FirstAttempt | None:
        exercise = self.record.exercise
        if exercise.retry_of is None:
            return None
        try:
            original = access.session_to_debrief(self.db, self.viewer, exercise.retry_of)
        except (NotFoundError, ForbiddenError):
            return None
        record = marks.read_record(self.db, original.id)
        turns = replay_turns(self.db, record, record.transcript(self.db, None), sealed=False)
        return FirstAttempt(id=original.id, turns=turns[exercise.first_turn :][:COMPARED_TURNS])

    def _remarks(self, kind: type[R]) -> list[R]:
        made = select(kind).filter_by(session_id=self.record.session.id)
        return list(self.db.scalars(made.order_by(kind.created_at)))

    def _learner(self, id: str) -> DebriefLearner:
        return DebriefLearner(id=id, name=self._name(id))

    def _name(self, user_id: str | None) -> str:
        user = self.db.get(User, user_id) if user_id else None
        return user.name if user else "Someone who has left"


def _fields(remark: Comment | Dispute) -> dict[str, Any]:
    return vars(remark) | {"turn": remark.turn_index}
