"""Tells the learner's voice from the client's own, coming back through the microphone."""

from collections import deque

import numpy as np

from voicesim.speech.activity import WINDOW_SAMPLES

# The round trip of the call and the room; after that, reverberation dies away.
LONGEST_DELAY_MS = 600
DECAY_DB_PER_MS = 0.06
FORGOTTEN_MS = 1400
# Until it has been measured, the room is taken to be a loud one.
UNMEASURED_GAIN, MEASURED_AFTER = 0.4, 30
HEADROOM = 5
OWN_SHARE = 0.5
AUDIBLE = 1e-2

_TAPER = np.hanning(WINDOW_SAMPLES)
_BAND_EDGES = np.unique(np.geomspace(4, 160, 17).astype(int))


class EchoGate:
    """Works on loudness by band, so it needs no alignment and tolerates any delay in its range."""

    def __init__(self) -> None:
        self._played: deque[tuple[int, np.ndarray]] = deque(maxlen=100)
        self._ratios: deque[float] = deque(maxlen=300)

    def played(self, at_ms: int, samples: np.ndarray) -> None:
        self._played.append((at_ms, _bands(samples)))

    def explains(self, at_ms: int, window: np.ndarray) -> bool:
        """Call it for every window, so that it keeps measuring the room."""
        recent = [
            bands * 10 ** (-max(0, at_ms - at - LONGEST_DELAY_MS) * DECAY_DB_PER_MS / 10)
            for at, bands in self._played
            if 0 <= at_ms - at < FORGOTTEN_MS
        ]
        if not recent:
            return False
        loudest, heard = np.max(recent, axis=0), _bands(window)
        gain = UNMEASURED_GAIN
        if len(self._ratios) >= MEASURED_AFTER:
            gain = min(1.0, HEADROOM * sorted(self._ratios)[len(self._ratios) * 4 // 5])
        if loudest.sum() > AUDIBLE:
            self._ratios.append(float(heard.sum() / loudest.sum()))
        # A room favours some bands, so each may also hold a share of the whole.
        echo = gain * (loudest + loudest.mean() / 4)
        return bool(np.maximum(heard - echo, 0).sum() <= OWN_SHARE * heard.sum())


def _bands(samples: np.ndarray) -> np.ndarray:
    window = np.pad(samples[:WINDOW_SAMPLES], (0, max(0, WINDOW_SAMPLES - len(samples))))
    power = np.abs(np.fft.rfft(window * _TAPER)) ** 2
    return np.add.reduceat(power, _BAND_EDGES)
