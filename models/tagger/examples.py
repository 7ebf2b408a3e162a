"""One shape for labelled turns from every source."""

import zlib
from dataclasses import dataclass

from voicesim.skills.corpus import LabelledExchange
from voicesim.skills.taxonomy import Behaviour, ClientTalk, Label

VALIDATION_ONE_IN = 8


@dataclass(frozen=True)
class Example:
    """A target of None is unknown, and adds nothing to the loss or to a score."""

    client: str
    sentences: tuple[str, ...]
    behaviour: Behaviour | None = None
    client_talk: ClientTalk | None = None
    labels: frozenset[Label] | None = None
    sentence_labels: tuple[frozenset[Label], ...] | None = None

    @property
    def counsellor(self) -> str:
        return " ".join(self.sentences)


def from_labelled(exchange: LabelledExchange) -> Example:
    sentence_labels = tuple(frozenset(sentence.labels) for sentence in exchange.sentences)
    return Example(
        client=exchange.client,
        sentences=tuple(sentence.text for sentence in exchange.sentences),
        behaviour=exchange.behaviour,
        client_talk=exchange.client_talk,
        labels=frozenset().union(*sentence_labels),
        sentence_labels=sentence_labels,
    )


def is_for_validation(exchange: LabelledExchange) -> bool:
    """By the client's text, so that contrasting answers to one remark stay on the same side."""
    return zlib.crc32((exchange.client or exchange.counsellor).encode()) % VALIDATION_ONE_IN == 0
