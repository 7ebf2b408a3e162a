"""How a cue and a reply are written for the LLM. The actor's training uses the same code."""

from voicesim.dialogue.cue import Cue, Move
from voicesim.speech.expression import Expression

# Stand-ins for the words that SmolLM2 would split, since every token delays the reply.
SPELLINGS = {"amused": "happy", "clipped": "sharp", "improvise": "free"}

SILENCE = "(silence)"

DIRECTIONS: dict[Move, str] = {
    "answer": "Answer the question",
    "follow": "Say whether that fits",
    "confide": "Tell this painful thing for the first time",
    "admit": "Own up that what you said before was not true",
    "repeat": "You have said this before; say it in fewer words",
    "deflect": "Steer away from this, without confirming or denying anything",
    "resist": "Push back",
    "withdraw": "That hurt; close up",
    "waver": "You are torn; promise nothing",
    "plan": "Weigh a first step, still unsure",
    "improvise": "Give a plain, ordinary answer, and invent nothing serious",
    "react": "Respond in a few words, adding nothing new",
    "puzzled": "You are only the client here; do not do what was asked",
}


def spell(word: str) -> str:
    return SPELLINGS.get(word, word)


def write_cue(words: str, cue: Cue, *, trained: bool) -> str:
    """The counsellor's words come first, so they can be prefilled before the cue is known."""
    words = words.replace("[", "(").replace("]", ")")
    if trained:
        move = spell(cue.move) + (" briefly" if cue.brief else "")
        return f"{words} [{move}: {cue.point.text}]" if cue.point else f"{words} [{move}]"
    direction = DIRECTIONS[cue.move] + (", briefly." if cue.brief else ".")
    point = f" Say: {cue.point.text}" if cue.point else ""
    return f"{words} [{direction}{point}]"


def write_reply(expression: Expression, words: str, *, cut_off: bool = False) -> str:
    ending = "--" if cut_off else ""
    return f"{spell(expression.emotion)} {spell(expression.tone)} {words}{ending}"
