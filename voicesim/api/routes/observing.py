"""Following a room from a phone. The observer's cookie opens these routes and no others."""

from collections.abc import AsyncIterable
from contextlib import aclosing
from time import monotonic
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.sse import EventSourceResponse
from pydantic import Field

from voicesim.api import chair
from voicesim.api.context import App, MaybeSignedIn, SignedIn
from voicesim.api.event_views import CaptionEvent, EndedEvent
from voicesim.api.guesses import Guesses
from voicesim.api.room_views import Name, ObserverMoment, RoomLine, recent_lines, view_lines
from voicesim.api.views import View
from voicesim.documents import Document
from voicesim.errors import ConflictError, ForbiddenError, NotFoundError
from voicesim.sessions.events import Caption, Ended, Stored
from voicesim.sessions.live import MAX_TURNS, LiveSession
from voicesim.store.database import Db
from voicesim.store.tables.rooms import MomentKind, Observer, Seat
from voicesim.store.tables.sessions import Session
from voicesim.teaching import access, observers, rooms

router = APIRouter(prefix="/observing", tags=["observers"])

COOKIE = "voicesim_observer"
COOKIE_S = 24 * 3600
MAX_FOLLOWERS = observers.MAX_OBSERVERS + 50

# Enough for the typing slips of a class that shares one address.
_guesses = Guesses(most=20)


class Joining(Document):
    code: str = Field(max_length=40)
    name: Name = "An observer"


class NewObserverMoment(Document):
    turn: int = Field(ge=0, le=2 * MAX_TURNS)
    kind: MomentKind
    note: str = Field("", max_length=observers.MAX_NOTE_CHARS, pattern=r"^[^\x00]*$")


class Observed(View):
    client_name: str
    lines: list[RoomLine]
    moments: list[ObserverMoment] = Field(description="This observer's own.")


class OwnSeat(View):
    name: str
    agreed: bool


async def _observer(request: Request, app: App) -> Observer:
    observer = await app.database.run(observers.observer_with, request.cookies.get(COOKIE, ""))
    if observer is None:
        raise NotFoundError("You are not in a room, or its session has ended.")
    return observer


Joined = Annotated[Observer, Depends(_observer)]


async def _admitted(observer: Joined, user: MaybeSignedIn, app: App) -> Observer:
    await app.database.run(access.check_may_observe, user, observer.room_id)
    return observer


Observing = Annotated[Observer, Depends(_admitted)]


async def _followed(observer: Observing, app: App) -> LiveSession:
    live = await chair.live_room(app, observer.room_id)
    if len(live.audience) >= MAX_FOLLOWERS:
        raise ConflictError("Too many pages are following this room. Close one and try again.")
    return live


@router.post("", status_code=204)
async def join(
    joining: Joining, request: Request, response: Response, user: MaybeSignedIn, app: App
) -> None:
    address = request.client.host if request.client else ""
    _guesses.check(address, monotonic())
    room = await app.database.run(observers.room_with_code, joining.code)
    # Again, or guesses sent all at once would each pass before any was counted.
    _guesses.check(address, monotonic())
    if room is None:
        _guesses.count_wrong(address)
        raise NotFoundError("No open room has that code. Check it against the screen.")
    await app.database.run(access.check_may_observe, user, room.id)
    response.set_cookie(
        COOKIE,
        await app.database.run(observers.join, room, joining.name),
        max_age=COOKIE_S,
        path=request.url.path,
        httponly=True,
        samesite="strict",
        secure=request.url.scheme == "https",
    )


@router.get("")
async def read_observed(observer: Observing, app: App) -> Observed:
    def read(db: Db) -> Observed:
        return Observed(
            client_name=db.get_one(Session, observer.room_id).persona_name,
            lines=recent_lines(db, observer.room_id),
            moments=[ObserverMoment.of(moment) for moment in observers.moments_by(db, observer)],
        )

    return await app.database.run(read)


@router.get("/events", response_class=EventSourceResponse)
async def follow_room(
    live: Annotated[LiveSession, Depends(_followed)], user: MaybeSignedIn, app: App
) -> AsyncIterable[CaptionEvent | RoomLine | EndedEvent]:
    async with aclosing(live.audience.follow()) as events:
        async for event in events:
            match event:
                case Caption(speaker, text, expression):
                    yield CaptionEvent(speaker=speaker, text=text, expression=expression)
                case Stored(turn):
                    try:
                        await app.database.run(access.check_may_observe, user, live.id)
                    except ForbiddenError:  # The page is told why when it connects again.
                        return
                    yield (await app.database.run(view_lines, live.id, [turn]))[0]
                case Ended():
                    yield EndedEvent()


@router.post("/moments")
async def mark_moment(new: NewObserverMoment, observer: Observing, app: App) -> ObserverMoment:
    marked = await app.database.run(observers.mark, observer, new.turn, new.kind, new.note)
    return ObserverMoment.of(marked)


@router.delete("/moments/{moment_id}", status_code=204)
async def unmark_moment(moment_id: str, observer: Observing, app: App) -> None:
    await app.database.run(observers.unmark, observer, moment_id)


@router.get("/seat")
async def read_own_seat(user: SignedIn, observer: Observing, app: App) -> OwnSeat:
    seat = await app.database.run(lambda db: db.get(Seat, (observer.room_id, user.id)))
    return OwnSeat(name=user.name, agreed=bool(seat and seat.agreed_at))


@router.put("/seat", status_code=204)
async def take_seat(user: SignedIn, observer: Observing, app: App) -> None:
    """A signed-in observer takes a seat under their account, and so agrees to be recorded."""

    def sit(db: Db) -> None:
        rooms.seat_user(db, observer.room_id, user)
        rooms.set_consent(db, observer.room_id, user.id, agreed=True)

    await app.database.run(sit)


@router.delete("/seat", status_code=204)
async def withdraw(user: SignedIn, observer: Joined, app: App) -> None:
    """Takes the agreement back."""
    await chair.set_consent(app, observer.room_id, user.id, agreed=False)
