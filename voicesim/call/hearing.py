"""One learner's turn while it is being spoken: its audio, and its words so far."""

import re
from collections.abc import Callable, Iterable

import numpy as np

from voicesim.call.floor import Utterance
from voicesim.sessions.conversation import Delivery
from voicesim.sessions.live import Span
from voicesim.speech.activity import TRAIL_WINDOWS
from voicesim.speech.engines import SpeechEngines
from voicesim.speech.transcript import Transcript
from voicesim.speech.whisper import Heard, always

# Often enough for live captions, and seldom enough to leave the LLM time to prefill.
PARTIAL_WINDOWS = 36

_BACKCHANNEL = re.compile(
    r"(\W*\b(m+|h+m+|m+h+m+|uh|huh|um|hum|ah|aha|oh|yeah|yep|yes|right|ok|okay|sure|all right|"
    r"alright|i see|go on|of course|wow|got it)\b){1,4}\W*",
    re.IGNORECASE,
)


def is_backchannel(text: str) -> bool:
    return _BACKCHANNEL.fullmatch(text) is not None


class Hearing:
    def __init__(
        self,
        speech: SpeechEngines,
        utterance: Utterance,
        learner_id: str | None,
        lead_in: Iterable[np.ndarray],
    ) -> None:
        self.utterance = utterance
        self.learner_id = learner_id
        self.delivery = Delivery()
        self.heard = Heard()
        self.marks: dict[str, int] = {}
        self._speech = speech
        self._transcript = Transcript(speech.recognizer)
        self._windows = list(lead_in)
        self._voiced = self._transcribed = len(self._windows)

    @property
    def span(self) -> Span:
        return Span(self.utterance.start_ms, self.utterance.end_ms)

    @property
    def audio(self) -> np.ndarray:
        return np.concatenate(self._windows[: self._voiced + TRAIL_WINDOWS])

    @property
    def partial_due(self) -> bool:
        # Later partials have more to decode, so they come half as often.
        every = PARTIAL_WINDOWS * (2 if self._transcribed > 4 * PARTIAL_WINDOWS else 1)
        return self._voiced - self._transcribed >= every

    def add(self, window: np.ndarray, speech: bool) -> None:
        # With push-to-talk a pause can be any length; Whisper needs none of it.
        if speech or len(self._windows) - self._voiced < PARTIAL_WINDOWS:
            self._windows.append(window)
        if speech:
            self._voiced = len(self._windows)

    async def transcribe(self, wanted: Callable[[], bool] = always) -> Heard:
        self._transcribed = self._voiced
        self.heard = await self._speech.hear(self._transcript, self.audio, wanted)
        return self.heard
