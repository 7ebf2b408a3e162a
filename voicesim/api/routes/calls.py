"""Connecting a call, controlling it, and following it."""

import asyncio
from collections.abc import AsyncIterable
from contextlib import aclosing, suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, WebSocket, WebSocketDisconnect
from fastapi.sse import EventSourceResponse
from pydantic import BaseModel, Field

from voicesim.api.chair import SeatedSession
from voicesim.api.context import App, HiddenFromViewer, SpokenSession, ViewedSession
from voicesim.api.event_views import EventView, view_event
from voicesim.call.call import Controls
from voicesim.call.socket_line import SocketLine
from voicesim.documents import Document
from voicesim.errors import ConflictError
from voicesim.sessions.live import LiveSession
from voicesim.teaching import clock

router = APIRouter(prefix="/sessions/{session_id}", tags=["calls"])


class Offer(BaseModel):
    sdp: str = Field(max_length=100_000)
    type: Literal["offer"]


class Answer(BaseModel):
    sdp: str
    type: Literal["answer"]


class ControlSettings(Document):
    muted: bool = False
    paused: bool = Field(False, description="The client stops; nothing is heard or recorded.")
    patience_ms: int = Field(0, ge=0, le=10_000, description="The least silence before a reply.")
    push_to_talk: bool = False
    talking: bool = Field(False, description="With push-to-talk: the key is down.")


async def _followed(session: ViewedSession, app: App) -> LiveSession:
    return await app.sessions.live(session.id)


async def _accepted(socket: WebSocket) -> AsyncIterable[bytes]:
    """The socket opens only when its call listens, so the page's first controls reach that call."""
    with suppress(WebSocketDisconnect):
        await socket.accept()
        async for pcm in socket.iter_bytes():
            yield pcm


@router.post("/offer")
async def offer(body: Offer, session: SeatedSession, app: App) -> Answer:
    await app.database.run(clock.run, session.id)
    return Answer(sdp=await app.switchboard.answer(session.id, body.sdp), type="answer")


@router.websocket("/socket")
async def call_by_socket(socket: WebSocket, session: SeatedSession, app: App) -> None:
    await app.database.run(clock.run, session.id)
    line = SocketLine(_accepted(socket), socket.send_bytes)
    await asyncio.wait([await app.switchboard.connect(session.id, line)])
    with suppress(RuntimeError, WebSocketDisconnect):  # The other side may have closed it first.
        await socket.close()


@router.put("/controls", status_code=204)
async def set_controls(controls: ControlSettings, session: SpokenSession, app: App) -> None:
    await app.database.run(clock.pause if controls.paused else clock.run, session.id)
    try:
        app.switchboard.control(session.id, Controls(**dict(controls)))
    except ConflictError:
        # A call that is still connecting has not been paused, so neither is its clock.
        await app.database.run(clock.run, session.id)
        raise


@router.get("/events", response_class=EventSourceResponse)
async def follow(
    live: Annotated[LiveSession, Depends(_followed)], hidden: HiddenFromViewer
) -> AsyncIterable[EventView]:
    async with aclosing(live.audience.follow()) as events:
        async for event in events:
            yield view_event(event, hidden)
