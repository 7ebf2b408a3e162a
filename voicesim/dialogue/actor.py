"""Has the LLM word a cue, and lets through only what this person could say."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass

from voicesim.dialogue.bridge import bridge_in, glimpse
from voicesim.dialogue.cue import Cue
from voicesim.dialogue.moves import RISK_FACT
from voicesim.dialogue.script import Beat, Script, clip
from voicesim.dialogue.state import ClientState
from voicesim.dialogue.wording import Clause, ReplyParser, clauses_of, reply_grammar
from voicesim.engines.llm import Llm, Message, Sampling
from voicesim.errors import EngineError
from voicesim.persona.words import normalized, share_found, words_of
from voicesim.speech.expression import Expression

MAX_TOKENS = 96
# A point is to be said faithfully; without one, a low temperature makes the client repetitive.
POINT_TEMPERATURE = 0.3
FREE_TEMPERATURE = 0.4
RETRY_TEMPERATURE = 0.9
ATTEMPTS = 3
# People do say "I don't know" twice. Anything longer sounds like a recording.
REPEATABLE_WORDS = 3
EXTRA_WORDS, BRIEF_EXTRA_WORDS = 7, 4

OUT_OF_ROLE = ("as an ai", "an ai", "language model", "how can i help", "how can i assist")


@dataclass(frozen=True)
class Actor:
    llm: Llm
    script: Script
    conversation: str

    async def warm(self, state: ClientState, history: Sequence[Beat], words: str) -> None:
        """Gets the prompt, as far as it is known, into the LLM's cache."""
        messages = [*self.script.prefix(state.stage, history), Message("user", clip(words))]
        async with aclosing(
            self.llm.stream(messages, Sampling(1, conversation=self.conversation))
        ) as pieces:
            async for _ in pieces:
                pass

    async def perform(
        self, words: str, cue: Cue, state: ClientState, history: Sequence[Beat], feeling: str
    ) -> AsyncGenerator[Clause]:
        # In the turn that changes the stage, the old prefix is still the cached one.
        stage = history[-1].stage if history else state.stage
        prefix = self.script.prefix(stage, history)
        if self.script.trained and cue.point:
            messages = [*prefix, self.script.turn(words, glimpse(cue))]
            expression, bridge = await self._bridge(messages, cue, state)
            for clause in clauses_of(f"{bridge} {cue.point.text}", expression):
                yield clause
            return
        messages = [*prefix, self.script.turn(words, cue, feeling)]
        temperature = POINT_TEMPERATURE if cue.point else FREE_TEMPERATURE
        refused: Clause | None = None
        for _ in range(ATTEMPTS):
            said, sampling = "", self._sampling(cue, temperature)
            async with aclosing(self._clauses(messages, sampling, cue)) as clauses:
                async for clause in clauses:
                    text = clause.text
                    if self.is_foreign(text, cue) or _is_stale(text, said, cue, state):
                        refused = clause
                        break
                    yield clause
                    said += f" {text}"
                    if _is_enough(said, cue):
                        break
            if said:
                return
            temperature = RETRY_TEMPERATURE
        if refused is None:
            raise EngineError("The client found nothing to say.")
        for clause in clauses_of(self._authored(cue, state), refused.expression):
            yield clause

    def _authored(self, cue: Cue, state: ClientState) -> str:
        """For when every attempt was a repeat or out of role."""
        phrases = self.script.persona.rules(state.stage).phrases
        unused = (line for line in phrases if normalized(line) not in " ".join(state.said))
        return cue.point.text if cue.point else next(unused, "I don't know.")

    def is_foreign(self, text: str, cue: Cue) -> bool:
        """Wording that this person would not use, unless the author gave it to them."""
        persona = self.script.persona
        banned = (*persona.speech.never_says, persona.condition.name, *OUT_OF_ROLE)
        spoken, given = f" {normalized(text)} ", normalized(cue.point.text) if cue.point else ""
        return any(f" {term} " in spoken and term not in given for term in map(normalized, banned))

    def _sampling(self, cue: Cue, temperature: float) -> Sampling:
        return Sampling(MAX_TOKENS, temperature, reply_grammar(cue), conversation=self.conversation)

    async def _bridge(
        self, messages: list[Message], cue: Cue, state: ClientState
    ) -> tuple[Expression, str]:
        parser, bridge = ReplyParser(cue), None
        async with aclosing(
            self.llm.stream(messages, self._sampling(cue, POINT_TEMPERATURE))
        ) as pieces:
            async for piece in pieces:
                parser.feed(piece)
                if (bridge := bridge_in(parser.text, cue, state.last_reply)) is not None:
                    break
        if parser.expression is None:
            raise EngineError("The client found nothing to say.")
        # A yes or no about suicide is the author's to give.
        risky = cue.point and cue.point.id in (
            RISK_FACT,
            *(f.id for f in self.script.persona.facts if f.risk),
        )
        fit = bridge and not risky and not self.is_foreign(bridge, cue)
        return parser.expression, bridge if bridge and fit else ""

    async def _clauses(
        self, messages: list[Message], sampling: Sampling, cue: Cue
    ) -> AsyncGenerator[Clause]:
        parser = ReplyParser(cue)
        async with aclosing(self.llm.stream(messages, sampling)) as pieces:
            async for piece in pieces:
                for clause in parser.feed(piece):
                    yield clause
        for clause in parser.finish():
            yield clause


def _is_stale(clause: str, said: str, cue: Cue, state: ClientState) -> bool:
    """Said before, in this reply or an earlier one, and not what the cue asks for."""
    text = normalized(clause)
    if len(text.split()) <= REPEATABLE_WORDS:
        return False
    asked_for = cue.point is not None and share_found(clause, cue.point.text) >= 0.7
    return text in normalized(said) or (not asked_for and text in " ".join(state.said))


def _is_enough(said: str, cue: Cue) -> bool:
    """Past its point a small model starts to invent, so it is stopped at a sentence's end."""
    if not said.endswith((".", "?", "!")) or said.endswith(".."):
        return False
    point = cue.point.text if cue.point else ""
    if point and share_found(point, said) == 1:
        return True
    extra = BRIEF_EXTRA_WORDS if cue.brief else EXTRA_WORDS
    return len(words_of(said)) >= len(words_of(point)) + extra
