"""Transcribes speech that may still be growing, at a cost that does not grow with it."""

from collections.abc import Callable

import numpy as np

from voicesim.speech.whisper import RATE, Heard, Recognizer, always

LIVE_PIECE_S = 9
LONGEST_PIECE_S = 28
PAUSE = RATE // 5


class Transcript:
    def __init__(self, recognizer: Recognizer, piece_s: int = LIVE_PIECE_S) -> None:
        self._recognizer = recognizer
        self._piece = piece_s * RATE
        self._settled: list[Heard] = []
        self._settled_samples = 0

    def update(self, audio: np.ndarray, wanted: Callable[[], bool] = always) -> Heard:
        """Takes all the audio so far. Where it is cut depends on the audio alone."""
        while len(rest := audio[self._settled_samples :]) > self._piece:
            cut = _quietest(rest, self._piece * 2 // 5, self._piece - RATE)
            self._settled.append(self._recognizer.recognize(rest[:cut]))
            self._settled_samples += cut
        pieces = [*self._settled, self._recognizer.recognize(rest, wanted)]
        return Heard(
            " ".join(piece.text for piece in pieces if piece.text),
            any(piece.doubtful for piece in pieces),
        )


def _quietest(audio: np.ndarray, first: int, last: int) -> int:
    energy = np.cumsum(audio[first:last].astype(np.float64) ** 2)
    return first + int(np.argmin(energy[PAUSE:] - energy[:-PAUSE])) + PAUSE // 2
