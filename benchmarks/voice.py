"""Measures what each emotion does to each persona's voice: `python -m benchmarks.voice`."""

import io
from dataclasses import astuple, dataclass

import numpy as np
import parselmouth
import soundfile
import soxr

from benchmarks.latency.word_errors import word_error_rate
from voicesim.dialogue.wording import clauses_of
from voicesim.engines.fetch import ModelFolder
from voicesim.engines.preset import read_preset
from voicesim.persona.files import read_personas
from voicesim.settings import Settings
from voicesim.speech.expression import Expression
from voicesim.speech.voice import load_voice, say_line
from voicesim.speech.whisper import RATE, Whisper

LINES = (
    "I was standing in the kitchen, and I could not remember why I had gone in there.",
    "Nobody asked me what I wanted. They just made the decision and told me afterwards.",
    "My brother called again last night, but I let the phone ring.",
)
EMOTIONS = ("neutral", "sad", "angry", "anxious")


@dataclass(frozen=True)
class Sound:
    seconds: float
    decibels: float
    semitones: float
    """The median pitch, above 100 Hz."""
    range: float
    """From the 10th to the 90th percentile of pitch, in semitones."""


def measure(audio: np.ndarray, rate: int) -> Sound:
    hertz = parselmouth.Sound(audio, rate).to_pitch(0.01, 60, 450).selected_array["frequency"]
    low, median, high = np.percentile(12 * np.log2(hertz[hertz > 0] / 100), [10, 50, 90])
    return Sound(
        len(audio) / rate, 10 * np.log10(np.mean(audio[audio != 0] ** 2)), median, high - low
    )


def main() -> None:
    settings = Settings()
    preset, models = read_preset(settings.pipeline), ModelFolder(settings.models)
    voice = load_voice(preset, models)
    whisper = Whisper(models.whisper(preset.hearing.model), preset.hearing)
    heard = {emotion: [] for emotion in EMOTIONS}
    for persona in read_personas(settings.data).values():
        means = []
        for emotion in EMOTIONS:
            sounds, expression = [], Expression(emotion)
            for line in LINES:
                clauses = [clause.text for clause in clauses_of(line, expression)]
                wav = say_line(voice, clauses, persona.person.voice, expression)
                audio, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
                sounds.append(astuple(measure(audio, rate)))
                heard[emotion].append(
                    (line, whisper.recognize(soxr.resample(audio, rate, RATE)).text)
                )
            means.append(Sound(*np.mean(sounds, axis=0)))
        neutral, sad, angry, anxious = means
        print(
            f"{persona.id:8}{100 * 2 ** (neutral.semitones / 12):4.0f} Hz; "
            f"sad {sad.seconds / neutral.seconds - 1:+.0%} long, "
            f"{sad.decibels - neutral.decibels:+.1f} dB, range x{sad.range / neutral.range:.2f}; "
            f"angry {angry.decibels - neutral.decibels:+.1f} dB; "
            f"anxious {anxious.semitones - neutral.semitones:+.1f} semitones",
            flush=True,
        )
    for emotion, pairs in heard.items():
        print(f"{emotion}: word error rate {word_error_rate(*zip(*pairs, strict=True)):.3f}")


if __name__ == "__main__":
    main()
