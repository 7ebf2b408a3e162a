"""The speech models, loaded once, shared by all calls, and run off the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Self, TypeVar

import numpy as np

from voicesim.engines.embedder import Embedder
from voicesim.engines.fetch import EMBEDDER, ModelFolder
from voicesim.engines.preset import Preset
from voicesim.errors import EngineError
from voicesim.speech.activity import VoiceActivity
from voicesim.speech.expression import Expression
from voicesim.speech.prosody import Prosody
from voicesim.speech.transcript import LONGEST_PIECE_S, Transcript
from voicesim.speech.turn_end import TurnEnd
from voicesim.speech.voice import Voice, load_voice, say_line
from voicesim.speech.voice_settings import VoiceSettings
from voicesim.speech.whisper import Heard, Recognizer, Whisper

T = TypeVar("T")

VOICE_DEADLINE_S = 20
HEARING_DEADLINE_S = 120


class SpeechEngines:
    def __init__(
        self,
        recognizer: Recognizer,
        turn_end: TurnEnd,
        voice: Voice,
        corrector: Recognizer | None = None,
    ) -> None:
        self.recognizer = recognizer
        self._turn_end = turn_end
        self._voice = voice
        self._corrector = corrector
        self._hearing = _Worker("Hearing", HEARING_DEADLINE_S)
        self._correcting = _Worker("Hearing", HEARING_DEADLINE_S)
        self._speaking = _Worker("The voice", VOICE_DEADLINE_S)

    @classmethod
    def load(cls, preset: Preset, models: ModelFolder) -> Self:
        hearing, better = preset.hearing, preset.hearing.transcript_model
        VoiceActivity()
        return cls(
            Whisper(models.whisper(hearing.model), hearing),
            TurnEnd(Embedder(models.fetch(EMBEDDER))),
            load_voice(preset, models),
            Whisper(models.whisper(better), hearing) if better else None,
        )

    @property
    def corrects(self) -> bool:
        return self._corrector is not None

    async def hear(
        self, transcript: Transcript, audio: np.ndarray, wanted: Callable[[], bool]
    ) -> Heard:
        return await self._hearing.run(lambda: transcript.update(audio, wanted))

    async def silence_needed_ms(self, text: str, audio: np.ndarray) -> int:
        judge = self._turn_end
        return await self._hearing.run(lambda: judge.silence_needed_ms(text, audio))

    async def hear_again(self, audio: np.ndarray) -> Heard:
        transcript = Transcript(self._corrector or self.recognizer, LONGEST_PIECE_S)
        return await self._correcting.run(lambda: transcript.update(audio))

    async def say(self, clause: str, person: VoiceSettings, prosody: Prosody) -> np.ndarray:
        def work() -> np.ndarray:
            return self._voice.say(clause, person, prosody)

        return await self._speaking.run(work)

    async def say_line(
        self, clauses: Sequence[str], person: VoiceSettings, expression: Expression
    ) -> bytes:
        """A short line as a WAV file."""
        work = partial(say_line, self._voice, clauses, person, expression)
        return await self._speaking.run(work)


class _Worker:
    """One thread, so that a model is never entered twice. One that hangs is replaced."""

    def __init__(self, name: str, deadline_s: int) -> None:
        self._name = name
        self._deadline_s = deadline_s
        self._pool = ThreadPoolExecutor(1)

    async def run(self, work: Callable[[], T]) -> T:
        pool = self._pool
        try:
            async with asyncio.timeout(self._deadline_s):
                return await asyncio.get_running_loop().run_in_executor(pool, work)
        except TimeoutError as error:
            if pool is self._pool:
                self._pool = ThreadPoolExecutor(1)
            raise EngineError(f"{self._name} took too long.") from error
        except Exception as error:
            raise EngineError(f"{self._name} failed ({type(error).__name__}).") from error
