"""Judges from words and intonation how long a silence must be before it ends the turn."""

import math
import re
from importlib.resources import files
from pathlib import Path

import numpy as np
from pipecat.audio.turn.smart_turn._whisper_features import compute_whisper_log_mel_features

from voicesim.engines.cores import core_count
from voicesim.engines.embedder import Embedder, open_onnx
from voicesim.speech.completeness import Completeness
from voicesim.speech.whisper import RATE

AFTER_QUESTION_MS = 250
AFTER_STATEMENT_MS = 500
# Someone who has talked for a while breathes between sentences.
AFTER_LONG_TURN_MS, LONG_TURN_WORDS = 750, 25
UNSURE_MS = 1200
UNFINISHED_MS = 2250
DANGLING_MS = 2800

# The log odds of an ending, fitted to whole and cut-off sentences.
WORDS_WEIGHT, FULL_STOP_WEIGHT, INTONATION_WEIGHT, BIAS = 0.5, 1.2, 0.24, -1.5
# A whole question often ends on a word that no statement could: "What brings you in?"
QUESTION_WEIGHT = 0.8
FINISHED, UNFINISHED = 0.7, 0.0
# Beyond these the intonation hardly ever changes the answer, and is not worth its 100 ms.
PLAINLY_FINISHED, PLAINLY_UNFINISHED = 0.9, -0.8
SMART_TURN_SAMPLES = 8 * RATE

_DANGLING = re.compile(
    r"(\.\.|[,;:-]|\b(a|an|the|and|or|but|because|if|my|your|their|you're|i'm|um|uh|er)\W*)$",
    re.IGNORECASE,
)


class TurnEnd:
    def __init__(self, embedder: Embedder) -> None:
        self._completeness = Completeness(embedder)
        # Pipecat's own analyser would load Smart Turn again for every call.
        model = files("pipecat.audio.turn.smart_turn.data") / "smart-turn-v3.2-cpu.onnx"
        self._smart_turn = open_onnx(Path(str(model)), core_count())

    def silence_needed_ms(self, text: str, audio: np.ndarray) -> int:
        if _DANGLING.search(text):
            return DANGLING_MS
        odds = BIAS + WORDS_WEIGHT * self._completeness.log_odds(text)
        odds += FULL_STOP_WEIGHT * text.endswith((".", "?", "!"))
        odds += QUESTION_WEIGHT * text.endswith("?")
        if PLAINLY_UNFINISHED < odds < PLAINLY_FINISHED:
            odds += INTONATION_WEIGHT * self._intonation_odds(audio)
        if odds < FINISHED:
            return UNFINISHED_MS if odds < UNFINISHED else UNSURE_MS
        if len(text.split()) >= LONG_TURN_WORDS:
            return AFTER_LONG_TURN_MS
        return AFTER_QUESTION_MS if text.endswith("?") else AFTER_STATEMENT_MS

    def _intonation_odds(self, audio: np.ndarray) -> float:
        audio = audio[-SMART_TURN_SAMPLES:]
        padded = np.pad(audio, (SMART_TURN_SAMPLES - len(audio), 0))
        features = compute_whisper_log_mel_features(padded, do_normalize=True)
        [chances] = self._smart_turn.run(None, {"input_features": features[None]})
        chance = min(0.99, max(0.01, float(chances.flat[0])))
        return math.log(chance / (1 - chance))
