"""Judges from words and intonation how long a silence must be before it ends the turn."""

import re
from importlib.resources import files
from pathlib import Path

import numpy as np
from pipecat.audio.turn.smart_turn._whisper_features import compute_whisper_log_mel_features

from voicesim.engines.cores import core_count
from voicesim.engines.embedder import open_onnx
from voicesim.speech.whisper import RATE

AFTER_QUESTION_MS = 200
AFTER_STATEMENT_MS = 450
# Someone who has talked for a while breathes between sentences.
AFTER_LONG_TURN_MS, LONG_TURN_WORDS = 750, 25
UNSURE_MS = 1300
UNFINISHED_MS = 2300
SURE, LIKELY = 0.8, 0.3
SMART_TURN_SAMPLES = 8 * RATE

# Whisper closes almost anything with a full stop, but no sentence ends on these.
_DANGLING = re.compile(
    r"""(\.\.|[,;:-]|\b(a|an|the|and|or|but|because|if|whether|than|my|your|our|their|its|very|
    i|i'm|i've|i'd|i'll|you're|you've|you'd|you'll|we're|they're|it's|that's|there's|he's|she's|
    um|uh|er|erm|sounds\ like|kind\ of|sort\ of)\W*)$""",
    re.IGNORECASE | re.VERBOSE,
)
# These can end a question ("What was that like?"), and seldom a statement.
_STRANDED = re.compile(
    r"\b(to|of|for|with|about|at|from|into|as|so|when|what|how|which|who|is|are|was|were|be|been|"
    r"have|has|had|would|could|should|can|will|might|just|really|maybe|like|feel|feeling|he|she|"
    r"we|they)\.?$",
    re.IGNORECASE,
)


def silence_needed_ms(text: str, finished: float) -> int:
    """`finished` is how likely the intonation makes an ending."""
    if _DANGLING.search(text):
        return UNFINISHED_MS
    closed = text.endswith((".", "?", "!"))
    if _STRANDED.search(text) or not closed:
        return UNSURE_MS if finished >= SURE and (closed or " " not in text) else UNFINISHED_MS
    if finished < (LIKELY if text.endswith("?") else SURE):
        return UNSURE_MS if finished >= LIKELY or text.endswith("?") else UNFINISHED_MS
    if len(text.split()) >= LONG_TURN_WORDS:
        return AFTER_LONG_TURN_MS
    return AFTER_QUESTION_MS if text.endswith("?") else AFTER_STATEMENT_MS


class Intonation:
    """Smart Turn, from Pipecat's wheel. Its own analyser loads a model for every call."""

    def __init__(self) -> None:
        model = files("pipecat.audio.turn.smart_turn.data") / "smart-turn-v3.2-cpu.onnx"
        self._session = open_onnx(Path(str(model)), core_count())

    def finished(self, audio: np.ndarray) -> float:
        audio = audio[-SMART_TURN_SAMPLES:]
        padded = np.pad(audio, (SMART_TURN_SAMPLES - len(audio), 0))
        features = compute_whisper_log_mel_features(padded, do_normalize=True)
        return float(self._session.run(None, {"input_features": features[None]})[0].flat[0])
