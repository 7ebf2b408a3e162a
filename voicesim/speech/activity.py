"""Says whether each 32 ms of audio holds speech, with the Silero model that Pipecat ships."""

import copy
from functools import cache
from importlib.resources import files

import numpy as np
from pipecat.audio.vad.silero import SileroOnnxModel

from voicesim.speech.whisper import RATE

WINDOW_SAMPLES, WINDOW_MS = 512, 32
ONSET, OFFSET = 0.5, 0.35
# After some noises the model's state goes deaf, so it is cleared during clear silence.
SILENT, RESET_WINDOWS = 0.1, 60
LEAD_WINDOWS, TRAIL_WINDOWS = 10, 3


@cache
def _model() -> SileroOnnxModel:
    return SileroOnnxModel(str(files("pipecat.audio.vad.data") / "silero_vad.onnx"))


class VoiceActivity:
    """A window takes a fifth of a millisecond, less than handing it to a thread would."""

    def __init__(self) -> None:
        self._model = copy.copy(_model())
        self._model.reset_states()
        self._speaking = False
        self._silent_windows = 0

    def is_speech(self, window: np.ndarray) -> bool:
        chance = float(self._model(window, RATE).flat[0])
        self._speaking = chance >= (OFFSET if self._speaking else ONSET)
        self._silent_windows = self._silent_windows + 1 if chance < SILENT else 0
        if self._silent_windows >= RESET_WINDOWS:
            self._silent_windows = 0
            self._model.reset_states()
        return self._speaking


def speech_in(audio: np.ndarray) -> np.ndarray:
    """A file's audio as a call would pass it on: the speech, with the same margins."""
    activity = VoiceActivity()
    # Whisper drops a lone word that starts on the very first sample, as none in a call does.
    lead, trail = LEAD_WINDOWS * WINDOW_SAMPLES, TRAIL_WINDOWS * WINDOW_SAMPLES
    padded = np.pad(audio, (lead, trail + -len(audio) % WINDOW_SAMPLES))
    windows = padded.reshape(-1, WINDOW_SAMPLES)
    voiced = np.array([activity.is_speech(window) for window in windows], bool)
    if not voiced.any():
        return audio[:0]
    # Pauses are kept, up to the length at which a call would have ended the turn.
    near = np.convolve(voiced, np.ones(81))[40:-40] > 0
    first, last = np.flatnonzero(voiced)[[0, -1]]
    near[: max(0, first - LEAD_WINDOWS)] = near[last + TRAIL_WINDOWS + 1 :] = False
    return np.asarray(windows[near].ravel())
