"""An attempt's time limit. The clock starts with the talk, and stands during a pause or outage."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import select, update

from voicesim.errors import ConflictError, ForbiddenError
from voicesim.store.columns import now
from voicesim.store.database import Db
from voicesim.store.tables.courses import Attempt, Task
from voicesim.store.tables.sessions import Session
from voicesim.teaching.access import attempt_of
from voicesim.teaching.terms import Terms, terms_of

# An untimed task's closing time is worth a countdown only when it is near.
CLOSING_SOON = timedelta(hours=2)


@dataclass(frozen=True)
class Timing:
    task_id: str | None = None
    deadline: datetime | None = None
    clock_stopped: bool = False
    can_pause: bool = True


def timing(db: Db, session: Session) -> Timing:
    if not (found := attempt_of(db, session)):
        return Timing()
    attempt, task = found
    terms = terms_of(db, attempt)
    deadline = _deadline(attempt, terms, attempt.running_since or now())
    shown = not session.ended_at and (terms.minutes or deadline - now() < CLOSING_SOON)
    stopped = attempt.running_since is None and deadline < terms.closes_at
    return Timing(task.id, deadline if shown else None, stopped, task.can_pause)


def run(db: Db, session_id: str) -> None:
    """Called before anything reaches the client, so no way of talking avoids the clock."""
    attempt = _in_time(db, session_id)
    if attempt and attempt.running_since is None and terms_of(db, attempt).minutes:
        attempt.running_since = attempt.checked_at = now()
        set_deadline(db, attempt)


def pause(db: Db, session_id: str) -> None:
    if attempt := _in_time(db, session_id):
        if not db.get_one(Task, attempt.task_id).can_pause:
            raise ForbiddenError("This task cannot be paused.")
        _stop(db, attempt, now())


def set_deadline(db: Db, attempt: Attempt) -> None:
    attempt.deadline = _deadline(attempt, terms_of(db, attempt), attempt.running_since)


def tick(db: Db) -> list[str]:
    """Notes that the server is up, and gives the sessions whose attempts are over."""
    unsettled = select(Attempt.session_id).filter_by(settled=False)
    running = Attempt.running_since.is_not(None)
    if db.scalar(unsettled.where(running).limit(1)):
        db.execute(update(Attempt).filter_by(settled=False).where(running).values(checked_at=now()))
    over = (Attempt.deadline <= now()) | Session.ended_at.is_not(None)
    return list(db.scalars(unsettled.join(Session).where(over)))


def forgive_outage(db: Db) -> None:
    """At start-up, stops each clock at the moment when the server was last known to be up."""
    running = select(Attempt).filter_by(settled=False).where(Attempt.running_since.is_not(None))
    for attempt in db.scalars(running.join(Session).filter_by(ended_at=None)).all():
        if attempt.checked_at < attempt.deadline:
            _stop(db, attempt, attempt.checked_at)
            if attempt.deadline <= now():
                attempt.void_reason = "The server was down until after the task closed."


def _in_time(db: Db, session_id: str) -> Attempt | None:
    attempt = db.get(Attempt, session_id)
    if attempt and attempt.settled:
        raise ConflictError("This attempt has ended.")
    if attempt and attempt.deadline <= now():
        raise ConflictError("The time for this attempt is up.")
    return attempt


def _stop(db: Db, attempt: Attempt, at: datetime) -> None:
    if attempt.running_since:
        attempt.used_s += (at - attempt.running_since).total_seconds()
        attempt.running_since = None
        set_deadline(db, attempt)


def _deadline(attempt: Attempt, terms: Terms, running_since: datetime | None) -> datetime:
    if not (terms.minutes and running_since):
        return terms.closes_at
    left = timedelta(minutes=terms.minutes, seconds=-attempt.used_s)
    return min(terms.closes_at, running_since + left)
