"""What a teacher does with an attempt: sign, void, ask for a second mark, release."""

from dataclasses import dataclass

from sqlalchemy import select, update

from voicesim.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from voicesim.store.columns import now
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.courses import Attempt, Member, Task
from voicesim.store.tables.marks import Mark
from voicesim.store.tables.reviews import Adjustment, Writing
from voicesim.store.tables.sessions import Session
from voicesim.teaching import access, marks
from voicesim.teaching.results import (
    STATUS,
    AttemptResult,
    Status,
    read_results,
    select_results,
    with_marks,
)

NOT_NOW: dict[Status, str] = {
    "running": "This attempt is still in progress.",
    "void": "This attempt is void. Restore it first.",
    "second_marking": "A second mark is awaited. Wait for it, or withdraw the request.",
    "to_sign": "Sign the mark first.",
    "signed": "This mark is already signed.",
    "released": "This feedback is already released.",
    "done": "Practice needs no signing or release: its feedback shows at once.",
}


@dataclass(frozen=True)
class Colleague:
    id: str
    name: str


@dataclass(frozen=True)
class Criterion:
    title: str
    weight: float
    conditions: list[str]


@dataclass(frozen=True)
class Review:
    result: AttemptResult
    course_id: str
    criteria: list[Criterion]
    formulation: str | None
    comment: str
    signed_by: str | None
    second_marker: str | None
    second_total: float | None
    second_comment: str
    colleagues: list[Colleague]


def review(db: Db, teacher: User, session: Session) -> Review:
    attempt, task = _attempt(db, teacher, session)
    [result] = read_results(db, select_results(teacher).where(Attempt.session_id == session.id))
    formulation = db.get(Writing, (session.id, session.user_id, "formulation"))
    signer, second = (id and db.get(User, id) for id in (attempt.signed_by, attempt.second_marker))
    return Review(
        result=result,
        course_id=task.course_id,
        criteria=[
            Criterion(d.title, d.weight, [condition.title for condition in d.conditions])
            for d in marks.exercise_of(db, session.id).rubric.dimensions
        ],
        formulation=formulation.text if formulation else None,
        comment="" if result.blind else attempt.comment,
        signed_by=signer.name if signer else None,
        second_marker=second.name if second else None,
        second_total=attempt.second_total,
        second_comment=attempt.second_comment,
        colleagues=_colleagues(db, teacher, task),
    )


def sign(db: Db, teacher: User, session: Session, total: float, comment: str) -> None:
    """A total other than the present one is an adjustment, so the debrief shows it too."""
    attempt, _ = _attempt(db, teacher, session, "to_sign", "signed", "released")
    marks.update_marks(db, session.id)
    total = round(total, 1)
    if total != db.scalar(select(Mark.total).filter_by(session_id=session.id)):
        if not comment:
            raise InvalidError("comment: give a reason for a mark that differs from the rubric's.")
        db.add(
            Adjustment(
                session_id=session.id,
                author_id=teacher.id,
                learner_id=session.user_id,
                share=total / 100,
                reason=comment,
            )
        )
        marks.update_marks(db, session.id)
    attempt.signed_total, attempt.signed_by, attempt.signed_at = total, teacher.id, now()
    attempt.comment, attempt.problem = comment, None


def set_void(db: Db, teacher: User, session: Session, reason: str | None) -> None:
    """Without a reason the attempt counts. Either way, the learner's request is answered."""
    attempt, _ = _attempt(db, teacher, session)
    attempt.void_reason, attempt.problem = reason, None


def ask_second_marker(db: Db, teacher: User, session: Session, marker_id: str | None) -> None:
    """The mark is signed afresh once both are in. Without a marker, withdraws the request."""
    attempt, task = _attempt(db, teacher, session, "to_sign", "signed", "second_marking")
    if attempt.released_at or attempt.second_total is not None:
        raise ConflictError("This attempt is past second marking.")
    if marker_id is not None:
        if marker_id not in [colleague.id for colleague in _colleagues(db, teacher, task)]:
            raise InvalidError("marker_id: choose another teacher of this course.")
        if marker_id == attempt.signed_by:
            raise InvalidError("marker_id: this teacher gave the first mark. Choose another.")
        attempt.signed_total = attempt.signed_by = attempt.signed_at = None
    attempt.second_marker = marker_id


def give_second_mark(db: Db, teacher: User, session: Session, total: float, comment: str) -> None:
    attempt, _ = _attempt(db, teacher, session)
    if attempt.second_marker != teacher.id or attempt.second_total is not None:
        raise ConflictError("No second mark is awaited from you for this attempt.")
    attempt.second_total, attempt.second_comment = round(total, 1), comment


def release(db: Db, teacher: User, session: Session) -> None:
    attempt, _ = _attempt(db, teacher, session, "signed")
    attempt.released_at = now()


def release_all(db: Db, task_id: str) -> int:
    """Every signed attempt. Gives how many."""
    signed = with_marks(Attempt.session_id).where(Task.id == task_id, STATUS.in_(["signed"]))
    releasing = update(Attempt).where(Attempt.session_id.in_(signed.correlate(None)))
    return len(db.scalars(releasing.values(released_at=now()).returning(Attempt.session_id)).all())


def _attempt(db: Db, teacher: User, session: Session, *allowed: Status) -> tuple[Attempt, Task]:
    if not access.may_review(db, teacher, session):
        raise ForbiddenError("Only a teacher of this session's course can do that.")
    found = access.attempt_of(db, session)
    if found is None:
        raise NotFoundError("This session is not an attempt at a task.")
    status = db.scalars(with_marks(STATUS).where(Attempt.session_id == session.id)).one()
    if allowed and status not in allowed:
        raise ConflictError(NOT_NOW[status])
    return found


def _colleagues(db: Db, teacher: User, task: Task) -> list[Colleague]:
    others = (
        select(User.id, User.name)
        .where(User.id != teacher.id, User.active, User.role != "learner")
        .join(Member)
        .where(Member.course_id == task.course_id, Member.role == "teacher")
    )
    return [Colleague(*row) for row in db.execute(others.order_by(User.name))]
