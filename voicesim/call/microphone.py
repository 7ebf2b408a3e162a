"""Turns incoming packets into timed windows that are, or are not, the learner speaking."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from voicesim.call.recorder import LEARNER, SAMPLES_PER_MS, MicClock, Recorder
from voicesim.speech.activity import LEAD_WINDOWS, WINDOW_SAMPLES, VoiceActivity
from voicesim.speech.echo import EchoGate


@dataclass(frozen=True)
class Window:
    end_ms: int
    samples: np.ndarray
    speech: bool


class Microphone:
    def __init__(self, recorder: Recorder, echo: EchoGate) -> None:
        self.on = True
        """Off, nothing is heard or recorded."""
        self.lead_in: deque[np.ndarray] = deque(maxlen=LEAD_WINDOWS)
        self._recorder = recorder
        self._echo = echo
        self._clock = MicClock()
        self._activity = VoiceActivity()
        self._rest = np.zeros(0, np.float32)

    def receive(self, pcm: bytes, sent_ms: float, now_ms: int) -> Iterator[Window]:
        samples = np.frombuffer(pcm, np.int16).astype(np.float32) * (self.on / 32768)
        length_ms = len(samples) / SAMPLES_PER_MS
        at_ms = self._clock.place(sent_ms, length_ms, now_ms)
        self._recorder.add(LEARNER, at_ms, samples)
        self._rest = np.concatenate([self._rest, samples])
        while len(self._rest) >= WINDOW_SAMPLES:
            window, self._rest = self._rest[:WINDOW_SAMPLES], self._rest[WINDOW_SAMPLES:]
            end_ms = round(at_ms + length_ms - len(self._rest) / SAMPLES_PER_MS)
            echo = self._echo.explains(end_ms, window)
            yield Window(end_ms, window, self._activity.is_speech(window) and self.on and not echo)
            self.lead_in.append(window)
