"""Plays one reply in real time, and knows how much of it has been heard."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soxr

from voicesim.call.draft import Draft, Spoken
from voicesim.call.recorder import CLIENT, SAMPLES_PER_MS, Recorder
from voicesim.speech.echo import EchoGate
from voicesim.speech.prosody import pause_after_ms
from voicesim.speech.voice import VOICE_RATE
from voicesim.speech.whisper import RATE

FRAME_MS = 40
FRAME_SAMPLES = VOICE_RATE * FRAME_MS // 1000
# Sent this far ahead, a frame survives a busy moment, and the client can still stop quickly.
LEAD_MS = 50


@dataclass(frozen=True)
class Loudspeaker:
    send: Callable[[bytes], None]
    recorder: Recorder
    echo: EchoGate
    now_ms: Callable[[], int]


class Playout:
    def __init__(self, draft: Draft, loudspeaker: Loudspeaker) -> None:
        self.start_ms = self.end_ms = loudspeaker.now_ms()
        self.last: Spoken | None = None
        self._draft = draft
        self._out = loudspeaker
        self._finished: list[str] = []
        self._current: list[str] = []
        self._share = 0.0
        self._going = asyncio.Event()
        self._going.set()

    @property
    def heard(self) -> str:
        return " ".join([*self._finished, *self._current[: self._words_heard]])

    @property
    def nearly_done(self) -> bool:
        unheard = len(self._current) - self._words_heard
        following = len(self._finished) + bool(self._current)
        return unheard <= 2 and not self._draft.has_more(following)

    def hold(self) -> None:
        self._going.clear()

    def resume(self) -> None:
        self._going.set()

    async def play(self, on_clause: Callable[[str, Spoken], None]) -> None:
        while spoken := await self._draft.clause(len(self._finished)):
            if self.last:
                # Time spent waiting for the clause counts towards the pause before it.
                pause_ms = pause_after_ms(self.last.clause.text, self.last.prosody)
                await self._until(self.end_ms + pause_ms)
            await self._going.wait()
            self.last, self._current, self._share = spoken, spoken.clause.text.split(), 0.0
            on_clause(" ".join([*self._finished, spoken.clause.text]), spoken)
            await self._play_clause(spoken.audio)
            self._finished.append(spoken.clause.text)
            self._current = []

    @property
    def _words_heard(self) -> int:
        """Words take time in proportion to their letters, near enough within one clause."""
        ends = np.cumsum([len(word) + 1 for word in self._current])
        return int(np.searchsorted(ends, self._share * ends[-1] + 2)) if self._current else 0

    async def _play_clause(self, audio: np.ndarray) -> None:
        audio = np.pad(audio, (0, -len(audio) % FRAME_SAMPLES))
        frames = (audio * 32767).astype(np.int16).reshape(-1, FRAME_SAMPLES)
        copies = soxr.resample(audio, VOICE_RATE, RATE).reshape(-1, FRAME_MS * SAMPLES_PER_MS)
        for index, (frame, copy) in enumerate(zip(frames, copies, strict=True)):
            await self._until(self.end_ms - LEAD_MS)
            await self._going.wait()
            at_ms = max(self.end_ms, self._out.now_ms())
            self._out.send(frame.tobytes())
            self._out.recorder.add(CLIENT, at_ms, copy)
            self._out.echo.played(at_ms, copy)
            self.end_ms, self._share = at_ms + FRAME_MS, (index + 1) / len(frames)

    async def _until(self, at_ms: int) -> None:
        if (wait_ms := at_ms - self._out.now_ms()) > 0:
            await asyncio.sleep(wait_ms / 1000)
