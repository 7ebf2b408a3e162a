"""Where each attempt stands, and which one gives the grade."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, Select, case, func, select

from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.courses import Attempt, Counting, Task, TaskKind
from voicesim.store.tables.marks import Mark

Status = Literal["running", "void", "second_marking", "to_sign", "signed", "released", "done"]

Rows = Select[*tuple[Any, ...]]

MARK_OF_ATTEMPT = Mark.session_id == Attempt.session_id
STATUS = case(
    (Attempt.void_reason.is_not(None), "void"),
    (~Attempt.settled, "running"),
    (Attempt.second_marker.is_not(None) & Attempt.second_total.is_(None), "second_marking"),
    (Task.kind == "practice", "done"),
    # A correction or adjustment after signing needs a new signature.
    (Attempt.signed_total.is_(None) | Attempt.signed_total.is_distinct_from(Mark.total), "to_sign"),
    (Attempt.released_at.is_(None), "signed"),
    else_="released",
)
# An assessment's mark is provisional until it is signed.
FINAL_TOTAL = case((Task.kind == "practice", Mark.total), else_=Attempt.signed_total)


@dataclass(frozen=True)
class AttemptResult:
    """As a teacher sees it. A blind second marker gets no marks or comments."""

    session_id: str
    learner_id: str
    learner: str
    task_id: str
    task: str
    kind: TaskKind
    started_at: datetime
    status: Status
    problem: str | None
    void_reason: str | None
    blind: bool
    total: float | None
    final_total: float | None


def blind_to(teacher: User) -> ColumnElement[bool]:
    return (func.coalesce(Attempt.second_marker, "") == teacher.id) & Attempt.second_total.is_(None)


def unless_blind(teacher: User, total: Any) -> ColumnElement[float | None]:
    return case((blind_to(teacher), None), else_=total)


def with_marks(*columns: Any) -> Rows:
    return select(*columns).select_from(Attempt).join(Task).outerjoin(Mark, MARK_OF_ATTEMPT)


def select_results(teacher: User) -> Rows:
    return with_marks(
        Attempt.session_id,
        User.id,
        User.name,
        Task.id,
        Task.title,
        Task.kind,
        Attempt.started_at,
        STATUS,
        Attempt.problem,
        Attempt.void_reason,
        blind_to(teacher),
        unless_blind(teacher, Mark.total),
        unless_blind(teacher, FINAL_TOTAL),
    ).join(User, User.id == Attempt.user_id)


def read_results(db: Db, selected: Rows) -> list[AttemptResult]:
    return [AttemptResult(*row) for row in db.execute(selected)]


def grade(counting: Counting, totals: Sequence[float | None]) -> float | None:
    """`totals` are those of the attempts that count, oldest first, and None where unmarked."""
    if counting == "best":
        return max((total for total in totals if total is not None), default=None)
    return totals[0 if counting == "first" else -1] if totals else None
