"""Setting a task up: its rules, its recipients, their allowances, and publishing."""

from datetime import UTC, datetime
from typing import Annotated, Self

from pydantic import AwareDatetime, Field, model_validator
from sqlalchemy import delete, select

from voicesim.documents import Document
from voicesim.errors import ConflictError, InvalidError
from voicesim.persona.files import pick_persona
from voicesim.persona.schema import Persona
from voicesim.scoring.rubric import Rubric
from voicesim.scoring.vocabulary import Mode
from voicesim.store.columns import now
from voicesim.store.database import Db
from voicesim.store.sessions import snapshot_case
from voicesim.store.tables.accounts import User
from voicesim.store.tables.courses import Attempt, Counting, Member, Recipient, Task, TaskKind
from voicesim.store.tables.marks import Exercise
from voicesim.teaching import clock, marks
from voicesim.teaching.library import available_rubrics, playable_cases
from voicesim.teaching.people import Label, Name

Cases = dict[str, Persona]
# A time without a zone would mean something different to the teacher and to the server.
Instant = Annotated[
    AwareDatetime, Field(ge=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(2200, 1, 1, tzinfo=UTC))
]
FIXED_BY_PUBLISHING = ("kind", "mode", "persona_id", "rubric_id")


class TaskRules(Document):
    title: Name
    instructions: str = Field("", max_length=10_000)
    kind: TaskKind = "practice"
    mode: Mode = "skills"
    persona_id: Name
    rubric_id: Name
    minutes: int | None = Field(None, ge=1, le=180, description="Null for no limit.")
    opens_at: Instant
    closes_at: Instant
    attempts: int | None = Field(1, ge=1, le=100, description="Null for no limit.")
    counting: Counting = "best"
    can_pause: bool = True
    live_tags: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.closes_at <= self.opens_at:
            raise ValueError("the task must close after it opens")
        return self


class Allowance(Document):
    extra_minutes: int = Field(0, ge=0, le=180)
    extra_attempts: int = Field(0, ge=0, le=100)
    closes_at: Instant | None = None
    timing_exempt: bool = False
    persona_id: Label | None = Field(None, description="Another case instead of the task's.")


def create_task(db: Db, shipped: Cases, course_id: str, rules: TaskRules) -> Task:
    _subject(db, shipped, rules.persona_id, rules.rubric_id)
    task = Task(course_id=course_id, **dict(rules))
    db.add(task)
    db.flush()
    return task


def change_task(db: Db, shipped: Cases, task_id: str, rules: TaskRules) -> Task:
    task = db.get_one(Task, task_id)
    if not task.published_at:
        _subject(db, shipped, rules.persona_id, rules.rubric_id)
    elif fixed := [f for f in FIXED_BY_PUBLISHING if getattr(task, f) != getattr(rules, f)]:
        raise ConflictError(f"{fixed[0]}: this is fixed once published. Set a new task instead.")
    for field, value in rules:
        setattr(task, field, value)
    for attempt in db.scalars(select(Attempt).filter_by(task_id=task_id, settled=False)).all():
        clock.set_deadline(db, attempt)
    return task


def delete_task(db: Db, task_id: str) -> None:
    if db.scalar(select(Attempt.session_id).filter_by(task_id=task_id).limit(1)):
        raise ConflictError("Learners have made attempts, so this task is kept. Close it instead.")
    db.execute(delete(Task).filter_by(id=task_id))


def recipient_ids(db: Db, task_id: str) -> list[str]:
    return list(db.scalars(select(Recipient.user_id).filter_by(task_id=task_id)))


def set_recipients(db: Db, task: Task, user_ids: set[str]) -> None:
    learners = select(Member.user_id).filter_by(course_id=task.course_id, role="learner")
    if user_ids - set(db.scalars(learners)):
        raise InvalidError("user_ids: only this course's learners can be set its tasks.")
    if task.published_at and not user_ids:
        raise InvalidError("A published task needs at least one learner.")
    before = set(recipient_ids(db, task.id))
    dropped = before - user_ids
    started = select(User.name).join(Attempt, Attempt.user_id == User.id).filter_by(task_id=task.id)
    if name := db.scalar(started.where(User.id.in_(dropped)).limit(1)):
        raise ConflictError(f"{name} has made an attempt, so stays on this task.")
    db.execute(delete(Recipient).filter_by(task_id=task.id).where(Recipient.user_id.in_(dropped)))
    db.add_all(Recipient(task_id=task.id, user_id=user_id) for user_id in user_ids - before)


def allow(db: Db, shipped: Cases, task: Task, user_id: str, allowance: Allowance) -> None:
    recipient = db.get(Recipient, (task.id, user_id))
    if recipient is None:
        raise InvalidError("This learner is not set this task. Add them first.")
    if allowance.closes_at and allowance.closes_at < task.closes_at:
        raise InvalidError("closes_at: an allowance cannot close before the task does.")
    other_case = allowance.persona_id or None
    if other_case != recipient.persona_id:
        persona = other_case and pick_persona(playable_cases(db, shipped), other_case)
        recipient.case_digest = snapshot_case(db, persona) if persona else None
    exemption_changed = recipient.timing_exempt != allowance.timing_exempt
    for field, value in (dict(allowance) | {"persona_id": other_case}).items():
        setattr(recipient, field, value)
    for attempt in db.scalars(select(Attempt).filter_by(task_id=task.id, user_id=user_id)).all():
        if not attempt.settled:
            clock.set_deadline(db, attempt)
        if exemption_changed:
            db.get_one(Exercise, attempt.session_id).timing_exempt = allowance.timing_exempt
            if attempt.settled:
                marks.update_marks(db, attempt.session_id)


def publish(db: Db, shipped: Cases, task_id: str) -> Task:
    task = db.get_one(Task, task_id)
    if task.published_at:
        return task
    if not recipient_ids(db, task_id):
        raise InvalidError("Choose at least one learner before publishing.")
    if task.closes_at <= now():
        raise InvalidError("The closing time has passed. Move it before publishing.")
    persona, task.rubric = _subject(db, shipped, task.persona_id, task.rubric_id)
    task.case_digest, task.published_at = snapshot_case(db, persona), now()
    return task


def _subject(db: Db, shipped: Cases, persona_id: str, rubric_id: str) -> tuple[Persona, Rubric]:
    cases, rubrics = playable_cases(db, shipped), available_rubrics(db)
    if persona_id not in cases:
        raise InvalidError("persona_id: that case is not in the library. Choose another.")
    if rubric_id not in rubrics:
        raise InvalidError("rubric_id: that rubric is not in the library. Choose another.")
    return cases[persona_id], rubrics[rubric_id]
