"""Courses, their tasks, and what learners made of them."""

from datetime import datetime
from typing import Literal

from sqlalchemy import JSON, ForeignKey, Index, String, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from voicesim.scoring.rubric import Rubric
from voicesim.scoring.vocabulary import Mode
from voicesim.store.columns import Base, Json, new_id, now

CourseRole = Literal["teacher", "learner"]
TaskKind = Literal["practice", "assessment"]
Counting = Literal["best", "last", "first"]


class Course(Base):
    __tablename__ = "courses"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    name: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now)


class Member(Base):
    __tablename__ = "members"

    course_id: Mapped[str] = mapped_column(
        ForeignKey("courses.id", ondelete="CASCADE"), primary_key=True
    )
    user_id: Mapped[str] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    role: Mapped[CourseRole] = mapped_column(String)
    group: Mapped[str] = mapped_column(default="")
    # The identifying cells of their roster row, by which a gradebook takes marks back.
    gradebook: Mapped[dict[str, str]] = mapped_column(JSON, default=dict)


class Task(Base):
    """Publishing pins the case and the rubric as they then are."""

    __tablename__ = "tasks"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    course_id: Mapped[str] = mapped_column(ForeignKey("courses.id", ondelete="CASCADE"), index=True)
    title: Mapped[str]
    instructions: Mapped[str] = mapped_column(default="")
    kind: Mapped[TaskKind] = mapped_column(String)
    mode: Mapped[Mode] = mapped_column(String)
    persona_id: Mapped[str]
    rubric_id: Mapped[str]
    minutes: Mapped[int | None]
    opens_at: Mapped[datetime]
    closes_at: Mapped[datetime]
    attempts: Mapped[int | None]
    counting: Mapped[Counting] = mapped_column(String)
    can_pause: Mapped[bool]
    live_tags: Mapped[bool]
    published_at: Mapped[datetime | None]
    case_digest: Mapped[str | None] = mapped_column(ForeignKey("case_snapshots.digest"))
    rubric: Mapped[Rubric | None] = mapped_column(Json(Rubric), deferred=True)


class Recipient(Base):
    """A learner who is set a task, with any allowances."""

    __tablename__ = "recipients"

    task_id: Mapped[str] = mapped_column(
        ForeignKey("tasks.id", ondelete="CASCADE"), primary_key=True
    )
    user_id: Mapped[str] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    extra_minutes: Mapped[int] = mapped_column(default=0)
    extra_attempts: Mapped[int] = mapped_column(default=0)
    closes_at: Mapped[datetime | None]
    timing_exempt: Mapped[bool] = mapped_column(default=False)
    persona_id: Mapped[str | None]
    case_digest: Mapped[str | None] = mapped_column(ForeignKey("case_snapshots.digest"))


class Attempt(Base):
    __tablename__ = "attempts"
    __table_args__ = (
        # Two pages that start at the same moment cannot both have the last attempt.
        UniqueConstraint("task_id", "user_id", "number"),
        Index("ix_attempts_unsettled", "deadline", sqlite_where=text("settled = 0")),
    )

    session_id: Mapped[str] = mapped_column(
        ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True
    )
    task_id: Mapped[str] = mapped_column(ForeignKey("tasks.id", ondelete="CASCADE"))
    user_id: Mapped[str] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    number: Mapped[int]
    condition: Mapped[str]
    """The kind of case, by which reports group."""
    started_at: Mapped[datetime] = mapped_column(default=now)
    deadline: Mapped[datetime]
    used_s: Mapped[float] = mapped_column(default=0.0)
    """On a timed task's clock, up to `running_since`, which is empty while the clock stands."""
    running_since: Mapped[datetime | None]
    checked_at: Mapped[datetime] = mapped_column(default=now)
    settled: Mapped[bool] = mapped_column(default=False)
    """It has ended, and has been checked for technical failure."""
    problem: Mapped[str | None]
    """Why the learner asks that it not count, until a teacher answers."""
    void_reason: Mapped[str | None]
    signed_total: Mapped[float | None]
    signed_by: Mapped[str | None] = mapped_column(ForeignKey("users.id", ondelete="SET NULL"))
    signed_at: Mapped[datetime | None]
    comment: Mapped[str] = mapped_column(default="")
    second_marker: Mapped[str | None] = mapped_column(ForeignKey("users.id", ondelete="SET NULL"))
    second_total: Mapped[float | None]
    second_comment: Mapped[str] = mapped_column(default="")
    released_at: Mapped[datetime | None]
