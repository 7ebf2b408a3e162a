"""People who follow a room with no account, and the moments they mark."""

import secrets

from sqlalchemy import Select, delete, func, select

from voicesim.errors import ConflictError, InvalidError
from voicesim.store.database import Db
from voicesim.store.tables.rooms import Moment, MomentKind, Observer, Room
from voicesim.store.tables.sessions import Session, Turn
from voicesim.teaching.accounts import digest

MAX_OBSERVERS = 200
MAX_MOMENTS_EACH = 30
MAX_NOTE_CHARS = 280


def room_with_code(db: Db, code: str) -> Room | None:
    """However the code is spaced, and only while its session is open."""
    code = "".join(filter(str.isalnum, code)).upper()
    return db.scalar(select(Room).filter_by(code=code).join(Session).filter_by(ended_at=None))


def join(db: Db, room: Room, name: str) -> str:
    """Returns the new observer's secret."""
    if count_observers(db, room.id) >= MAX_OBSERVERS:
        raise ConflictError(f"This room is full: {MAX_OBSERVERS} observers have joined.")
    secret = secrets.token_hex(24)
    db.add(Observer(room_id=room.id, digest=digest(secret), name=name))
    return secret


def observer_with(db: Db, secret: str) -> Observer | None:
    """Nobody, once the session has ended."""
    found = select(Observer).filter_by(digest=digest(secret))
    return db.scalar(found.join(Session, Session.id == Observer.room_id).filter_by(ended_at=None))


def count_observers(db: Db, room_id: str) -> int:
    return db.scalar(select(func.count()).where(Observer.room_id == room_id)) or 0


def mark(db: Db, observer: Observer, turn: int, kind: MomentKind, note: str) -> Moment:
    if db.get(Turn, (observer.room_id, turn)) is None:
        raise InvalidError("turn: there is no such turn in this room.")
    moment = Moment(observer_id=observer.id, turn=turn, kind=kind, note=note)
    # Written before counting, so that marks sent at once queue for the database's write lock.
    db.add(moment)
    db.flush()
    if len(moments_by(db, observer)) > MAX_MOMENTS_EACH:
        raise ConflictError(f"You have marked {MAX_MOMENTS_EACH} moments. Remove one to add more.")
    return moment


def unmark(db: Db, observer: Observer, moment_id: str) -> None:
    db.execute(delete(Moment).filter_by(id=moment_id, observer_id=observer.id))


def moments_by(db: Db, observer: Observer) -> list[Moment]:
    return list(db.scalars(_in_order().where(Observer.id == observer.id)))


def moments_in(db: Db, room_id: str) -> list[Moment]:
    return list(db.scalars(_in_order().where(Observer.room_id == room_id)))


def _in_order() -> Select[Moment]:
    return select(Moment).join(Observer).order_by(Moment.turn, Moment.created_at)
