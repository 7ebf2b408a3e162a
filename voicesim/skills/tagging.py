"""What a tagger takes and gives."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from voicesim.skills.taxonomy import MISSTEPS, SKILLS, Behaviour, ClientTalk, Label


@dataclass(frozen=True)
class Exchange:
    client: str
    counsellor: str
    earlier: "Exchange | None" = None


@dataclass(frozen=True)
class Tag:
    """A label, and the span of the counsellor's text (one sentence) that earned it."""

    label: Label
    confidence: float
    start: int
    end: int


@dataclass(frozen=True)
class Tagging:
    tags: tuple[Tag, ...] = ()
    behaviour: Behaviour = "other"
    behaviour_confidence: float = 0.0
    client_talk: ClientTalk = "neutral"
    client_talk_confidence: float = 0.0

    @property
    def labels(self) -> tuple[Label, ...]:
        return tuple(dict.fromkeys(tag.label for tag in self.tags))

    @property
    def skills(self) -> tuple[Label, ...]:
        return tuple(label for label in self.labels if label in SKILLS)

    @property
    def missteps(self) -> tuple[Label, ...]:
        return tuple(label for label in self.labels if label in MISSTEPS)


def without_silent_speakers(tagging: Tagging, exchange: Exchange) -> Tagging:
    """A model always picks a class, even for someone who said nothing."""
    if not exchange.client.strip():
        tagging = replace(tagging, client_talk="neutral", client_talk_confidence=0.0)
    if not exchange.counsellor.strip():
        tagging = replace(tagging, behaviour="other", behaviour_confidence=0.0)
    return tagging


class Tagger(Protocol):
    version: str

    async def tag(self, exchanges: Sequence[Exchange]) -> list[Tagging]: ...
