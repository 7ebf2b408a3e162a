"""The words for how a line is said. Each is one token for the default LLM."""

from dataclasses import dataclass
from typing import Literal, get_args

Emotion = Literal[
    "neutral",
    "sad",
    "angry",
    "anxious",
    "ashamed",
    "tired",
    "hopeful",
    "relieved",
    "irritated",
    "amused",
]
Tone = Literal["plain", "hesitant", "clipped", "quiet", "warm", "flat", "rushed", "firm"]

EMOTIONS: tuple[Emotion, ...] = get_args(Emotion)
TONES: tuple[Tone, ...] = get_args(Tone)


@dataclass(frozen=True)
class Expression:
    emotion: Emotion = "neutral"
    tone: Tone = "plain"
    intensity: float = 0.7
