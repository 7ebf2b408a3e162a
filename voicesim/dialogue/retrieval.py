"""Finds the parts of a case that bear on what the learner said."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import RootModel

from voicesim.documents import read_document
from voicesim.engines.embedder import Embedder
from voicesim.persona.schema import Persona
from voicesim.persona.words import sentences_of, words_of

Kind = Literal["fact", "ledger", "note", "avoided", "reference", "situation"]

# A learner who says several things is answered on the last.
EARLIER_SENTENCE, ALL_TOGETHER = 0.75, 0.92
MAX_SENTENCES = 3
_REQUEST = re.compile(r"\?$|\btell me\b", re.IGNORECASE)


@dataclass(frozen=True)
class Bearing:
    """Cosine similarity to each part of the case, by kind and id."""

    scores: dict[Kind, dict[str, float]] = field(default_factory=dict)

    def of(self, kind: Kind, id: str | None) -> float:
        return self.scores.get(kind, {}).get(id or "", 0.0)

    def best(self, kind: Kind) -> tuple[str, float]:
        return max(self.scores.get(kind, {}).items(), key=lambda item: item[1], default=("", 0.0))


class CaseIndex:
    def __init__(self, persona: Persona, embedder: Embedder) -> None:
        self._embedder = embedder
        self._name = words_of(persona.person.name)[:1]
        entries = [(kind, id, text) for kind, id, texts in _entries(persona) for text in texts]
        self._keys = [(kind, id) for kind, id, _ in entries]
        self._vectors = np.stack([_vector(embedder, text) for _, _, text in entries])

    def find(self, text: str) -> Bearing:
        # Being addressed by name would pull every turn towards the fact that gives the name.
        text = " ".join(word for word in text.split() if words_of(word) != self._name)
        queries = sentences_of(text)[-MAX_SENTENCES:]
        if not queries:
            return Bearing()
        asked = [index for index, query in enumerate(queries) if _REQUEST.search(query)]
        weights = np.full(len(queries), EARLIER_SENTENCE)
        weights[asked[-1] if asked else -1] = 1
        if len(queries) > 1:
            queries, weights = [*queries, " ".join(queries)], np.append(weights, ALL_TOGETHER)
        nearness = (self._vectors @ self._embedder.embed(queries).T * weights).max(axis=1)
        scores: dict[Kind, dict[str, float]] = {}
        for (kind, id), score in zip(self._keys, nearness.tolist(), strict=True):
            by_id = scores.setdefault(kind, {})
            by_id[id] = max(score, by_id.get(id, 0.0))
        return Bearing(scores)


@lru_cache(maxsize=20_000)
def _vector(embedder: Embedder, text: str) -> np.ndarray:
    """Kept by text, so that a second session, or an edited case, embeds only what is new."""
    vector: np.ndarray = embedder.embed([text])[0]
    return vector


def _entries(persona: Persona) -> Iterator[tuple[Kind, str, tuple[str, ...]]]:
    for fact in persona.facts:
        yield "fact", fact.id, (*fact.questions, fact.core)
    for entry in persona.ledger:
        yield "ledger", entry.id, (*entry.questions, entry.says)
    for note in persona.knowledge:
        yield "note", note.text, (note.title,)
    for topic in persona.speech.avoided_topics:
        yield "avoided", topic, (topic,)
    for principle in persona.limits.principles:
        if principle.reference:
            yield "reference", principle.reference.client, (principle.reference.counsellor,)
    for name, examples in _situations().items():
        yield "situation", name, examples


@cache
def _situations() -> dict[str, tuple[str, ...]]:
    path = Path(__file__).with_name("situations.yaml")
    return read_document(RootModel[dict[str, tuple[str, ...]]], path).root
