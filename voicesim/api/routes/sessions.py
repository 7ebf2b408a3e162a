"""Starting, reading and ending sessions."""

import asyncio
from dataclasses import asdict

from fastapi import APIRouter
from fastapi.responses import FileResponse
from pydantic import Field

from voicesim.api.chair import SeatedSession
from voicesim.api.context import (
    App,
    HeldSession,
    HiddenFromViewer,
    Services,
    SignedIn,
    ViewedSession,
)
from voicesim.api.lists import Limit, Offset
from voicesim.api.views import PersonaView, SessionSummary, SessionView, TurnView, View, view_turn
from voicesim.documents import Document
from voicesim.errors import NotFoundError
from voicesim.persona.files import pick_persona
from voicesim.sessions.afterthought import think_afterwards
from voicesim.sessions.conversation import MAX_TURN_CHARS
from voicesim.store import sessions as store
from voicesim.store.database import Db
from voicesim.teaching import access, attempts, clock, rooms
from voicesim.teaching.library import playable_cases

router = APIRouter(prefix="/sessions", tags=["sessions"])

WAVEFORM_POINTS = 4000


class NewSession(Document):
    persona: str = Field(max_length=64)


class TypedTurn(Document):
    text: str = Field(min_length=1, max_length=MAX_TURN_CHARS)


class Exchanged(View):
    learner: TurnView
    client: TurnView


class Waveform(View):
    duration_ms: int
    learner: list[float]
    client: list[float]


async def keep_running(app: Services) -> None:
    await think_afterwards(app.sessions.engines, app.database)


@router.post("")
async def create_session(new: NewSession, user: SignedIn, app: App) -> SessionSummary:
    persona = pick_persona(await app.database.run(playable_cases, app.personas), new.persona)
    await app.database.run(access.check_may_practise, user, persona.id)
    session = await app.sessions.create(user, persona)
    await app.sessions.live(session.id)
    return SessionSummary.of(session)


@router.get("")
async def list_sessions(
    user: SignedIn, app: App, limit: Limit = 50, offset: Offset = 0
) -> list[SessionSummary]:
    def summarise(db: Db) -> list[SessionSummary]:
        sessions = store.sessions_of(db, user.id, limit, offset)
        return [SessionSummary.of(each, access.hidden_from(db, user, each)) for each in sessions]

    return await app.database.run(summarise)


@router.get("/{session_id}")
async def read_session(session: ViewedSession, hidden: HiddenFromViewer, app: App) -> SessionView:
    turns = await app.database.run(store.turns_of, session.id)
    return SessionView(
        **dict(SessionSummary.of(session, hidden)),
        **asdict(await app.database.run(clock.timing, session)),
        persona=PersonaView.of(await app.database.run(store.case_of, session)),
        turns=[view_turn(turn, hidden) for turn in turns],
        audio_ms=app.sessions.recording(session.id).duration_ms,
        is_room=await app.database.run(rooms.is_room, session.id),
    )


@router.post("/{session_id}/turns")
async def type_turn(
    turn: TypedTurn, session: SeatedSession, hidden: HiddenFromViewer, app: App
) -> Exchanged:
    """During a call the reply is spoken too, and this answers once it has been."""
    await app.database.run(clock.run, session.id)
    learner, client = await app.switchboard.type(session.id, turn.text)
    return Exchanged(learner=view_turn(learner, hidden), client=view_turn(client, hidden))


@router.post("/{session_id}/end", status_code=204)
async def end_session(session: HeldSession, app: App) -> None:
    await asyncio.shield(app.switchboard.end(session.id))
    await app.database.run(attempts.settle, session.id)


@router.get("/{session_id}/audio", response_class=FileResponse)
async def read_audio(session: ViewedSession, app: App) -> FileResponse:
    recording = app.sessions.recording(session.id)
    if not recording.duration_ms:
        raise NotFoundError("This session has no audio.")
    return FileResponse(recording.path, media_type="audio/mpeg")


@router.get("/{session_id}/waveform")
def read_waveform(session: ViewedSession, app: App) -> Waveform:
    recording = app.sessions.recording(session.id)
    learner, client = recording.peaks(WAVEFORM_POINTS).round(3).tolist()
    return Waveform(duration_ms=recording.duration_ms, learner=learner, client=client)
