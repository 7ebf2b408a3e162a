"""A course's grades, under the identifying columns that its roster came with."""

from collections import Counter
from itertools import groupby
from operator import itemgetter

from sqlalchemy import select

from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.courses import Attempt, Member, Task
from voicesim.teaching.oversight import COUNTS
from voicesim.teaching.results import FINAL_TOTAL, grade, unless_blind, with_marks
from voicesim.teaching.roster_file import LOGIN_FROM, meaning_of
from voicesim.teaching.spreadsheets import write_csv

PLAIN_HEADINGS = ("Name", "Username")


def export_grades(db: Db, teacher: User, course_id: str) -> bytes:
    published = select(Task).filter_by(course_id=course_id).where(Task.published_at.is_not(None))
    tasks = db.scalars(published.order_by(Task.closes_at, Task.published_at)).all()
    counted = with_marks(Attempt.user_id, unless_blind(teacher, FINAL_TOTAL)).where(COUNTS)
    grades: dict[str, dict[str, float | None]] = {}
    for task in tasks:
        made = counted.where(Attempt.task_id == task.id).order_by(Attempt.user_id, Attempt.number)
        grades[task.id] = {
            user_id: grade(task.counting, [total for _, total in theirs])
            for user_id, theirs in groupby(db.connection().execute(made), itemgetter(0))
        }
    learners = db.execute(
        select(User.id, User.name, User.login, Member.gradebook)
        .join(Member)
        .where(Member.course_id == course_id, Member.role == "learner")
        .order_by(User.name)
    ).all()
    shapes = Counter(tuple(learner.gradebook) for learner in learners if learner.gradebook)
    headings = shapes.most_common(1)[0][0] if shapes else PLAIN_HEADINGS
    rows: list[list[str | float | None]] = [[*headings, *(task.title for task in tasks)]]
    if "SIS Login ID" in headings:  # Canvas takes a new column's maximum from this row.
        rows.append(["Points Possible", *[""] * (len(headings) - 1), *[100] * len(tasks)])
    for id, name, login, cells in learners:
        cells = cells if tuple(cells) == headings else _fill(headings, name, login)
        rows.append([*cells.values(), *(column.get(id) for column in grades.values())])
    return write_csv(rows)


def _fill(headings: tuple[str, ...], name: str, login: str) -> dict[str, str]:
    """For a learner who was added by hand, or from another kind of roster."""
    meanings = [meaning_of(heading) for heading in headings]
    first, _, last = name.rpartition(" ")
    known = {"name": name, "first": first, "last": last}
    known[next(meaning for meaning in LOGIN_FROM if meaning in meanings)] = login
    return {h: known.get(meaning or "", "") for h, meaning in zip(headings, meanings, strict=True)}
