"""Speech to text, encoding only as much of Whisper's 30 s window as the speech fills."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens

from voicesim.engines.cores import core_count
from voicesim.engines.preset import HearingPreset
from voicesim.errors import InvalidError

RATE = 16_000
WINDOW = 30 * RATE
SAMPLES_PER_STATE = 320
TRAILING_SILENCE = RATE
# Where the borrowed silence starts. Less of it brings the loops back.
SILENCE_FROM_STATE = 500
TOKENS_PER_S = 7
NO_SPEECH, DOUBTFUL_LOGPROB = 0.6, -0.9

_LOOP = re.compile(r"\b(\w+(?: \w+){1,15})(?: \1\b){1,}$|\b(\w+)(?: \2\b){3,}")


@dataclass(frozen=True)
class Heard:
    text: str = ""
    doubtful: bool = False


def always() -> bool:
    return True


class Recognizer(Protocol):
    def recognize(self, audio: np.ndarray, wanted: Callable[[], bool] = always) -> Heard:
        """Takes up to 29 s of float32 at 16 kHz. May give up halfway if no longer `wanted`."""


class Whisper:
    """Given a cut window, the decoder misses the silence that tells it to stop, and loops. So the
    encoding of a silent tail is computed once and appended to each short encoding."""

    def __init__(self, folder: Path, preset: HearingPreset) -> None:
        try:
            self._model = WhisperModel(
                str(folder), preset.device, compute_type="int8", cpu_threads=core_count()
            )
        except (RuntimeError, ValueError) as error:
            raise InvalidError(f"hearing: Whisper did not load from {folder}: {error}") from error
        self._tokenizer = Tokenizer(
            self._model.hf_tokenizer, self._model.model.is_multilingual, "transcribe", "en"
        )
        self._suppressed = get_suppressed_tokens(self._tokenizer, [-1])
        self._shortest = preset.min_window_s * RATE
        if self._shortest < WINDOW:
            noise = np.random.default_rng(0).normal(0, 0.05, 3 * RATE).astype(np.float32)
            self._silence = self._encode(noise, WINDOW)

    def recognize(self, audio: np.ndarray, wanted: Callable[[], bool] = always) -> Heard:
        length = min(WINDOW, max(self._shortest, len(audio) + TRAILING_SILENCE))
        states = self._encode(audio, length)
        if not wanted():
            return Heard()
        if length == WINDOW:
            return self._decode(states, audio)
        tail = self._silence[:, max(SILENCE_FROM_STATE, states.shape[1]) :]
        heard = self._decode(np.concatenate([states, tail], axis=1), audio)
        if wanted is always and _LOOP.search(" ".join(re.findall(r"\w+", heard.text.lower()))):
            return self._decode(self._encode(audio, WINDOW), audio)
        return heard

    def _encode(self, audio: np.ndarray, length: int) -> np.ndarray:
        features = self._model.feature_extractor(np.pad(audio, (0, length - len(audio))))
        cut = np.ascontiguousarray(features[None, :, : length // SAMPLES_PER_STATE * 2])
        view = ctranslate2.StorageView.from_array(cut)
        return np.array(self._model.model.encode(view, to_cpu=True))

    def _decode(self, states: np.ndarray, audio: np.ndarray) -> Heard:
        [result] = self._model.model.generate(
            ctranslate2.StorageView.from_array(states),
            [[*self._tokenizer.sot_sequence, self._tokenizer.no_timestamps]],
            beam_size=1,
            # CTranslate2 keeps half of this for a prompt.
            max_length=min(448, 2 * (12 + TOKENS_PER_S * len(audio) // RATE)),
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_no_speech_prob=True,
        )
        text = self._tokenizer.decode(result.sequences_ids[0]).strip()
        doubtful = result.scores[0] < DOUBTFUL_LOGPROB
        if (doubtful and result.no_speech_prob > NO_SPEECH) or not any(map(str.isalnum, text)):
            return Heard()
        return Heard(text, doubtful)
