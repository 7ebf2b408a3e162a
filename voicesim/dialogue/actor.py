"""Has the LLM word a cue, and lets through only what this person could say."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass

from voicesim.dialogue.cue import Cue
from voicesim.dialogue.script import Beat, Script, clip
from voicesim.dialogue.state import ClientState
from voicesim.dialogue.wording import Clause, ReplyParser, reply_grammar
from voicesim.engines.llm import Llm, Message, Sampling
from voicesim.errors import EngineError
from voicesim.persona.words import normalized, share_found, words_of

MAX_TOKENS = 96
# A point is to be said faithfully; without one, a low temperature makes the client repetitive.
POINT_TEMPERATURE = 0.3
FREE_TEMPERATURE = 0.6
RETRY_TEMPERATURE = 0.9
ATTEMPTS = 3
# People do say "I don't know" twice. Anything longer sounds like a recording.
REPEATABLE_WORDS = 3
EXTRA_WORDS, BRIEF_EXTRA_WORDS = 16, 6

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
        messages = [*self.script.prefix(stage, history), self.script.turn(words, cue, feeling)]
        temperature = POINT_TEMPERATURE if cue.point else FREE_TEMPERATURE
        for _ in range(ATTEMPTS):
            sampling = Sampling(
                MAX_TOKENS, temperature, reply_grammar(cue), None, self.conversation
            )
            said = ""
            async with aclosing(self._clauses(messages, sampling, cue)) as clauses:
                async for clause in clauses:
                    if self.is_foreign(clause.text, cue) or _is_stale(
                        clause.text, said, cue, state
                    ):
                        break
                    yield clause
                    said += f" {clause.text}"
                    if _is_enough(said, cue):
                        break
            if said:
                return
            temperature = RETRY_TEMPERATURE
        raise EngineError("The client found nothing to say.")

    def is_foreign(self, text: str, cue: Cue) -> bool:
        """Wording that this person would not use, unless the author gave it to them."""
        persona = self.script.persona
        banned = (*persona.speech.never_says, persona.condition.name, *OUT_OF_ROLE)
        spoken, given = f" {normalized(text)} ", normalized(cue.point.text) if cue.point else ""
        return any(f" {term} " in spoken and term not in given for term in map(normalized, banned))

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
