"""A learner's attempts at a task: starting one, and what counts when it ends."""

from collections.abc import Sequence
from itertools import pairwise

from sqlalchemy import select, update

from voicesim.errors import ConflictError, NotFoundError
from voicesim.persona.schema import Persona
from voicesim.store import sessions as store
from voicesim.store.columns import now
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.courses import Attempt, Recipient, Task
from voicesim.store.tables.sessions import CaseSnapshot, Session, Turn
from voicesim.teaching import access, marks
from voicesim.teaching.terms import terms_for

# Void attempts are free, so they need a limit of their own.
MAX_STARTS = 250


def assignment(db: Db, user: User, task_id: str) -> tuple[Task, Recipient]:
    recipient, task = db.get(Recipient, (task_id, user.id)), db.get(Task, task_id)
    if recipient is None or task is None or not task.published_at:
        raise NotFoundError("There is no such task.")
    return task, recipient


def case_for(db: Db, task: Task, recipient: Recipient) -> Persona:
    return db.get_one(CaseSnapshot, recipient.case_digest or task.case_digest).persona


def attempts_left(task: Task, recipient: Recipient, made: Sequence[Attempt]) -> int | None:
    allowed = terms_for(task, recipient).attempts
    return allowed and max(0, allowed - sum(attempt.void_reason is None for attempt in made))


def why_not_startable(task: Task, recipient: Recipient, made: Sequence[Attempt]) -> str | None:
    if now() < task.opens_at:
        return "This task has not opened yet."
    if now() >= terms_for(task, recipient).closes_at:
        return "This task has closed."
    if attempts_left(task, recipient, made) == 0 or len(made) >= MAX_STARTS:
        return "You have used all your attempts."
    return None


def start(db: Db, user: User, task_id: str, tagger_version: str) -> Session:
    """Gives the attempt in progress, if there is one."""
    # Writing first takes the lock, so that two pages starting at once get the same attempt.
    theirs = update(Recipient).filter_by(task_id=task_id, user_id=user.id)
    db.execute(theirs.values(extra_minutes=Recipient.extra_minutes))
    task, recipient = assignment(db, user, task_id)
    made = db.scalars(select(Attempt).filter_by(task_id=task_id, user_id=user.id)).all()
    for attempt in made:
        settle(db, attempt.session_id)
        if not (attempt.settled or attempt.void_reason) and attempt.deadline > now():
            return db.get_one(Session, attempt.session_id)
    if reason := why_not_startable(task, recipient, made):
        raise ConflictError(reason)
    persona = case_for(db, task, recipient)
    if task.kind == "practice":
        access.check_may_practise(db, user, persona.id)
    session = Session(
        user_id=user.id,
        case_digest=recipient.case_digest or task.case_digest,
        persona_id=persona.id,
        persona_name=persona.person.name,
        starting_stage=persona.use.starting_stage,
        tagger_version=tagger_version,
    )
    db.add(session)
    db.flush()
    db.add(
        Attempt(
            session_id=session.id,
            task_id=task_id,
            user_id=user.id,
            number=len(made) + 1,
            condition=persona.condition.name,
            deadline=terms_for(task, recipient).closes_at,
        )
    )
    marks.set_exercise(
        db,
        session.id,
        mode=task.mode,
        rubric=task.rubric,
        timing_exempt=recipient.timing_exempt,
        graded=task.kind == "assessment",
    )
    return session


def settle(db: Db, session_id: str) -> None:
    """Does nothing unless the session is an attempt that has just ended."""
    attempt = db.get(Attempt, session_id)
    if attempt and not attempt.settled and db.get_one(Session, session_id).ended_at:
        attempt.settled = True
        attempt.void_reason = attempt.void_reason or _failure(store.turns_of(db, session_id))


def report_problem(db: Db, session: Session, problem: str) -> None:
    attempt = db.get(Attempt, session.id)
    if attempt is None:
        raise NotFoundError("This session is not an attempt at a task.")
    if attempt.void_reason:
        raise ConflictError("This attempt already does not count.")
    attempt.problem = problem


def _failure(turns: list[Turn]) -> str | None:
    said = [turn for turn in turns if turn.speaker == "learner" and not turn.backchannel]
    if not said:
        return "Nothing that the learner said reached the client."
    # Words that an engine failed to answer are stored without moving the client's count of turns.
    *_, (before, last) = pairwise([0, *(turn.state.turn for turn in said)])
    return "The client failed to answer." if before == last else None
