"""What the director asks of the actor for one turn."""

from dataclasses import dataclass
from typing import Literal

from voicesim.speech.expression import Emotion

Move = Literal[
    "answer",
    "follow",
    "confide",
    "admit",
    "repeat",
    "deflect",
    "resist",
    "withdraw",
    "waver",
    "plan",
    "improvise",
    "react",
    "puzzled",
]
Source = Literal["core", "extended", "cover", "ledger", "line"]


@dataclass(frozen=True)
class Point:
    """A line of the case. `id` is its fact's or ledger entry's, or else the text itself."""

    source: Source
    id: str
    text: str

    @property
    def key(self) -> str:
        return f"{self.source}:{self.id}"


@dataclass(frozen=True)
class Cue:
    move: Move
    point: Point | None = None
    brief: bool = False
    emotions: tuple[Emotion, ...] = ()
    intensity: float = 0.7
