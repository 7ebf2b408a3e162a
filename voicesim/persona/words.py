"""Comparing what two people said."""

import re

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\.\.)\s+")

# Left out when asking whether two lines carry the same content. An echo swaps the pronouns.
_FILLER = frozenset(
    """a an the and or but so if of to in on at for with as that that's this it it's its is are am
    was were be been do does did have has had i i'm i've i'd i'll me my myself you you're you've
    you'd you'll your yourself um uh well just like really yeah okay sounds saying""".split()  # noqa: SIM905
)


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


def normalized(text: str) -> str:
    return " ".join(words_of(text))


def sentences_of(text: str) -> list[str]:
    return [part for part in _SENTENCE_END.split(text.strip()) if part]


def content_of(text: str) -> set[str]:
    return set(words_of(text)) - _FILLER


def share_found(text: str, within: str) -> float:
    """How much of the content of `text` is also in `within`."""
    content = content_of(text) or set(words_of(text))
    return len(content & set(words_of(within))) / len(content) if content else 0.0


def same_phrase(one: str, other: str) -> bool:
    return min(share_found(one, other), share_found(other, one)) >= 0.75


def is_echo(learner: str, client: str) -> bool:
    """The learner gave most of a sentence back and added nothing. Picking up a word is fine."""
    return (
        len(words_of(learner)) >= 4
        and share_found(learner, client) >= 0.8
        and any(share_found(sentence, learner) >= 0.7 for sentence in sentences_of(client))
    )
