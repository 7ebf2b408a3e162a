"""Role-play rooms: a session that several learners take turns in, while others watch."""

from datetime import datetime
from typing import Literal

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column, relationship

from voicesim.store.columns import Base, new_id, now
from voicesim.store.tables.accounts import User

MomentKind = Literal["worked", "missed", "question"]


class Room(Base):
    """`chair_id` is the learner in the counsellor's chair."""

    __tablename__ = "rooms"

    id: Mapped[str] = mapped_column(ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True)
    code: Mapped[str] = mapped_column(unique=True)
    show_tags: Mapped[bool] = mapped_column(default=False)
    chair_id: Mapped[str | None] = mapped_column(ForeignKey("users.id", ondelete="SET NULL"))


class Seat(Base):
    """A learner who may take the chair, once they have agreed to be recorded."""

    __tablename__ = "room_seats"

    room_id: Mapped[str] = mapped_column(
        ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True
    )
    user_id: Mapped[str] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    guest: Mapped[bool] = mapped_column(default=False)
    agreed_at: Mapped[datetime | None]
    created_at: Mapped[datetime] = mapped_column(default=now)
    user: Mapped[User] = relationship(lazy="joined")


class Observer(Base):
    __tablename__ = "room_observers"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    room_id: Mapped[str] = mapped_column(ForeignKey("rooms.id", ondelete="CASCADE"), index=True)
    digest: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]


class Moment(Base):
    """A turn that an observer wants to come back to."""

    __tablename__ = "room_moments"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    observer_id: Mapped[str] = mapped_column(
        ForeignKey("room_observers.id", ondelete="CASCADE"), index=True
    )
    turn: Mapped[int]
    kind: Mapped[MomentKind] = mapped_column(String)
    note: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now)
    observer: Mapped[Observer] = relationship(lazy="joined")
