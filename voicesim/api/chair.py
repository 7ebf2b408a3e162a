"""Keeps a room's live session crediting whoever is in its chair."""

from contextlib import suppress
from typing import Annotated
from weakref import WeakSet

from fastapi import Depends

from voicesim.api.context import App, Services, SpokenSession
from voicesim.call.call import Controls
from voicesim.errors import ConflictError
from voicesim.sessions.live import LiveSession
from voicesim.store.tables.sessions import Session
from voicesim.teaching import rooms

# The stored chair is read once for each load. Later, a slow read could undo a hand-over.
_restored: WeakSet[LiveSession] = WeakSet()


async def live_room(app: Services, room_id: str) -> LiveSession:
    live = await app.sessions.live(room_id)
    if live not in _restored:
        room = await app.database.run(rooms.room_of, room_id)
        if live not in _restored:
            _restored.add(live)
            _seat(app, live, room.chair_id)
    return live


async def _seated(session: SpokenSession, app: App) -> Session:
    if await app.database.run(rooms.is_room, session.id):
        await live_room(app, session.id)
    return session


SeatedSession = Annotated[Session, Depends(_seated)]


async def hand_over(app: Services, room_id: str, learner_id: str | None) -> None:
    live = await live_room(app, room_id)
    async with live.typing:
        await app.database.run(rooms.take_chair, room_id, learner_id)
        _seat(app, live, learner_id)


async def set_consent(app: Services, room_id: str, learner_id: str, agreed: bool) -> None:
    """Someone who takes their agreement back leaves the chair at once."""
    live = await live_room(app, room_id)
    await app.database.run(rooms.set_consent, room_id, learner_id, agreed)
    if not agreed and live.learner_id == learner_id:
        _seat(app, live, None)


def _seat(app: Services, live: LiveSession, learner_id: str | None) -> None:
    """A change calls a time out, which drops an unfinished turn rather than pass it on."""
    if live.learner_id != learner_id:
        with suppress(ConflictError):  # There may be no call.
            app.switchboard.control(live.id, Controls(paused=True))
        live.learner_id = learner_id
