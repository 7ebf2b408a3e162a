"""Do these words make a whole sentence? Whisper puts a full stop after almost anything."""

import re

import numpy as np

from voicesim.engines.embedder import Embedder
from voicesim.shipped import SHIPPED

WEIGHTS = SHIPPED / "models" / "turn_end" / "weights.npz"
LAST_WORDS = 16


def ending_features(embedder: Embedder, text: str) -> np.ndarray:
    """How MiniLM reads the last sentence's last word, and a full stop after it."""
    sentence = re.split(r"(?<=\w[.?!]) ", text.strip())[-1]
    words = re.findall(r"[\w']+", sentence)[-LAST_WORDS:]
    states = embedder.token_states(" ".join(words) + ".")
    return np.concatenate([states[-3], states[-2], states[-1]])


class Completeness:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._weights = dict(np.load(WEIGHTS))

    def log_odds(self, text: str) -> float:
        weights = self._weights
        hidden = ending_features(self._embedder, text) @ weights["hidden"] + weights["hidden_bias"]
        return float((np.maximum(hidden, 0) @ weights["out"] + weights["out_bias"])[0])
