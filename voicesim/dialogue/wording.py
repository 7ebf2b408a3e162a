"""Turns the LLM's stream into an expression and clauses that are fit to be spoken."""

import re
import unicodedata
from dataclasses import dataclass

from voicesim.dialogue.cue import Cue
from voicesim.dialogue.notation import spell
from voicesim.speech.expression import EMOTIONS, TONES, Emotion, Expression, Tone

_EMOTIONS: dict[str, Emotion] = {word: e for e in EMOTIONS for word in (e, spell(e))}
_TONES: dict[str, Tone] = {word: tone for tone in TONES for word in (tone, spell(tone))}
_HEADER = re.compile(r"\W*(\w+)\W+(\w+)[\s:;,.|)\]*-]")
_ASIDE = re.compile(r"\*[^*]*(\*|$)|\([^)]*(\)|$)|\[[^\]]*(\]|$)|<[^>]*(>|$)")
_BULLET = re.compile(r"^\s*([-\N{BULLET}*]|\d+[.)])\s+", re.MULTILINE)
_SPEAKER = re.compile(r"^\s*(client|patient|assistant)\s*:", re.IGNORECASE)
_OTHER_SPEAKER = re.compile(r"\b(therapist|counsell?or|user)\s*:.*", re.IGNORECASE | re.DOTALL)
_DASH = re.compile(r"\s*(--+|[\N{EM DASH}\N{EN DASH}\N{HORIZONTAL ELLIPSIS}])\s*")
_TITLE = r"(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\bSt)"
# A break is known at once after a letter; after a digit ("3.5", "1,000") it needs the space.
_BREAK = re.compile(rf"{_TITLE}((?<=[^\W\d])[.,;:?!]+(?=\s|$)|[.,;:?!]+(?=\s))")

# Early in a reply, the voice would run dry waiting for a long clause, so it may stop before these.
_JOINT = re.compile(
    r" (?=(and|but|because|so|when|if|that|since|until|before|after|than|who|what|how|i"
    r"|with|for|about|like|at|in|to|on|of|is|was)\b)",
    re.IGNORECASE,
)
HURRIED_CHARS = 30
SHORTEST_PHRASE = 4


@dataclass(frozen=True)
class Clause:
    text: str
    expression: Expression


def reply_grammar(cue: Cue) -> str:
    """The header, then speech only: no brackets, asterisks, line breaks or emoji."""

    def one_of(words: tuple[str, ...]) -> str:
        return "(" + " | ".join(f'"{spell(word)}"' for word in words) + ")"

    header = f'" "? {one_of(cue.emotions or EMOTIONS)} " " {one_of(TONES)}'
    return f'root ::= {header} " " [A-Z] [-A-Za-z0-9 ,.?!\'$%;:]+'


def speakable(text: str) -> str:
    text = _ASIDE.sub("", _BULLET.sub("", text).replace("**", ""))
    text = _OTHER_SPEAKER.sub("", _SPEAKER.sub("", text))
    text = _DASH.sub("... ", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    kept = (
        c
        for c in text
        if unicodedata.category(c)[0] in "LN" or c in ".,?!';:-$£€%&/" or c.isspace()
    )
    return re.sub(r"\s+([.,?!])", r"\1", " ".join("".join(kept).split()))


def clauses_of(text: str, expression: Expression) -> list[Clause]:
    parser = ReplyParser(Cue("react"), expression)
    return parser.feed(text) + parser.finish()


class ReplyParser:
    """Releases each clause as it ends. Later on, a very short one joins the next."""

    def __init__(self, cue: Cue, expression: Expression | None = None) -> None:
        self._cue = cue
        self._raw = ""
        self._released = 0
        self._hurried = expression is None
        self.expression = expression

    @property
    def text(self) -> str:
        """The words so far, after the header."""
        return speakable(self._raw) if self.expression else ""

    def feed(self, piece: str) -> list[Clause]:
        self._raw += piece
        return self._release(final=False)

    def finish(self) -> list[Clause]:
        self._raw += " "
        return self._release(final=True)

    def _release(self, final: bool) -> list[Clause]:
        self.expression = self.expression or self._read_header(final)
        if self.expression is None:
            return []
        text = self.text
        breaks = {found.end() for found in _BREAK.finditer(text)}
        joints = {found.start() for found in _JOINT.finditer(text)} if self._hurried else set()
        ends = sorted(end for end in breaks | joints if end > self._released)
        clauses = []
        for end in [*ends, *([len(text)] if final else [])]:
            words = text[self._released : end].lstrip(" .,;:?!")
            last = final and end == len(text)
            if any(map(str.isalnum, words)) and (last or self._is_ready(words, end in breaks)):
                clauses.append(Clause(words, self.expression))
                self._released = end
        return clauses

    def _is_ready(self, words: str, at_break: bool) -> bool:
        if not at_break:
            return self._released < HURRIED_CHARS and len(words.split()) >= SHORTEST_PHRASE
        return not (
            self._released >= HURRIED_CHARS and words[-1] in ",;:" and len(words.split()) < 4
        )

    def _read_header(self, final: bool) -> Expression | None:
        """Without a grammar the header may be missing, and the cue's emotion stands in."""
        found = _HEADER.match(self._raw)
        if not found and not final:
            return None
        emotion = _EMOTIONS.get(found[1].lower()) if found else None
        tone = _TONES.get(found[2].lower()) if found else None
        if found and emotion and tone:
            self._raw = self._raw[found.end() :]
            return Expression(emotion, tone, self._cue.intensity)
        return Expression(next(iter(self._cue.emotions), "neutral"), "plain", self._cue.intensity)
