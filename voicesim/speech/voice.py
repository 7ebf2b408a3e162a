"""The client's voice: Piper for the words, Praat for the pitch."""

import io
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Protocol

import numpy as np
import parselmouth
import soundfile
import soxr
from piper import PiperConfig, PiperVoice, SynthesisConfig

from voicesim.engines.cores import core_count
from voicesim.engines.embedder import open_onnx
from voicesim.engines.fetch import ModelFolder
from voicesim.engines.preset import Preset
from voicesim.speech.expression import Expression
from voicesim.speech.prosody import Prosody, pause_after_ms, prosody_of
from voicesim.speech.voice_settings import VoiceSettings

VOICE_RATE = 24_000
USUAL_DBFS = -24
PITCH_FLOOR_HZ, PITCH_CEILING_HZ = 65, 450
LOADED_VOICES = 3
# Piper's usual randomness of sound, and less than its usual of timing, which drowns an emotion's.
SOUND_NOISE, TIMING_NOISE = 0.667, 0.5


class Voice(Protocol):
    def say(self, clause: str, person: VoiceSettings, prosody: Prosody) -> np.ndarray:
        """Float32 at VOICE_RATE, with no silence at either end."""


class Piper:
    """Praat and espeak keep global state, so call this from one thread at a time."""

    def __init__(self, models: Mapping[str, Path]) -> None:
        self._models = models

    def say(self, clause: str, person: VoiceSettings, prosody: Prosody) -> np.ndarray:
        piper = _load(self._models.get(person.model) or next(iter(self._models.values())))
        config = SynthesisConfig(
            length_scale=piper.config.length_scale / (person.rate * (1 + prosody.rate)),
            noise_scale=SOUND_NOISE,
            noise_w_scale=TIMING_NOISE,
            normalize_audio=False,
        )
        # A break trails off like a comma; Piper would run through the dots.
        words = f"{clause.rstrip('.')}," if clause.endswith("..") else clause
        chunks = [chunk.audio_float_array for chunk in piper.synthesize(words, config)]
        if not chunks:
            return np.zeros(0, np.float32)
        rate = piper.config.sample_rate
        audio = _shape_pitch(_trim(np.concatenate(chunks), rate), rate, person, prosody)
        resampled = soxr.resample(audio, rate, VOICE_RATE)
        return _set_loudness(resampled, USUAL_DBFS + prosody.decibels)


def load_voice(preset: Preset, models: ModelFolder) -> Piper:
    return Piper({name: models.voice(name) for name in preset.voices})


def say_line(
    voice: Voice, clauses: Sequence[str], person: VoiceSettings, expression: Expression
) -> bytes:
    """A whole line as a WAV file, with the pauses that a call would leave."""
    prosody, parts = prosody_of(expression), []
    for clause in clauses:
        pause = np.zeros(pause_after_ms(clause, prosody) * VOICE_RATE // 1000, np.float32)
        parts += [voice.say(clause, person, prosody), pause]
    file = io.BytesIO()
    soundfile.write(file, np.concatenate(parts), VOICE_RATE, "PCM_16", format="WAV")
    return file.getvalue()


@lru_cache(maxsize=LOADED_VOICES)
def _load(model: Path) -> PiperVoice:
    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    return PiperVoice(open_onnx(model, core_count()), config)


def _trim(audio: np.ndarray, rate: int) -> np.ndarray:
    loud = np.flatnonzero(np.abs(audio) >= np.abs(audio).max() * 0.02)
    return audio[max(0, loud[0] - rate // 200) : loud[-1] + rate // 50]


def _shape_pitch(
    audio: np.ndarray, rate: int, person: VoiceSettings, prosody: Prosody
) -> np.ndarray:
    semitones = person.pitch_semitones + prosody.semitones
    if abs(semitones) < 0.1 and abs(prosody.range) < 0.05 and person.formant == 1:
        return audio
    # A clause that is too short or has no voiced sound has no pitch to shape.
    with suppress(parselmouth.PraatError):
        sound = parselmouth.Sound(audio, rate)
        pitch = sound.to_pitch(0.01, PITCH_FLOOR_HZ, PITCH_CEILING_HZ)
        median_hz = parselmouth.praat.call(pitch, "Get quantile", 0, 0, 0.5, "Hertz")
        if np.isfinite(median_hz):
            target_hz, spread = median_hz * 2 ** (semitones / 12), max(0.3, 1 + prosody.range)
            changed = parselmouth.praat.call(
                [sound, pitch], "Change gender", person.formant, target_hz, spread, 1
            )
            return np.asarray(changed.values[0], np.float32)
    return audio


def _set_loudness(audio: np.ndarray, dbfs: float) -> np.ndarray:
    rms = max(1e-6, float(np.sqrt(np.mean(audio**2))))
    # A soft limit keeps an angry peak from clipping.
    return np.asarray(np.tanh(audio * (10 ** (dbfs / 20) / rms)), np.float32)
