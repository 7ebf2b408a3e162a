"""Finds the labelled exchanges most like a given one, to show to an LLM."""

from collections.abc import Callable, Sequence
from typing import Literal

import bm25s
import numpy as np

from voicesim.engines.embedder import Embedder
from voicesim.skills.corpus import LabelledExchange
from voicesim.skills.tagging import Exchange

EXAMPLES = 8

Similarity = Callable[[str], np.ndarray]


class ExampleFinder:
    def __init__(
        self,
        corpus: Sequence[LabelledExchange],
        method: Literal["bm25", "dense"],
        embedder: Embedder,
    ) -> None:
        self._corpus = corpus
        texts = [_text(exchange) for exchange in corpus]
        self._similarity = _bm25(texts) if method == "bm25" else _dense(texts, embedder)

    def find(self, exchange: Exchange) -> list[LabelledExchange]:
        """The closest comes last, next to the turn that the LLM is to label."""
        order = np.argsort(self._similarity(_text(exchange)), kind="stable")
        return [self._corpus[index] for index in order[-EXAMPLES:]]


def _text(exchange: Exchange | LabelledExchange) -> str:
    # The counsellor comes first, since an embedder reads only the start of a long text.
    return f"{exchange.counsellor} {exchange.client}"


def _bm25(texts: list[str]) -> Similarity:
    def words(texts: list[str]) -> list[list[str]]:
        # Stop words stay: "what", "you" and "should" are what tell the skills apart.
        found: list[list[str]] = bm25s.tokenize(
            texts, stopwords=None, return_ids=False, show_progress=False
        )
        return found

    index = bm25s.BM25()
    index.index(words(texts), show_progress=False)
    return lambda text: index.get_scores_from_ids(index.get_tokens_ids(words([text])[0]))


def _dense(texts: list[str], embedder: Embedder) -> Similarity:
    vectors = embedder.embed(texts)
    return lambda text: vectors @ embedder.embed([text])[0]
