"""The moments behind a figure in a report."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import select

from voicesim.skills.taxonomy import Label
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.courses import Attempt, Task
from voicesim.store.tables.marks import Mark, MarkDimension, MarkSkill
from voicesim.store.tables.reviews import Correction
from voicesim.store.tables.sessions import Turn
from voicesim.teaching import marks
from voicesim.teaching.reports import Report
from voicesim.teaching.results import Rows

# Each one of a dimension's is scored afresh.
MAX_MOMENTS = 10


@dataclass(frozen=True)
class Evidence:
    """With no `turn`, the point is about the session as a whole."""

    session_id: str
    learner: str
    task: str
    note: str
    turn: int | None
    client_said: str
    learner_said: str


def moments_of_skill(db: Db, report: Report, label: Label) -> list[Evidence]:
    """The sessions that show it most, each at its first use."""
    found = report.select(Attempt.session_id, Mark.id).join(MarkSkill)
    most = found.where(MarkSkill.label == label).order_by(MarkSkill.count.desc())
    moments = []
    for session_id, mark_id in _page(db, report, most):
        turns = db.get_one(MarkSkill, (mark_id, label)).turns
        note = f"In {len(turns)} of this session's turns"
        moments.append(_evidence(db, session_id, turns[0], note))
    return moments


def moments_of_dimension(db: Db, report: Report, title: str) -> list[Evidence]:
    """The weakest sessions, each at the turn where most was lost."""
    found = report.select(Attempt.session_id, Attempt.user_id).join(MarkDimension)
    weakest = found.where(MarkDimension.title == title, MarkDimension.possible > 0).order_by(
        MarkDimension.points / MarkDimension.possible
    )
    moments = []
    for session_id, learner_id in _page(db, report, weakest):
        record = marks.read_record(db, session_id)
        card = marks.current_scorecard(db, record, learner_id, record.transcript(db, learner_id))
        findings = (f for d in card.dimensions if d.title == title for f in d.findings)
        worst = max(findings, key=lambda finding: finding.shortfall, default=None)
        turns = (worst.missed or worst.turns) if worst else ()
        note = f"{worst.title}: {worst.detail}" if worst else ""
        moments.append(_evidence(db, session_id, next(iter(turns), None), note))
    return moments


def weakest_sessions(db: Db, report: Report) -> list[Evidence]:
    found = report.select(Attempt.session_id, Mark.total).order_by(Mark.total.nulls_last())
    return [
        _evidence(db, id, None, "Too short to mark" if total is None else f"Mark: {total:g}")
        for id, total in _page(db, report, found)
    ]


def _page(db: Db, report: Report, found: Rows) -> list[Any]:
    page = found.order_by(Attempt.session_id).limit(min(report.scope.limit, MAX_MOMENTS))
    return list(db.execute(page.offset(report.scope.offset)))


def _evidence(db: Db, session_id: str, turn: int | None, note: str) -> Evidence:
    attempt = db.get_one(Attempt, session_id)
    learner, task = db.get_one(User, attempt.user_id), db.get_one(Task, attempt.task_id)
    said = {"client": "", "learner": ""}
    if turn is not None:
        near = select(Turn.speaker, Turn.text).filter_by(session_id=session_id)
        near = near.where(Turn.index.between(turn - 1, turn)).order_by(Turn.index)
        said.update(db.execute(near).all())
        corrected = select(Correction.text).filter_by(session_id=session_id, turn_index=turn)
        latest = db.scalar(corrected.order_by(Correction.created_at.desc()))
        said["learner"] = latest or said["learner"]
    return Evidence(
        session_id, learner.name, task.title, note, turn, said["client"], said["learner"]
    )
