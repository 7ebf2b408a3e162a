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
        self._hearing = ThreadPoolExecutor(1, "hearing")
        self._correcting = ThreadPoolExecutor(1, "correcting")
        self._speaking = ThreadPoolExecutor(1, "speaking")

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
        return await _run(self._hearing, "Hearing", lambda: transcript.update(audio, wanted))

    async def silence_needed_ms(self, text: str, audio: np.ndarray) -> int:
        judge = self._turn_end
        return await _run(self._hearing, "Hearing", lambda: judge.silence_needed_ms(text, audio))

    async def hear_again(self, audio: np.ndarray) -> Heard:
        transcript = Transcript(self._corrector or self.recognizer, LONGEST_PIECE_S)
        return await _run(self._correcting, "Hearing", lambda: transcript.update(audio))

    async def say(self, clause: str, person: VoiceSettings, prosody: Prosody) -> np.ndarray:
        def work() -> np.ndarray:
            return self._voice.say(clause, person, prosody)

        return await _run(self._speaking, "The voice", work, VOICE_DEADLINE_S)

    async def say_line(
        self, clauses: Sequence[str], person: VoiceSettings, expression: Expression
    ) -> bytes:
        """A short line as a WAV file."""
        work = partial(say_line, self._voice, clauses, person, expression)
        return await _run(self._speaking, "The voice", work, VOICE_DEADLINE_S)


async def _run(
    pool: ThreadPoolExecutor, what: str, work: Callable[[], T], deadline_s: int = HEARING_DEADLINE_S
) -> T:
    try:
        async with asyncio.timeout(deadline_s):
            return await asyncio.get_running_loop().run_in_executor(pool, work)
    except Exception as error:
        raise EngineError(f"{what} failed ({type(error).__name__}).") from error
