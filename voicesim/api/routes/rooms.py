"""Hosting a role-play room. A room has its session's id, and is called and ended as a session."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from voicesim.api import chair
from voicesim.api.addresses import addresses_for_phones
from voicesim.api.context import App, DebriefedSession, HeldSession, SignedIn, ViewedSession
from voicesim.api.room_views import MarkedLine, Name, RoomView, marked_lines, view_room
from voicesim.api.views import SessionSummary, View
from voicesim.documents import Document
from voicesim.persona.files import pick_persona
from voicesim.speech.expression import Expression
from voicesim.store.tables.rooms import Room
from voicesim.teaching import access, rooms
from voicesim.teaching.library import playable_cases

router = APIRouter(prefix="/rooms", tags=["rooms"])

SOUND_CHECK_LINE = "This is how loud I will be. Can everyone hear me, even at the very back?"


class NewRoom(Document):
    persona: str = Field(max_length=64)


class NewSeat(Document):
    name: Name | None = Field(None, description="A guest's name. Without one, the host sits.")


class SeatConsent(Document):
    agreed: bool


class Chair(Document):
    learner_id: str | None = Field(max_length=64)


class TagSetting(Document):
    shown: bool


class JoinCode(View):
    code: str
    addresses: list[str] = Field(description="Empty if no phone can reach the server.")


async def _hosted(session: HeldSession, app: App) -> Room:
    room = await app.database.run(rooms.room_of, session.id)
    await chair.live_room(app, room.id)
    return room


HostedRoom = Annotated[Room, Depends(_hosted)]


@router.post("")
async def create_room(new: NewRoom, user: SignedIn, app: App) -> RoomView:
    persona = pick_persona(await app.database.run(playable_cases, app.personas), new.persona)
    await app.database.run(access.check_may_practise, user, persona.id)
    return await open_room(await app.sessions.create(user, persona), user, app)


@router.get("")
async def list_rooms(user: SignedIn, app: App) -> list[SessionSummary]:
    return [SessionSummary.of(found) for found in await app.database.run(rooms.rooms_of, user)]


@router.put("/{session_id}")
async def open_room(session: HeldSession, user: SignedIn, app: App) -> RoomView:
    """Turns an open session, such as a retry, into a room."""
    await app.database.run(access.check_may_practise, user, session.persona_id)
    await app.database.run(rooms.open_room, session.id)
    return await read_room(session, user, app)


@router.get("/{session_id}")
async def read_room(session: ViewedSession, user: SignedIn, app: App) -> RoomView:
    room = await app.database.run(view_room, session, user)
    if room.hosting and not session.ended_at:
        await chair.live_room(app, session.id)
    return room


@router.get("/{session_id}/moments")
async def read_moments(session: DebriefedSession, app: App) -> list[MarkedLine]:
    return await app.database.run(marked_lines, session.id)


@router.get("/{session_id}/code")
def read_join_code(room: HostedRoom, request: Request) -> JoinCode:
    return JoinCode(code=room.code, addresses=addresses_for_phones(request))


@router.get("/{session_id}/sound-check", response_class=Response)
async def read_sound_check(room: HostedRoom, app: App) -> Response:
    """A line in the client's voice, as loud as they usually speak."""
    voice = (await app.sessions.live(room.id)).conversation.persona.person.voice
    wav = await app.speech.say_line([SOUND_CHECK_LINE], voice, Expression())
    return Response(wav, media_type="audio/wav")


@router.put("/{session_id}/tags", status_code=204)
async def set_tags(tags: TagSetting, room: HostedRoom, app: App) -> None:
    await app.database.run(rooms.show_tags, room.id, tags.shown)


@router.post("/{session_id}/seats", status_code=204)
async def add_seat(new: NewSeat, room: HostedRoom, user: SignedIn, app: App) -> None:
    if new.name is None:
        await app.database.run(rooms.seat_user, room.id, user)
    else:
        await app.database.run(rooms.seat_guest, room.id, new.name)


@router.delete("/{session_id}/seats/{learner_id}", status_code=204)
async def remove_seat(learner_id: str, room: HostedRoom, app: App) -> None:
    await app.database.run(rooms.remove_seat, room.id, learner_id)


@router.put("/{session_id}/seats/{learner_id}/consent", status_code=204)
async def set_consent(learner_id: str, consent: SeatConsent, room: HostedRoom, app: App) -> None:
    await chair.set_consent(app, room.id, learner_id, consent.agreed)


@router.put("/{session_id}/chair", status_code=204)
async def set_chair(new: Chair, room: HostedRoom, app: App) -> None:
    """A change of learner pauses the call, until its controls are next set."""
    await chair.hand_over(app, room.id, new.learner_id)
