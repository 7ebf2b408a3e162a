"""Roughens written turns into what speech recognition delivers."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from models.tagger.examples import Example

FILLERS = ("um,", "uh,", "uh", "you know,", "like,", "I mean,")
OPENERS = ("So,", "Um,", "And", "Well,", "And, uh,", "So, um,")

_HESITATION = re.compile(r"\b(?:um|uh)\b(?!-),?\s*", re.IGNORECASE)
_SIMILAR_CONSONANTS = str.maketrans("bdgcqzvm", "ptkkksfn")


def strip_punctuation(text: str, *, keep_apostrophes: bool = True, gap: str = " ") -> str:
    marks = r"[^\w\s']" if keep_apostrophes else r"[^\w\s]"
    return " ".join(re.sub(marks, gap, text.lower()).split())


def _sound(word: str) -> str:
    return re.sub(r"[aeiouy]+", "a", word.translate(_SIMILAR_CONSONANTS))


class Mishearing:
    def __init__(self, examples: Iterable[Example], chance: random.Random) -> None:
        self._chance = chance
        self._sound_alikes: dict[str, list[str]] = defaultdict(list)
        words = {word for e in examples for word in re.findall(r"[a-z]+", e.counsellor.lower())}
        for word in sorted(words):
            self._sound_alikes[_sound(word)].append(word)

    def __call__(self, example: Example) -> Example:
        texts = [example.client, *example.sentences]
        if self._happens(0.3):
            # Whisper leaves out most hesitations, which AnnoMI's transcribers kept.
            texts = [_HESITATION.sub("", text) or text for text in texts]
        elif self._happens(0.3):
            texts = [self._hesitate(text) for text in texts]
        if self._happens(0.3):
            texts = [self._mishear(text) for text in texts]
        if self._happens(0.3):
            keep, gap = self._chance.choice([(True, " "), (True, " "), (True, ""), (False, "")])
            texts = [strip_punctuation(text, keep_apostrophes=keep, gap=gap) for text in texts]
        elif self._happens(0.2):
            texts = [self._mispunctuate(text) for text in texts]
        return replace(example, client=texts[0], sentences=tuple(texts[1:]))

    def _happens(self, probability: float) -> bool:
        return self._chance.random() < probability

    def _hesitate(self, text: str) -> str:
        words = [self._chance.choice(OPENERS)] if text and self._happens(0.3) else []
        for word in text.split():
            if self._happens(0.06):
                words.append(self._chance.choice([*FILLERS, word, f"{word}-"]))
            words.append(word)
        return " ".join(words)

    def _mishear(self, text: str) -> str:
        def heard(match: re.Match[str]) -> str:
            word = match.group()
            if self._happens(0.1):
                return self._chance.choice(self._sound_alikes.get(_sound(word), [word]))
            return "" if self._happens(0.02) else word

        return re.sub(r"(?<= )[a-z]+\b", heard, text)

    def _mispunctuate(self, text: str) -> str:
        def heard(match: re.Match[str]) -> str:
            return self._chance.choice([match.group(), ".", ",", ""])

        return re.sub(r"[.?!](?=\s|$)", heard, text)
