"""Sessions and their turns."""

from datetime import datetime
from typing import Literal

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from voicesim.dialogue.state import ClientState
from voicesim.dialogue.thought import InnerState
from voicesim.persona.schema import Persona, Stage
from voicesim.skills.tagging import Tagging
from voicesim.speech.expression import Expression
from voicesim.store.columns import Base, Json, new_id, now

Speaker = Literal["learner", "client"]


class CaseSnapshot(Base):
    """A case exactly as a session was held with it."""

    __tablename__ = "case_snapshots"

    digest: Mapped[str] = mapped_column(primary_key=True)
    persona: Mapped[Persona] = mapped_column(Json(Persona))


class Session(Base):
    __tablename__ = "sessions"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    user_id: Mapped[str] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    case_digest: Mapped[str] = mapped_column(ForeignKey("case_snapshots.digest"))
    persona_id: Mapped[str]
    persona_name: Mapped[str]
    starting_stage: Mapped[Stage] = mapped_column(String)
    tagger_version: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now, index=True)
    ended_at: Mapped[datetime | None]
    thought_through: Mapped[bool] = mapped_column(default=False, index=True)


class Turn(Base):
    """`start_ms` and `end_ms` are positions in the recording; `state` is as the turn left it."""

    __tablename__ = "turns"

    session_id: Mapped[str] = mapped_column(
        ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True
    )
    index: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    speaker: Mapped[Speaker] = mapped_column(String)
    text: Mapped[str]
    start_ms: Mapped[int]
    end_ms: Mapped[int]
    state: Mapped[ClientState] = mapped_column(Json(ClientState))

    # A learner's turn. `heard` is the live transcript, which the client answered.
    heard: Mapped[str | None]
    tagging: Mapped[Tagging | None] = mapped_column(Json(Tagging))
    typed: Mapped[bool] = mapped_column(default=False)
    backchannel: Mapped[bool] = mapped_column(default=False)
    learner_id: Mapped[str | None] = mapped_column(ForeignKey("users.id", ondelete="SET NULL"))

    # A client's turn. `timings` holds the milliseconds from the learner's last sound to each step.
    expression: Mapped[Expression | None] = mapped_column(Json(Expression))
    disclosed: Mapped[tuple[str, ...]] = mapped_column(Json(tuple[str, ...]), default=())
    cut_off: Mapped[bool] = mapped_column(default=False)
    inner: Mapped[InnerState | None] = mapped_column(Json(InnerState))
    inner_afterwards: Mapped[bool] = mapped_column(default=False)
    timings: Mapped[dict[str, int] | None] = mapped_column(Json(dict[str, int]))
