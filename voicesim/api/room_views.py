"""A room, as its host and its observers see it."""

from typing import Annotated, Literal, Self

from pydantic import Field
from sqlalchemy import select

from voicesim.api.views import SessionSummary, View
from voicesim.skills.taxonomy import MISSTEPS, title
from voicesim.speech.expression import Expression
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.rooms import Moment, MomentKind
from voicesim.store.tables.sessions import Session, Speaker, Turn
from voicesim.teaching import observers, rooms

RECENT_LINES = 50

Name = Annotated[str, Field(min_length=1, max_length=40, pattern=r"^[^\x00-\x1f]*$")]


class SeatView(View):
    learner_id: str
    name: str
    guest: bool
    agreed: bool
    turns: int


class RoomView(View):
    session: SessionSummary
    hosting: bool
    show_tags: bool
    chair_id: str | None
    seats: list[SeatView]
    observers: int


class LineTag(View):
    title: str
    misstep: bool


class RoomLine(View):
    """A turn as the whole room may read it. It comes again if its transcript is corrected."""

    kind: Literal["line"] = "line"
    index: int
    speaker: Speaker
    name: str
    text: str
    backchannel: bool
    expression: Expression | None
    tags: list[LineTag]


class ObserverMoment(View):
    id: str
    turn: int
    kind: MomentKind
    note: str

    @classmethod
    def of(cls, moment: Moment) -> Self:
        return cls.model_validate(moment, from_attributes=True)


class SignedMoment(ObserverMoment):
    observer: str


class MarkedLine(View):
    line: RoomLine
    moments: list[SignedMoment]


def view_room(db: Db, session: Session, user: User) -> RoomView:
    room, turns = rooms.room_of(db, session.id), rooms.turns_taken(db, session.id)
    return RoomView(
        session=SessionSummary.of(session),
        hosting=session.user_id == user.id,
        show_tags=room.show_tags,
        chair_id=room.chair_id,
        observers=observers.count_observers(db, room.id),
        seats=[
            SeatView(
                learner_id=seat.user_id,
                name=seat.user.name,
                guest=seat.guest,
                agreed=seat.agreed_at is not None,
                turns=turns[seat.user_id],
            )
            for seat in rooms.seats_of(db, room.id)
        ],
    )


def view_lines(db: Db, room_id: str, turns: list[Turn]) -> list[RoomLine]:
    """Hidden tags are left out here, so they reach no phone."""
    shown, client = rooms.room_of(db, room_id).show_tags, db.get_one(Session, room_id).persona_name
    # Whoever held the session before it became a room has no seat, and is not named to the room.
    names = {seat.user_id: seat.user.name for seat in rooms.seats_of(db, room_id)}
    return [
        RoomLine(
            index=turn.index,
            speaker=turn.speaker,
            name=client
            if turn.speaker == "client"
            else names.get(turn.learner_id or "", "Counsellor"),
            text=turn.text,
            backchannel=turn.backchannel,
            expression=turn.expression,
            tags=[
                LineTag(title=title(label), misstep=label in MISSTEPS)
                for label in (turn.tagging.labels if shown and turn.tagging else ())
            ],
        )
        for turn in turns
    ]


def recent_lines(db: Db, room_id: str) -> list[RoomLine]:
    newest = select(Turn).filter_by(session_id=room_id).order_by(Turn.index.desc())
    return view_lines(db, room_id, list(db.scalars(newest.limit(RECENT_LINES)))[::-1])


def marked_lines(db: Db, room_id: str) -> list[MarkedLine]:
    by_turn: dict[int, list[SignedMoment]] = {}
    for moment in observers.moments_in(db, room_id):
        signed = SignedMoment(**dict(ObserverMoment.of(moment)), observer=moment.observer.name)
        by_turn.setdefault(moment.turn, []).append(signed)
    turns = [db.get_one(Turn, (room_id, index)) for index in by_turn]
    lines = view_lines(db, room_id, turns)
    return [MarkedLine(line=line, moments=by_turn[line.index]) for line in lines]
