"""Brings a roster into a course: all of it, or none."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import select

from voicesim.errors import InvalidError
from voicesim.store.columns import new_id
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.courses import Member
from voicesim.teaching.roster_file import Roster, RosterRow

MAX_PROBLEMS_SHOWN = 50

Change = Literal["new", "enrolled", "updated", "unchanged"]


@dataclass(frozen=True)
class RosterLine:
    row: int
    name: str
    login: str
    group: str
    change: Change


@dataclass(frozen=True)
class RosterOutcome:
    lines: list[RosterLine]
    problems: list[str]
    notes: list[str]


def import_roster(db: Db, course_id: str, roster: Roster, *, apply: bool) -> RosterOutcome:
    """Nobody is removed, and an account that exists keeps its name."""
    problems = roster.problems[:MAX_PROBLEMS_SHOWN]
    if apply and problems:
        raise InvalidError("Nothing was imported. " + " ".join(problems))
    known = select(User).where(User.login.in_([row.login for row in roster.rows]))
    users = {user.login: user for user in db.scalars(known)}
    members = {m.user_id: m for m in db.scalars(select(Member).filter_by(course_id=course_id))}
    lines, notes, accounts, enrolments = [], list(roster.notes), [], []
    for row in roster.rows:
        user = users.get(row.login) or User(id=new_id(), login=row.login, name=row.name)
        if user.role not in (None, "learner"):
            notes.append(f"Row {row.number} is a member of staff, and is left out.")
            continue
        if user.name != row.name:
            notes.append(f"Row {row.number}: '{row.login}' is already the account of {user.name}.")
        member = members.get(user.id)
        group = row.group if row.group is not None else member.group if member else ""
        change = _change(row, group, member) if row.login in users else "new"
        lines.append(RosterLine(row.number, user.name, row.login, group, change))
        if change == "new":
            user.role = "learner"
            accounts.append(user)
        if apply:
            member = member or Member(course_id=course_id, user_id=user.id, role="learner")
            member.group, member.gradebook = group, row.gradebook
            enrolments.append(member)
    if apply:
        db.add_all(accounts)
        db.flush()
        db.add_all(enrolments)
    return RosterOutcome(lines, problems, notes[:MAX_PROBLEMS_SHOWN])


def _change(row: RosterRow, group: str, member: Member | None) -> Change:
    if member is None:
        return "enrolled"
    return "unchanged" if (member.group, member.gradebook) == (group, row.gradebook) else "updated"
