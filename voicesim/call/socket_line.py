"""Carries a call over any two-way stream of bytes, for where WebRTC cannot connect."""

import asyncio
from collections.abc import AsyncIterable, Awaitable, Callable
from contextlib import suppress

from voicesim.call.call import Call
from voicesim.call.recorder import SAMPLES_PER_MS

MAX_QUEUED_FRAMES = 100
MAX_MESSAGE_MS = 1000
# A sender this far ahead of real time is not a microphone.
MAX_AHEAD_MS = 10_000


class SocketLine:
    """Messages are mono int16: 16 kHz coming in, 24 kHz going out."""

    def __init__(
        self, incoming: AsyncIterable[bytes], write: Callable[[bytes], Awaitable[None]]
    ) -> None:
        self._incoming = incoming
        self._write = write
        self._outgoing: asyncio.Queue[bytes] = asyncio.Queue(MAX_QUEUED_FRAMES)

    def send(self, pcm: bytes) -> None:
        with suppress(asyncio.QueueFull):
            self._outgoing.put_nowait(pcm)

    async def carry(self, call: Call) -> None:
        speaking = asyncio.create_task(self._speak())
        began_ms, sent_ms = call.now_ms(), 0.0
        call.connected()
        try:
            async for pcm in self._incoming:
                length_ms = len(pcm) / 2 / SAMPLES_PER_MS
                too_fast = sent_ms > call.now_ms() - began_ms + MAX_AHEAD_MS
                if len(pcm) % 2 or length_ms > MAX_MESSAGE_MS or too_fast:
                    return
                call.hear(pcm, sent_ms)
                sent_ms += length_ms
        finally:
            speaking.cancel()
            await asyncio.gather(speaking, return_exceptions=True)

    async def _speak(self) -> None:
        while True:
            await self._write(await self._outgoing.get())
