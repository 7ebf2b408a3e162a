"""Where a class or a learner is strong and weak, from the stored marks of task attempts."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from statistics import fmean
from typing import Any

from pydantic import Field
from sqlalchemy import func, select

from voicesim.documents import Document
from voicesim.skills.taxonomy import Label
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.courses import Attempt, Member, Task
from voicesim.store.tables.marks import Mark, MarkDimension, MarkSkill
from voicesim.teaching import people
from voicesim.teaching.results import MARK_OF_ATTEMPT, Rows, blind_to
from voicesim.teaching.tasks import Instant


class Scope(Document):
    since: Instant | None = None
    until: Instant | None = None
    task_id: people.Label | None = None
    learner_id: people.Label | None = None
    group: people.Label | None = None
    condition: str | None = Field(None, max_length=2000, description="The kind of case.")
    utc_offset_minutes: int = Field(0, ge=-900, le=900, description="Places the start of a week.")
    limit: int = Field(25, ge=1, le=200)
    offset: int = Field(0, ge=0, le=1_000_000)


@dataclass(frozen=True)
class Average:
    """`mean` is from 0 to 100, over the sessions that were long enough to mark."""

    key: str
    title: str
    sessions: int
    mean: float | None


@dataclass(frozen=True)
class Overview:
    sessions: int
    learners: int
    mean: float | None
    dimensions: list[Average]
    weeks: list[Average]
    tasks: list[Average]
    conditions: list[Average]


@dataclass(frozen=True)
class SkillUse:
    """`uses` counts the turns, out of `turns`, that showed each skill or misstep."""

    id: str
    name: str
    sessions: int
    turns: int
    mean: float | None
    uses: dict[Label, int]


@dataclass(frozen=True)
class HeatMap:
    everyone: SkillUse
    learners: list[SkillUse]


@dataclass(frozen=True)
class Report:
    teacher: User
    course_id: str
    scope: Scope

    def select(self, *columns: Any) -> Rows:
        """Over the marked attempts in scope, less those that are void or being marked blind."""
        scope = self.scope
        tasks = select(Task.id).filter_by(course_id=self.course_id)
        found = (
            select(*columns)
            .select_from(Attempt)
            .join(Mark, MARK_OF_ATTEMPT)
            .where(Attempt.task_id.in_(tasks), Attempt.void_reason.is_(None))
            .where(~blind_to(self.teacher))
        )
        for column, wanted in (
            (Attempt.task_id, scope.task_id),
            (Attempt.user_id, scope.learner_id),
            (Attempt.condition, scope.condition),
        ):
            found = found.where(column == wanted) if wanted else found
        if scope.since:
            found = found.where(Attempt.started_at >= scope.since)
        if scope.until:
            found = found.where(Attempt.started_at < scope.until)
        if scope.group:
            group = select(Member.user_id).filter_by(course_id=self.course_id, group=scope.group)
            found = found.where(Attempt.user_id.in_(group))
        return found


def overview(db: Db, report: Report) -> Overview:
    columns = (Mark.total, Attempt.started_at, Attempt.task_id, Attempt.condition, Attempt.user_id)
    shift = timedelta(minutes=report.scope.utc_offset_minutes)
    monday = cache(lambda day: str(day - timedelta(days=day.weekday())))
    totals, learners = [], set()
    weeks, tasks, conditions = (defaultdict[str, list[float | None]](list) for _ in range(3))
    for total, time, task, condition, learner in db.connection().execute(report.select(*columns)):
        totals.append(total)
        learners.add(learner)
        weeks[monday((time + shift).date())].append(total)
        tasks[task].append(total)
        conditions[condition].append(total)
    titles = dict(
        db.execute(select(Task.id, Task.title).filter_by(course_id=report.course_id)).all()
    )
    share = func.avg(100 * MarkDimension.points / MarkDimension.possible)
    dimensions = (
        report.select(MarkDimension.title, func.count(), share)
        .join(MarkDimension)
        .where(MarkDimension.possible > 0)
        .group_by(MarkDimension.title)
        .order_by(share)
    )
    return Overview(
        sessions=len(totals),
        learners=len(learners),
        mean=_mean(totals),
        dimensions=[Average(t, t, n, round(mean, 1)) for t, n, mean in db.execute(dimensions)],
        weeks=_averages(weeks, {}),
        tasks=_averages(tasks, titles),
        conditions=_averages(conditions, {}),
    )


def heat_map(db: Db, report: Report) -> HeatMap:
    """A page of learners, lowest mean first."""
    mean = func.avg(Mark.total)
    sums = (func.count(), func.coalesce(func.sum(Mark.turns), 0), mean)
    by_learner = report.select(Attempt.user_id, *sums).group_by(Attempt.user_id)
    page = db.execute(
        by_learner.order_by(mean.nulls_last(), Attempt.user_id)
        .limit(report.scope.limit)
        .offset(report.scope.offset)
    ).all()
    ids = [row[0] for row in page]
    names = dict(db.execute(select(User.id, User.name).where(User.id.in_(ids))).all())
    uses = report.select(MarkSkill.label, func.sum(MarkSkill.count)).join(MarkSkill)
    uses = uses.group_by(MarkSkill.label)
    own: dict[str, dict[Label, int]] = defaultdict(dict)
    theirs = uses.add_columns(Attempt.user_id).where(Attempt.user_id.in_(ids))
    for label, count, user_id in db.execute(theirs.group_by(Attempt.user_id)):
        own[user_id][label] = count
    sessions, turns, average = db.execute(report.select(*sums)).one()
    return HeatMap(
        SkillUse("", "Everyone", sessions, turns, _mean([average]), dict(db.execute(uses).all())),
        [SkillUse(id, names[id], n, turns, _mean([mean]), own[id]) for id, n, turns, mean in page],
    )


def _averages(grouped: dict[str, list[float | None]], titles: dict[str, str]) -> list[Average]:
    found = (Average(k, titles.get(k, k), len(v), _mean(v)) for k, v in grouped.items())
    return sorted(found, key=lambda average: average.title)


def _mean(totals: Iterable[float | None]) -> float | None:
    marked = [total for total in totals if total is not None]
    return round(fmean(marked), 1) if marked else None
