"""The actor's prompt: the case's prefix, the last few exchanges, and this turn's cue."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicesim.dialogue.cue import Cue
from voicesim.dialogue.notation import SILENCE, write_cue, write_reply
from voicesim.engines.llm import Message
from voicesim.persona.prompt import standing_prompt
from voicesim.persona.schema import Persona, Stage
from voicesim.speech.expression import EMOTIONS, TONES, Expression

# Old text goes a block at a time, so that most prompts extend the cached one.
KEPT_EXCHANGES = 3
KEPT_WORDS = 30
MAX_WORD_CHARS = 24
MAX_TURN_CHARS = 420
MAX_EXCERPTS = 2

INSTRUCTIONS = (
    "You play a client in a counselling session, and the user is your counsellor. Each of their "
    "turns ends with a direction in square brackets, which they cannot see: follow it, in your own "
    "spoken words. Never advise, explain or leave the role, and never describe a way to self-harm. "
    f"Begin every reply with one emotion ({', '.join(EMOTIONS)}) and one tone "
    f"({', '.join(TONES)}), then "
    "say one to three short sentences, with no stage directions. You are: "
)


@dataclass(frozen=True)
class Beat:
    """One exchange. The opening line has no words before it."""

    words: str
    cue: Cue
    stage: Stage
    expression: Expression
    reply: str
    cut_off: bool = False


@dataclass(frozen=True)
class Script:
    persona: Persona
    trained: bool

    def prefix(self, stage: Stage, history: Sequence[Beat]) -> list[Message]:
        card = f"{standing_prompt(self.persona)} {self.persona.rules(stage).instructions}".strip()
        messages = [Message("system", card if self.trained else INSTRUCTIONS + card)]
        # A trained actor knows the manner from the card, and mistakes examples for this session.
        if not self.trained:
            for excerpt in self.persona.speech.excerpts[:MAX_EXCERPTS]:
                example = Beat(
                    excerpt.counsellor, Cue("react"), stage, Expression(), excerpt.client
                )
                messages += self._exchange(example)
        for beat in _recent(stage, history):
            messages += self._exchange(beat)
        return messages

    def turn(self, words: str, cue: Cue, feeling: str = "") -> Message:
        text = write_cue(clip(words) or SILENCE, cue, trained=self.trained)
        return Message(
            "user", f"{text} [Inside: {feeling}]" if feeling and not self.trained else text
        )

    def _exchange(self, beat: Beat) -> list[Message]:
        reply = write_reply(beat.expression, beat.reply, cut_off=beat.cut_off)
        return [self.turn(beat.words, beat.cue), Message("assistant", reply)]


def clip(words: str) -> str:
    """The end of a long turn, which is what a reply answers."""
    spoken = [word[:MAX_WORD_CHARS] for word in words.split()]
    return " ".join(spoken[_block_start(len(spoken), KEPT_WORDS) :])[-MAX_TURN_CHARS:]


def _recent(stage: Stage, history: Sequence[Beat]) -> Sequence[Beat]:
    """A new stage changes the prefix, so it restarts from one exchange: less to prefill again."""
    first = next((at for at, beat in enumerate(history) if beat.stage == stage), len(history))
    beats = history[max(0, first - 1) :]
    return beats[_block_start(len(beats), KEPT_EXCHANGES) :]


def _block_start(length: int, block: int) -> int:
    return max(0, length - block) // block * block
