"""What a live session tells the pages that follow it."""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import Literal

from voicesim.speech.expression import Expression
from voicesim.store.tables.sessions import Speaker, Turn

MAX_BACKLOG = 200

Who = Literal["learner", "thinking", "client", "nobody"]


@dataclass(frozen=True)
class Activity:
    who: Who


@dataclass(frozen=True)
class Caption:
    """All of the turn so far. Empty text takes the caption down."""

    speaker: Speaker
    text: str
    expression: Expression | None = None


@dataclass(frozen=True)
class Stored:
    """A new turn, or a better transcript of one."""

    turn: Turn


@dataclass(frozen=True)
class Notice:
    message: str


@dataclass(frozen=True)
class Ended:
    pass


Event = Activity | Caption | Stored | Notice | Ended


class Audience:
    def __init__(self) -> None:
        self._queues: set[asyncio.Queue[Event | None]] = set()

    def __len__(self) -> int:
        return len(self._queues)

    def tell(self, event: Event) -> None:
        for queue in list(self._queues):
            if queue.qsize() < MAX_BACKLOG:
                queue.put_nowait(event)
            else:
                self._dismiss(queue)

    def close(self) -> None:
        for queue in list(self._queues):
            self._dismiss(queue)

    async def follow(self) -> AsyncGenerator[Event]:
        """A follower that falls behind is cut off; its page reconnects and reloads the turns."""
        queue: asyncio.Queue[Event | None] = asyncio.Queue()
        self._queues.add(queue)
        try:
            yield Activity("nobody")
            while event := await queue.get():
                yield event
        finally:
            self._queues.discard(queue)

    def _dismiss(self, queue: asyncio.Queue[Event | None]) -> None:
        self._queues.discard(queue)
        queue.put_nowait(None)
