"""The few words with which a small actor leads into a line of the case.

Left to word the whole line, it garbles facts and swaps "you" and "me". So it chooses the emotion,
the tone and a bridge such as "Not really", and the line follows as its author wrote it.
"""

import re
from dataclasses import replace

from voicesim.dialogue.cue import Cue
from voicesim.persona.words import content_of, sentences_of, words_of

BRIDGE_WORDS = 3
# Owning up to a cover story takes a sentence.
ADMISSION_WORDS = 9
SHOWN_WORDS, SHORTEST_SENTENCE = 10, 3

# Only these are whole before a comma.
_INTERJECTIONS = frozenset(
    {"yes", "yeah", "no", "okay", "right", "maybe", "sure", "exactly", "sometimes", "true", "never"}
)
# A filler would only make the reply seem early.
_FILLERS = frozenset({"um", "uh", "er", "hm", "hmm", "mm", "well", "so", "oh"})
_COUNSELLORS_WORDS = frozenset({"you", "your", "you've", "you'd"})


def glimpse(cue: Cue) -> Cue:
    """The cue with only the start of its point, since every token delays the first word."""
    assert cue.point is not None
    sentences = sentences_of(cue.point.text)
    count = 1 if len(words_of(sentences[0])) >= SHORTEST_SENTENCE else 2
    start = " ".join(" ".join(sentences[:count]).split()[:SHOWN_WORDS])
    return replace(cue, point=replace(cue.point, text=start))


def bridge_in(begun: str, cue: Cue, last_reply: str) -> str | None:
    """The bridge that a reply starts with: empty if it has none, and None while that is open."""
    assert cue.point is not None
    begun = re.split(r"(?<=[,.?!]) ", begun)[0]
    words, point = words_of(begun), words_of(cue.point.text)
    if not words:
        return None
    admitting = cue.move == "admit"
    too_long = len(words) > (ADMISSION_WORDS if admitting else BRIDGE_WORDS)
    on_the_point = words[:2] == point[:2] or (words == point[:1] and not admitting)
    if too_long or on_the_point or content_of(begun) & set(point):
        return ""
    if words[0] in _FILLERS or _COUNSELLORS_WORDS & set(words):
        return ""
    if begun[-1] not in ",.?!" or (admitting and begun[-1] == ","):
        return None
    whole = words[-1] in _INTERJECTIONS or (begun[-1] != "," and not begun.endswith(".."))
    if not whole or words == words_of(last_reply)[: len(words)]:
        return ""
    return begun if begun[-1] in "?!" else f"{begun.rstrip(',.')}."
