"""Opening a role-play room, and who may sit in its chair."""

import secrets
from collections import Counter

from sqlalchemy import select

from voicesim.errors import ConflictError, NotFoundError
from voicesim.store.columns import new_id, now
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.courses import Attempt
from voicesim.store.tables.rooms import Room, Seat
from voicesim.store.tables.sessions import Session, Turn
from voicesim.teaching import access

MAX_SEATS = 40
MAX_LISTED = 100
# No vowels, so that it spells nothing, and no digit that passes for a letter on a projector.
CODE_SIGNS = "BCDFGHJKMNPQRSTVWXZ34679"
CODE_LENGTH = 8


def open_room(db: Db, session_id: str) -> Room:
    """Opening it again changes nothing."""
    check_open(db, session_id)
    if db.get(Attempt, session_id):
        raise ConflictError("This session is your own work for a task, so it cannot be a room.")
    room = db.get(Room, session_id)
    if room is None:
        code = "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH))
        room = Room(id=session_id, code=code)
        db.add(room)
    return room


def check_open(db: Db, session_id: str) -> None:
    if db.get_one(Session, session_id).ended_at:
        raise ConflictError("This session has ended.")


def is_room(db: Db, session_id: str) -> bool:
    return db.get(Room, session_id) is not None


def room_of(db: Db, session_id: str) -> Room:
    room = db.get(Room, session_id)
    if room is None:
        raise NotFoundError("There is no such room.")
    return room


def rooms_of(db: Db, user: User) -> list[Session]:
    """Those that they hosted or spoke in, newest first."""
    spoken_in = select(Turn.session_id).filter_by(learner_id=user.id)
    seated_in = select(Seat.room_id).where(Seat.user_id == user.id)
    theirs = (Session.user_id == user.id) | (Room.id.in_(seated_in) & Room.id.in_(spoken_in))
    newest = select(Session).join(Room).where(theirs).order_by(Session.created_at.desc())
    return list(db.scalars(newest.limit(MAX_LISTED)))


def show_tags(db: Db, room_id: str, shown: bool) -> None:
    room_of(db, room_id).show_tags = shown


def seats_of(db: Db, room_id: str) -> list[Seat]:
    return list(db.scalars(select(Seat).filter_by(room_id=room_id).order_by(Seat.created_at)))


def turns_taken(db: Db, room_id: str) -> Counter[str | None]:
    spoken = select(Turn.learner_id).filter_by(session_id=room_id, backchannel=False)
    return Counter(db.scalars(spoken))


def seat_guest(db: Db, room_id: str, name: str) -> Seat:
    """A guest is a user who cannot sign in, so their turns are credited like anyone's."""
    if any(seat.user.name.casefold() == name.casefold() for seat in seats_of(db, room_id)):
        raise ConflictError(f"name: {name} already has a seat. Add an initial to tell them apart.")
    guest = User(login=f"guest-{new_id()}", name=name, role="learner", active=False)
    db.add(guest)
    db.flush()
    seat = seat_user(db, room_id, guest)
    seat.guest = True
    return seat


def seat_user(db: Db, room_id: str, user: User) -> Seat:
    check_open(db, room_id)
    seat = db.get(Seat, (room_id, user.id))
    if seat is None:
        if len(seats_of(db, room_id)) >= MAX_SEATS:
            raise ConflictError(f"A room seats {MAX_SEATS} learners at most.")
        seat = Seat(room_id=room_id, user_id=user.id)
        db.add(seat)
        db.flush()
    return seat


def set_consent(db: Db, room_id: str, user_id: str, agreed: bool) -> None:
    check_open(db, room_id)
    seat, room = _seat(db, room_id, user_id), room_of(db, room_id)
    seat.agreed_at = (seat.agreed_at or now()) if agreed else None
    if not agreed and room.chair_id == user_id:
        room.chair_id = None


def take_chair(db: Db, room_id: str, user_id: str | None) -> None:
    if user_id is not None:
        seat, case = _seat(db, room_id, user_id), db.get_one(Session, room_id).persona_id
        if not seat.agreed_at:
            raise ConflictError(f"{seat.user.name} has not agreed to be recorded.")
        if case in access.cases_under_assessment(db, seat.user):
            raise ConflictError(f"{seat.user.name} has an assessment with this client.")
    room_of(db, room_id).chair_id = user_id


def remove_seat(db: Db, room_id: str, user_id: str) -> None:
    seat = _seat(db, room_id, user_id)
    spoke = db.scalar(select(Turn.index).filter_by(session_id=room_id, learner_id=user_id))
    if spoke is not None or room_of(db, room_id).chair_id == user_id:
        raise ConflictError(f"{seat.user.name} has been in the chair, so their seat stays.")
    db.delete(seat)
    if seat.guest:
        db.delete(seat.user)


def _seat(db: Db, room_id: str, user_id: str) -> Seat:
    seat = db.get(Seat, (room_id, user_id))
    if seat is None:
        raise NotFoundError("That learner has no seat in this room.")
    return seat
