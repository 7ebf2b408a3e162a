"""What people and the LLM add to an ended session. Its turns are never changed."""

from datetime import datetime
from typing import Literal

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from voicesim.scoring.scorecard import Judgement
from voicesim.skills.tagging import Tagging
from voicesim.skills.taxonomy import Label
from voicesim.store.columns import Base, Json, new_id, now

WritingKind = Literal["reflection", "formulation"]


class _Remark(Base):
    __abstract__ = True

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    session_id: Mapped[str] = mapped_column(
        ForeignKey("sessions.id", ondelete="CASCADE"), index=True
    )
    author_id: Mapped[str | None] = mapped_column(ForeignKey("users.id", ondelete="SET NULL"))
    created_at: Mapped[datetime] = mapped_column(default=now)


class Correction(_Remark):
    """A learner's turn as a teacher says it was. The latest one stands."""

    __tablename__ = "corrections"

    turn_index: Mapped[int]
    text: Mapped[str]
    tagging: Mapped[Tagging] = mapped_column(Json(Tagging))


class Adjustment(_Remark):
    """The latest one for each dimension stands."""

    __tablename__ = "adjustments"

    learner_id: Mapped[str] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    dimension: Mapped[str | None]
    """None for the total."""
    share: Mapped[float | None]
    """Of the possible points, which a correction may change. None goes back to the engine's."""
    reason: Mapped[str]


class Comment(_Remark):
    __tablename__ = "comments"

    turn_index: Mapped[int]
    text: Mapped[str]


class Dispute(_Remark):
    """A learner says that a tag is wrong or missing. It is open until `resolved_at` is set."""

    __tablename__ = "disputes"

    turn_index: Mapped[int]
    label: Mapped[Label] = mapped_column(String)
    reason: Mapped[str]
    answer: Mapped[str] = mapped_column(default="")
    resolved_at: Mapped[datetime | None] = mapped_column(index=True)


class Writing(Base):
    __tablename__ = "writings"

    session_id: Mapped[str] = mapped_column(
        ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True
    )
    learner_id: Mapped[str] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
    )
    kind: Mapped[WritingKind] = mapped_column(String, primary_key=True)
    text: Mapped[str]
    written_at: Mapped[datetime] = mapped_column(default=now)


class LlmNotes(Base):
    """What the LLM adds to one learner's debrief, when the machine is quiet."""

    __tablename__ = "llm_notes"

    session_id: Mapped[str] = mapped_column(
        ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True
    )
    learner_id: Mapped[str] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
    )
    judgements: Mapped[dict[str, Judgement]] = mapped_column(Json(dict[str, Judgement]))
    """By the rubric's question."""
    reflections: Mapped[dict[int, str]] = mapped_column(Json(dict[int, str]))
    """A better thing to say, by the learner's turn."""
    waiting: Mapped[bool] = mapped_column(default=True, index=True)
