"""Words that look like a skill and are not: an echo, or a phrase used before."""

import re
from collections import deque

from voicesim.dialogue.trust import REMEMBERED_SENTENCES
from voicesim.persona.words import content_of, is_echo, normalized, same_phrase, share_found

# The frame of a reflection adds no meaning, so it cannot rescue an echo.
_FRAME = re.compile(
    r"\b(what )?i('m| am)? hear(d|ing)?( you)?\b|\b(it )?(sounds|seems)( to me)?( like| as if)?\b"
    r"|\byou('re| are| just)? (say|saying|said|telling me|mentioned|feel|feeling|think)\b"
    r"|\b(is that )?right$"
)
ECHO_WORDS = 3
ECHO_SHARE = 0.85


def echoes(sentence: str, client: str) -> bool:
    bare = _FRAME.sub(" ", normalized(sentence))
    lifted = len(content_of(bare)) >= ECHO_WORDS and share_found(bare, client) >= ECHO_SHARE
    whole = bool(content_of(bare)) and content_of(bare) == content_of(client)
    return lifted or whole or is_echo(sentence, client)


class RecentPhrases:
    def __init__(self) -> None:
        self._said: deque[tuple[str, set[str]]] = deque(maxlen=REMEMBERED_SENTENCES)

    def has(self, sentence: str) -> bool:
        content = content_of(sentence)
        # Comparing sets first spares nearly every slower comparison of the words.
        return any(
            2 * len(content & other) >= max(len(content), len(other))
            and same_phrase(sentence, earlier)
            for earlier, other in self._said
        )

    def add(self, sentence: str) -> None:
        self._said.append((sentence, content_of(sentence)))
