"""Tasks as their learner sees them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import select

from voicesim.persona.schema import Stage
from voicesim.scoring.vocabulary import Mode
from voicesim.store.columns import now
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.courses import Attempt, Counting, Course, Recipient, Task, TaskKind
from voicesim.teaching import attempts
from voicesim.teaching.results import FINAL_TOTAL, grade, with_marks
from voicesim.teaching.terms import terms_for

State = Literal["upcoming", "due", "in_progress", "done", "missed"]


@dataclass(frozen=True)
class OwnAttempt:
    session_id: str
    started_at: datetime
    running: bool
    void_reason: str | None
    problem: str | None
    feedback_ready: bool
    total: float | None
    comment: str


@dataclass(frozen=True)
class Assignment:
    id: str
    title: str
    course: str
    kind: TaskKind
    state: State
    opens_at: datetime
    closes_at: datetime
    minutes: int | None
    attempts_left: int | None
    cannot_start: str | None
    attempts: list[OwnAttempt]
    grade: float | None


@dataclass(frozen=True)
class Briefing:
    """Nothing of the case shows before the task opens, nor its condition in diagnostic mode."""

    assignment: Assignment
    instructions: str
    mode: Mode
    counting: Counting
    can_pause: bool
    live_tags: bool
    marked_on: list[str]
    content_note: str
    client: str | None
    about_client: str | None
    condition: str | None
    stage: Stage | None


def assignments_of(db: Db, user: User) -> list[Assignment]:
    theirs = select(Task, Recipient).join(Recipient).filter_by(user_id=user.id)
    published = db.execute(theirs.where(Task.published_at.is_not(None))).all()
    found = [_assignment(db, task, recipient) for task, recipient in published]
    return sorted(found, key=lambda assignment: assignment.closes_at)


def briefing(db: Db, user: User, task_id: str) -> Briefing:
    task, recipient = attempts.assignment(db, user, task_id)
    persona = attempts.case_for(db, task, recipient)
    opened = task.opens_at <= now()
    given = opened and task.mode == "skills"
    return Briefing(
        assignment=_assignment(db, task, recipient),
        instructions=task.instructions,
        mode=task.mode,
        counting=task.counting,
        can_pause=task.can_pause,
        live_tags=task.live_tags,
        # A rubric written for one case can name its condition.
        marked_on=[d.title for d in task.rubric.dimensions] if given and task.rubric else [],
        # Early, so that there is time to ask for another case.
        content_note=persona.use.content_note,
        client=persona.person.name if opened else None,
        about_client=persona.use.briefing if opened else None,
        condition=persona.condition.name if given else None,
        stage=persona.use.starting_stage if given else None,
    )


def _assignment(db: Db, task: Task, recipient: Recipient) -> Assignment:
    theirs = with_marks(Attempt, FINAL_TOTAL).where(
        Attempt.task_id == task.id, Attempt.user_id == recipient.user_id
    )
    rows = db.execute(theirs.order_by(Attempt.number)).all()
    made, own = [row[0] for row in rows], [_own(task, row[0], row[1]) for row in rows]
    terms = terms_for(task, recipient)
    counted = [each.total for each in own if not (each.void_reason or each.running)]
    state: State = "due" if now() < terms.closes_at else "missed"
    if any(each.running for each in own):
        state = "in_progress"
    elif counted:
        state = "done"
    elif now() < task.opens_at:
        state = "upcoming"
    return Assignment(
        id=task.id,
        title=task.title,
        course=db.get_one(Course, task.course_id).name,
        kind=task.kind,
        state=state,
        opens_at=task.opens_at,
        closes_at=terms.closes_at,
        minutes=terms.minutes,
        attempts_left=attempts.attempts_left(task, recipient, made),
        cannot_start=attempts.why_not_startable(task, recipient, made),
        attempts=own,
        grade=grade(task.counting, counted),
    )


def _own(task: Task, attempt: Attempt, total: float | None) -> OwnAttempt:
    ready = attempt.settled and (task.kind == "practice" or attempt.released_at is not None)
    return OwnAttempt(
        session_id=attempt.session_id,
        started_at=attempt.started_at,
        running=not (attempt.settled or attempt.void_reason),
        void_reason=attempt.void_reason,
        problem=attempt.problem,
        feedback_ready=ready,
        total=total if ready else None,
        comment=attempt.comment if ready else "",
    )
