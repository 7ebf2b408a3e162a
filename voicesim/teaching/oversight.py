"""Who has done what, and what waits for a teacher."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import exists, func, select

from voicesim.skills.taxonomy import Label
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.courses import Attempt, Member, Recipient, Task, TaskKind
from voicesim.store.tables.reviews import Dispute
from voicesim.teaching.people import matching
from voicesim.teaching.results import (
    STATUS,
    AttemptResult,
    blind_to,
    grade,
    read_results,
    select_results,
    with_marks,
)
from voicesim.teaching.tasks import Allowance

COUNTS = Attempt.settled & Attempt.void_reason.is_(None)


@dataclass(frozen=True)
class TaskSummary:
    id: str
    title: str
    kind: TaskKind
    opens_at: datetime
    closes_at: datetime
    published: bool
    recipients: int
    finished: int
    conditions: list[str]
    """The kinds of case that its attempts had."""


@dataclass(frozen=True)
class LearnerStanding:
    id: str
    name: str
    group: str
    allowance: Allowance
    attempts: list[AttemptResult]
    grade: float | None


@dataclass(frozen=True)
class OpenDispute:
    id: str
    session_id: str
    turn: int
    label: Label
    reason: str
    learner: str
    task: str


def tasks_of(db: Db, course_id: str) -> list[TaskSummary]:
    recipients = select(func.count()).where(Recipient.task_id == Task.id)
    finished = select(func.count(Attempt.user_id.distinct())).where(
        Attempt.task_id == Task.id, COUNTS
    )
    met = select(Attempt.task_id, Attempt.condition).join(Task).where(Task.course_id == course_id)
    conditions = defaultdict(list)
    for task_id, condition in db.execute(met.distinct()):
        conditions[task_id].append(condition)
    tasks = select(
        Task.id,
        Task.title,
        Task.kind,
        Task.opens_at,
        Task.closes_at,
        Task.published_at.is_not(None),
        recipients.scalar_subquery(),
        finished.scalar_subquery(),
    ).where(Task.course_id == course_id)
    return [
        TaskSummary(*row, conditions[row.id])
        for row in db.execute(tasks.order_by(Task.closes_at.desc()))
    ]


def standings(
    db: Db, teacher: User, task: Task, search: str, unfinished: bool, limit: int, offset: int
) -> list[LearnerStanding]:
    found = (
        select(Recipient, User.name, Member.group)
        .join_from(Recipient, User)
        .join(Member, (Member.user_id == User.id) & (Member.course_id == task.course_id))
        .where(Recipient.task_id == task.id, matching(search) | (Member.group == search))
    )
    if unfinished:
        done = exists().where(Attempt.task_id == task.id, Attempt.user_id == User.id, COUNTS)
        found = found.where(~done)
    page = db.execute(found.order_by(User.name, User.id).limit(limit).offset(offset)).all()
    theirs = select_results(teacher).where(
        Attempt.task_id == task.id, Attempt.user_id.in_([row[0].user_id for row in page])
    )
    made = defaultdict(list)
    for result in read_results(db, theirs.order_by(Attempt.number)):
        made[result.learner_id].append(result)
    return [
        LearnerStanding(
            id=recipient.user_id,
            name=name,
            group=group,
            allowance=Allowance.model_validate(recipient, from_attributes=True),
            attempts=made[recipient.user_id],
            grade=grade(
                task.counting,
                [
                    result.final_total
                    for result in made[recipient.user_id]
                    if result.status not in ("void", "running")
                ],
            ),
        )
        for recipient, name, group in page
    ]


def review_queue(
    db: Db, teacher: User, course_id: str, limit: int, offset: int
) -> list[AttemptResult]:
    """First what only this teacher can do, then learners' requests, then the oldest."""
    reported = Attempt.problem.is_not(None)
    # The first half spares looking up the mark of every practice attempt.
    waits = (reported | (Task.kind == "assessment")) & (
        reported | STATUS.in_(["to_sign", "second_marking", "signed"])
    )
    order = (
        ~blind_to(teacher),
        Attempt.problem.is_(None),
        STATUS.not_in(["to_sign"]),
        Attempt.started_at,
        Attempt.session_id,
    )
    queue = with_marks(Attempt.session_id).where(Task.course_id == course_id, waits)
    page = db.scalars(queue.order_by(*order).limit(limit).offset(offset)).all()
    chosen = select_results(teacher).where(Attempt.session_id.in_(page))
    return read_results(db, chosen.order_by(*order))


def open_disputes(db: Db, course_id: str, limit: int, offset: int) -> list[OpenDispute]:
    disputes = (
        select(
            Dispute.id,
            Dispute.session_id,
            Dispute.turn_index,
            Dispute.label,
            Dispute.reason,
            User.name,
            Task.title,
        )
        .join_from(Dispute, Attempt, Attempt.session_id == Dispute.session_id)
        .join(Task)
        .join(User, User.id == Attempt.user_id)
        .where(Task.course_id == course_id, Dispute.resolved_at.is_(None))
    )
    page = disputes.order_by(Dispute.created_at).limit(limit).offset(offset)
    return [OpenDispute(*row) for row in db.execute(page)]
