"""Cuts a turn into the spans that tags point to."""

import math
import re

Span = tuple[int, int]

# Whisper sometimes returns no punctuation at all, and a tag should still point somewhere.
MAX_WORDS = 60

_WORD = re.compile(r"\S+")
_CLOSERS = "\"'”’)]"  # noqa: RUF001
_ABBREVIATIONS = frozenset({"dr.", "mr.", "mrs.", "ms.", "st.", "vs.", "e.g.", "i.e."})


def split_sentences(text: str) -> list[Span]:
    """Spans in order, which between them hold every word once."""
    spans: list[Span] = []
    words: list[re.Match[str]] = []
    for word in _WORD.finditer(text):
        words.append(word)
        if _ends_sentence(word.group()):
            spans += _even_pieces(words)
            words = []
    return spans + _even_pieces(words)


def _ends_sentence(word: str) -> bool:
    word = word.rstrip(_CLOSERS)
    trails_off = word.endswith("..")
    return word.endswith((".", "?", "!")) and not trails_off and word.lower() not in _ABBREVIATIONS


def _even_pieces(words: list[re.Match[str]]) -> list[Span]:
    if not words:
        return []
    size = math.ceil(len(words) / math.ceil(len(words) / MAX_WORDS))
    pieces = (words[start : start + size] for start in range(0, len(words), size))
    return [(piece[0].start(), piece[-1].end()) for piece in pieces]
