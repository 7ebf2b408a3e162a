"""The calls in progress: at most one for each session."""

import asyncio
from dataclasses import dataclass
from typing import Protocol

from voicesim.call.call import Call, Controls
from voicesim.call.webrtc import WebRtcLine
from voicesim.errors import ConflictError
from voicesim.sessions.conversation import check_typed
from voicesim.sessions.service import Sessions
from voicesim.speech.engines import SpeechEngines
from voicesim.store.tables.sessions import Turn
from voicesim.tasks import Tasks

MAX_CALLS = 32
# aiortc does not report a peer that vanished.
DEAD_LINE_MS = 60_000
LONGEST_CALL_MS = 4 * 3_600_000


class Line(Protocol):
    def send(self, pcm: bytes) -> None: ...

    async def carry(self, call: Call) -> None: ...


@dataclass(frozen=True)
class _Connected:
    call: Call
    hang_up: asyncio.Event
    task: asyncio.Task[None]


class Switchboard:
    def __init__(self, sessions: Sessions, speech: SpeechEngines) -> None:
        self._sessions = sessions
        self._speech = speech
        self._calls: dict[str, _Connected] = {}
        self._tasks = Tasks()
        self._closing = False

    async def answer(self, session_id: str, offer: str) -> str:
        await self._check_room(session_id)
        line = WebRtcLine()
        answer = await line.answer(offer)
        await self.connect(session_id, line)
        return answer

    async def connect(self, session_id: str, line: Line) -> asyncio.Task[None]:
        """Takes over from any earlier call of the session, as after a reload."""
        await self.hang_up(session_id)
        await self._check_room(session_id)
        session = await self._sessions.live(session_id)
        if session.on_call:
            raise ConflictError("This session is being called from another page.")
        call, hang_up = Call(session, self._speech, line.send), asyncio.Event()
        session.on_call = True
        task = self._tasks.start(self._hold(call, line, hang_up))
        self._calls[session_id] = _Connected(call, hang_up, task)
        return task

    def control(self, session_id: str, controls: Controls) -> None:
        if session_id not in self._calls:
            raise ConflictError("This session has no call in progress.")
        self._calls[session_id].call.control(controls)

    async def type(self, session_id: str, text: str) -> tuple[Turn, Turn]:
        text = check_typed(text)
        session = await self._sessions.live(session_id)
        async with session.typing:
            session.check_open()
            if session.learner_id is None:
                raise ConflictError("Nobody is in the counsellor's chair. Seat someone first.")
            connected = self._calls.get(session_id)
            on_line = connected and not connected.hang_up.is_set()
            return await (connected.call if connected and on_line else session).type(text)

    async def hang_up(self, session_id: str) -> None:
        while connected := self._calls.get(session_id):
            connected.hang_up.set()
            await asyncio.wait([connected.task])

    async def end(self, session_id: str) -> None:
        await self.hang_up(session_id)
        await self._sessions.end(session_id)

    async def close(self) -> None:
        self._closing = True
        await asyncio.gather(*map(self.hang_up, list(self._calls)))

    async def _check_room(self, session_id: str) -> None:
        (await self._sessions.live(session_id)).check_open()
        if self._closing:
            raise ConflictError("The server is stopping. Try again in a minute.")
        if session_id not in self._calls and len(self._calls) >= MAX_CALLS:
            raise ConflictError("The server is holding as many calls as it can. Try again soon.")

    async def _hold(self, call: Call, line: Line, hang_up: asyncio.Event) -> None:
        carrying = self._tasks.start(line.carry(call))
        waiting = self._tasks.start(hang_up.wait())
        try:
            while not (carrying.done() or waiting.done() or _is_over(call)):
                await asyncio.wait([carrying, waiting], timeout=5, return_when="FIRST_COMPLETED")
            hang_up.set()
            carrying.cancel()
            await asyncio.gather(call.close(), asyncio.wait([carrying]))
        finally:
            call.session.on_call = False
            del self._calls[call.session.id]


def _is_over(call: Call) -> bool:
    return call.now_ms() - call.last_packet_ms > DEAD_LINE_MS or call.now_ms() > LONGEST_CALL_MS
