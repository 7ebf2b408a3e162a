"""Lays an exchange out as the encoder reads it, in training and in use."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voicesim.skills.sentences import Span, split_sentences

CLIENT_TOKENS = 80
COUNSELLOR_TOKENS = 160

CLIENT, COUNSELLOR, PADDING = range(3)

# Curly quotes are tokens of their own, which the training turns never use.
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")  # noqa: RUF001


@dataclass(frozen=True)
class Sentence:
    span: Span
    tokens: list[int]


@dataclass(frozen=True)
class Window:
    """The end of the client's turn, then as many of the counsellor's sentences as fit."""

    tokens: list[int]
    counsellor_start: int
    sentences: list[Sentence]

    @property
    def counsellor_length(self) -> int:
        return len(self.tokens) - self.counsellor_start


def make_windows(tokenizer: Tokenizer, client: str, counsellor: str) -> list[Window]:
    """At least one window, even when both texts are empty."""

    def encode(text: str) -> list[int]:
        # JSON can carry half an emoji, which the tokenizer refuses.
        text = text.translate(_STRAIGHT).encode(errors="ignore").decode()
        ids: list[int] = tokenizer.encode(text, add_special_tokens=False).ids
        return ids

    groups: list[list[Sentence]] = [[]]
    room = COUNSELLOR_TOKENS
    for start, end in split_sentences(counsellor):
        tokens = encode(counsellor[start:end])
        for offset in range(0, len(tokens), COUNSELLOR_TOKENS):
            piece = tokens[offset : offset + COUNSELLOR_TOKENS]
            if len(piece) > room:
                groups.append([])
                room = COUNSELLOR_TOKENS
            groups[-1].append(Sentence((start, end), piece))
            room -= len(piece)

    opening, closing = tokenizer.encode("").ids
    context = [opening, *encode(client)[-CLIENT_TOKENS:], closing]
    return [
        Window(
            tokens=[*context, *(token for sentence in group for token in sentence.tokens), closing],
            counsellor_start=len(context),
            sentences=group,
        )
        for group in groups
    ]


def network_inputs(windows: Sequence[Window]) -> dict[str, NDArray[np.int64]]:
    """Each token's id, whose it is, and for each sentence which tokens are its own."""
    length = max(len(window.tokens) for window in windows)
    most_sentences = max(1, *(len(window.sentences) for window in windows))
    tokens = np.zeros((len(windows), length), np.int64)
    speakers = np.full_like(tokens, PADDING)
    sentences = np.zeros((len(windows), most_sentences, length), np.int64)
    for row, window in enumerate(windows):
        position = window.counsellor_start
        tokens[row, : len(window.tokens)] = window.tokens
        speakers[row, :position] = CLIENT
        speakers[row, position : len(window.tokens)] = COUNSELLOR
        for index, sentence in enumerate(window.sentences):
            sentences[row, index, position : position + len(sentence.tokens)] = 1
            position += len(sentence.tokens)
    return {"tokens": tokens, "speakers": speakers, "sentences": sentences}
