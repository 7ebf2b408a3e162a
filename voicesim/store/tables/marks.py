"""What a session is marked on, and its current mark in a form that SQL can aggregate."""

from datetime import datetime

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column, relationship

from voicesim.scoring.rubric import Rubric
from voicesim.scoring.vocabulary import Mode
from voicesim.skills.taxonomy import Label
from voicesim.store.columns import Base, Json, new_id, now


class Exercise(Base):
    """Holds the rubric itself, so that a later edit leaves this session's mark alone."""

    __tablename__ = "exercises"

    session_id: Mapped[str] = mapped_column(
        ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True
    )
    mode: Mapped[Mode] = mapped_column(String)
    rubric: Mapped[Rubric] = mapped_column(Json(Rubric))
    timing_exempt: Mapped[bool] = mapped_column(default=False)
    graded: Mapped[bool] = mapped_column(default=False)
    drill_skill: Mapped[Label | None] = mapped_column(String)
    retry_of: Mapped[str | None] = mapped_column(
        ForeignKey("sessions.id", ondelete="SET NULL"), index=True
    )
    first_turn: Mapped[int | None]
    """In a retry, the turns before this one are copies."""


class Mark(Base):
    """One for each learner who spoke in an ended session. `total` is None if it was too short."""

    __tablename__ = "marks"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    session_id: Mapped[str] = mapped_column(
        ForeignKey("sessions.id", ondelete="CASCADE"), index=True
    )
    learner_id: Mapped[str] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    rubric_id: Mapped[str]
    rubric_title: Mapped[str]
    total: Mapped[float | None]
    turns: Mapped[int]
    adjusted: Mapped[bool]
    marked_at: Mapped[datetime] = mapped_column(default=now)
    dimensions: Mapped[list["MarkDimension"]] = relationship(order_by="MarkDimension.position")
    skills: Mapped[list["MarkSkill"]] = relationship()


class MarkDimension(Base):
    __tablename__ = "mark_dimensions"

    mark_id: Mapped[str] = mapped_column(
        ForeignKey("marks.id", ondelete="CASCADE"), primary_key=True
    )
    title: Mapped[str] = mapped_column(primary_key=True)
    position: Mapped[int]
    points: Mapped[float]
    possible: Mapped[float]


class MarkSkill(Base):
    """A skill or misstep, with the indexes of the turns that earned it."""

    __tablename__ = "mark_skills"

    mark_id: Mapped[str] = mapped_column(
        ForeignKey("marks.id", ondelete="CASCADE"), primary_key=True
    )
    label: Mapped[Label] = mapped_column(String, primary_key=True, index=True)
    count: Mapped[int]
    turns: Mapped[tuple[int, ...]] = mapped_column(Json(tuple[int, ...]))
