"""A task's rules as they stand for one learner, allowances included."""

from dataclasses import dataclass
from datetime import datetime

from voicesim.store.database import Db
from voicesim.store.tables.courses import Attempt, Recipient, Task


@dataclass(frozen=True)
class Terms:
    minutes: int | None
    attempts: int | None
    closes_at: datetime


def terms_for(task: Task, recipient: Recipient) -> Terms:
    return Terms(
        minutes=task.minutes and task.minutes + recipient.extra_minutes,
        attempts=task.attempts and task.attempts + recipient.extra_attempts,
        closes_at=max(task.closes_at, recipient.closes_at or task.closes_at),
    )


def terms_of(db: Db, attempt: Attempt) -> Terms:
    """A learner taken off the task in mid-attempt finishes on its plain terms."""
    task = db.get_one(Task, attempt.task_id)
    if recipient := db.get(Recipient, (task.id, attempt.user_id)):
        return terms_for(task, recipient)
    return Terms(task.minutes, task.attempts, task.closes_at)
