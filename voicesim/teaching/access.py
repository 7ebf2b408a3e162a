"""Who may see and do what. What is not someone's to see does not exist for them."""

from dataclasses import dataclass

from sqlalchemy import Select, exists, func, select
from sqlalchemy.orm import aliased

from voicesim.errors import ForbiddenError, NotFoundError
from voicesim.store.columns import now
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.courses import Attempt, Course, Member, Recipient, Task
from voicesim.store.tables.reviews import Writing
from voicesim.store.tables.sessions import Session, Turn

NO_SESSION = "There is no such session."

_case_set = func.coalesce(Recipient.persona_id, Task.persona_id)


@dataclass(frozen=True)
class Hidden:
    """What a task keeps from someone who views a session."""

    tags: bool = False
    stage: bool = False


NOTHING_HIDDEN = Hidden()


def teaches(db: Db, user: User, course_id: str) -> bool:
    if user.role != "teacher":
        return user.role == "administrator"
    member = db.get(Member, (course_id, user.id))
    return member is not None and member.role == "teacher"


def course_to_teach(db: Db, user: User, course_id: str) -> Course:
    course = db.get(Course, course_id)
    if course is None or not teaches(db, user, course_id):
        raise NotFoundError("There is no such course.")
    return course


def task_to_teach(db: Db, user: User, task_id: str) -> Task:
    task = db.get(Task, task_id)
    if task is None or not teaches(db, user, task.course_id):
        raise NotFoundError("There is no such task.")
    return task


def attempt_of(db: Db, session: Session) -> tuple[Attempt, Task] | None:
    attempt = db.get(Attempt, session.id)
    return (attempt, db.get_one(Task, attempt.task_id)) if attempt else None


def may_review(db: Db, user: User, session: Session) -> bool:
    """A session belongs to a course only through a task: free practice stays private."""
    found = attempt_of(db, session)
    return teaches(db, user, found[1].course_id) if found else user.role == "administrator"


def session_to_view(db: Db, user: User, session_id: str) -> Session:
    session = db.get(Session, session_id)
    spoke = exists().where(Turn.session_id == session_id, Turn.learner_id == user.id)
    if session and (session.user_id == user.id or may_review(db, user, session)):
        return session
    if session is None or not db.scalar(select(spoke)):
        raise NotFoundError(NO_SESSION)
    # Someone else's room shows what others drew from the client.
    check_may_practise(db, user, session.persona_id)
    return session


def session_to_hold(db: Db, user: User, session_id: str) -> Session:
    """Only its own learner speaks in a session, or ends it."""
    session = db.get(Session, session_id)
    if session is None or session.user_id != user.id:
        raise NotFoundError(NO_SESSION)
    return session


def session_to_speak_in(db: Db, user: User, session_id: str) -> Session:
    """Also stops practice that began before its case came under assessment."""
    session = session_to_hold(db, user, session_id)
    if not _is_assessed(db, session):
        check_may_practise(db, user, session.persona_id)
    return session


def session_to_review(db: Db, user: User, session_id: str) -> Session:
    session = session_to_view(db, user, session_id)
    if not may_review(db, user, session):
        raise ForbiddenError("Only a teacher of this session's course can do that.")
    _check_not_marking_blind(db, user, session)
    return session


def session_to_debrief(db: Db, user: User, session_id: str) -> Session:
    session = session_to_view(db, user, session_id)
    if reason := why_withheld(db, user, session):
        raise ForbiddenError(reason)
    _check_not_marking_blind(db, user, session)
    return session


def why_withheld(db: Db, user: User, session: Session) -> str | None:
    """Why this viewer may not have the session's feedback or mark yet, if they may not."""
    if may_review(db, user, session):
        return None
    if found := attempt_of(db, session):
        attempt, task = found
        if task.kind == "assessment":
            waiting = "Your feedback will be here once your teacher releases it."
            return None if attempt.released_at else waiting
        if session.ended_at is None:
            return "Your feedback will be here once the session has ended."
    if session.persona_id in cases_under_assessment(db, user):
        return "This client is part of an assessment. Your feedback returns when that is over."
    return None


def hidden_from(db: Db, user: User, session: Session) -> Hidden:
    found = attempt_of(db, session)
    if _is_marking_blind(user, found[0] if found else None):
        return Hidden(tags=True, stage=True)
    if found is None or may_review(db, user, session):
        return NOTHING_HIDDEN
    task, withheld = found[1], why_withheld(db, user, session) is not None
    formulated = db.get(Writing, (session.id, user.id, "formulation")) is not None
    return Hidden(
        tags=withheld and not task.live_tags,
        stage=task.mode == "diagnostic" and (withheld or not formulated),
    )


def may_retry(db: Db, user: User, session: Session) -> bool:
    found = attempt_of(db, session)
    return (
        session.user_id == user.id
        and not (found and (found[1].kind == "assessment" or session.ended_at is None))
        and session.persona_id not in cases_under_assessment(db, user)
    )


def cases_under_assessment(db: Db, user: User) -> set[str]:
    return set(db.scalars(_assessed_cases().where(Recipient.user_id == user.id)))


def practice_closed_by(db: Db, task_id: str) -> list[str]:
    """The open sessions in which this task's learners may no longer speak."""
    theirs = (Session.user_id == Recipient.user_id) & (Session.persona_id == _case_set)
    sessions = _assessed_cases().join(Session, theirs).with_only_columns(Session)
    still_open = db.scalars(sessions.where(Task.id == task_id, Session.ended_at.is_(None))).all()
    return [session.id for session in still_open if not _is_assessed(db, session)]


def check_may_observe(db: Db, user: User | None, room_id: str) -> None:
    """While its case is under assessment for anyone, a nameless observer could be one of them."""
    case = db.get_one(Session, room_id).persona_id
    if user:
        check_may_practise(db, user, case)
    elif db.scalar(_assessed_cases().where(_case_set == case).limit(1)):
        raise ForbiddenError("This client is part of an assessment. Sign in to follow this room.")


def check_may_practise(db: Db, user: User, persona_id: str) -> None:
    if persona_id in cases_under_assessment(db, user):
        raise ForbiddenError(
            "This client is part of an assessment, so is closed for practice until that is over."
        )


def _assessed_cases() -> Select[str]:
    """From publishing until the last learner's closing time, or the first would brief the rest."""
    other = aliased(Recipient)
    extended = exists().where(other.task_id == Task.id, other.closes_at > now())
    return (
        select(_case_set)
        .join_from(Recipient, Task)
        .where(Task.kind == "assessment", Task.published_at.is_not(None))
        .where((Task.closes_at > now()) | extended)
    )


def _is_assessed(db: Db, session: Session) -> bool:
    found = attempt_of(db, session)
    return found is not None and found[1].kind == "assessment"


def _is_marking_blind(user: User, attempt: Attempt | None) -> bool:
    return bool(attempt and attempt.second_marker == user.id and attempt.second_total is None)


def _check_not_marking_blind(db: Db, user: User, session: Session) -> None:
    if _is_marking_blind(user, db.get(Attempt, session.id)):
        raise ForbiddenError(
            "You are this session's blind second marker. Give your mark from the course's "
            "review queue, and the scores will then open."
        )
