"""One conversation with a client. Calls, typed turns, previews and benchmarks all drive this."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace
from functools import partial
from random import choice

from voicesim.dialogue.actor import Actor
from voicesim.dialogue.cue import Cue, Point
from voicesim.dialogue.director import credit_listening, direct, remember
from voicesim.dialogue.learner_turn import LearnerTurn
from voicesim.dialogue.principles import revise
from voicesim.dialogue.retrieval import CaseIndex
from voicesim.dialogue.script import Beat, Script
from voicesim.dialogue.state import ClientState, Verdict, starting_state
from voicesim.dialogue.thought import (
    InnerState,
    imagine_inner_state,
    judge_stage,
    starting_inner_state,
)
from voicesim.dialogue.wording import Clause, clauses_of
from voicesim.errors import EngineError, InvalidError
from voicesim.persona.schema import Persona
from voicesim.sessions.engines import Engines
from voicesim.skills.tagging import Exchange, Tag, Tagging
from voicesim.speech.expression import Expression
from voicesim.tasks import Tasks

MAX_TURN_CHARS = 4000


@dataclass(frozen=True)
class Plan:
    """What a turn would do. Nothing changes until it is accepted."""

    turn: LearnerTurn
    cue: Cue
    state: ClientState
    inner: InnerState | None = None
    scripted: Clause | None = None
    """A line to say as it stands: the opening, or the last line again."""
    again: bool = False


@dataclass(frozen=True)
class Delivery:
    """What is known of a turn besides its words."""

    interrupted: bool = False
    doubtful: bool = False

    def adjust(self, tagging: Tagging, text: str) -> Tagging:
        # Words that may have been misheard earn no misstep.
        tags = [t for t in tagging.tags if not (self.doubtful and t.label in tagging.missteps)]
        if self.interrupted and not self.doubtful:
            tags.append(Tag("interrupting", 1.0, 0, len(text)))
        return replace(tagging, tags=tuple(tags))


PLAIN_DELIVERY = Delivery()


def check_typed(text: str) -> str:
    text = " ".join(text.encode(errors="replace").decode().replace("\0", " ").split())
    if not text or len(text) > MAX_TURN_CHARS:
        raise InvalidError(f"text: give between 1 and {MAX_TURN_CHARS:,} characters.")
    return text


class Conversation:
    def __init__(
        self,
        engines: Engines,
        persona: Persona,
        state: ClientState | None = None,
        history: Sequence[Beat] = (),
    ) -> None:
        self.persona = persona
        self.state = state or starting_state(persona)
        self.history = list(history)
        self._engines = engines
        script = Script(persona, trained=engines.preset.llm.adapter is not None)
        self._actor = Actor(engines.llm, script, secrets.token_hex(8))
        self._inner = starting_inner_state(persona)
        self._verdict: Verdict | None = None
        self._judging: asyncio.Task[None] | None = None
        self._tasks = Tasks()
        self._index = self._tasks.start(asyncio.to_thread(CaseIndex, persona, engines.embedder))
        self._warming = self._tasks.start(self.prefill(""))

    def plan_opening(self) -> Plan:
        line = choice(self.persona.speech.openings)
        emotions = self.persona.rules(self.state.stage).emotions
        cue = Cue("react", Point("line", line, line))
        scripted = Clause(line, Expression(emotions[0] if emotions else "neutral", intensity=0.5))
        return Plan(LearnerTurn(""), cue, replace(self.state, cue=cue), scripted=scripted)

    def plan_last_line(self) -> Plan:
        last = self.history[-1]
        scripted = Clause(last.reply, last.expression)
        return Plan(LearnerTurn(""), last.cue, self.state, scripted=scripted, again=True)

    async def tag(self, text: str, client: str, delivery: Delivery = PLAIN_DELIVERY) -> Tagging:
        before = self.history[-2].reply if len(self.history) > 1 else ""
        earlier = Exchange(before, self.history[-1].words) if self.history else None
        [tagging] = await self._engines.tagger.tag([Exchange(client, text, earlier)])
        return delivery.adjust(tagging, text)

    async def plan(self, text: str, delivery: Delivery = PLAIN_DELIVERY) -> Plan:
        """Empty text is a silence."""
        turn, deliberate = LearnerTurn(""), self._engines.preset.deliberate
        if text:
            index = await asyncio.shield(self._index)
            tagging, bearing = await asyncio.gather(
                self.tag(text, self.state.last_reply, delivery), asyncio.to_thread(index.find, text)
            )
            turn = LearnerTurn(text, tagging, bearing)
        if deliberate and self._judging:
            await asyncio.shield(self._judging)
        cue, state = direct(self.persona, replace(self.state, verdict=self._verdict), turn)
        inner = None
        if deliberate:
            with suppress(EngineError):
                llm, point = self._engines.llm, cue.point.text if cue.point else ""
                inner = await imagine_inner_state(
                    llm, self.persona, state, text, point, self._inner
                )
        return Plan(turn, cue, state, inner)

    async def reply(self, plan: Plan) -> AsyncGenerator[Clause]:
        if plan.scripted:
            for clause in clauses_of(plan.scripted.text, plan.scripted.expression):
                yield clause
            return
        # The reply's own request picks up the cache wherever warming got to.
        self._warming.cancel()
        feeling = plan.inner.emotions if plan.inner else ""
        performance = self._actor.perform(
            plan.turn.text, plan.cue, plan.state, self.history, feeling
        )
        async with aclosing(performance) as clauses:
            if self._engines.preset.deliberate:
                for clause in await self._checked(plan, [clause async for clause in clauses]):
                    yield clause
            else:
                async for clause in clauses:
                    yield clause

    async def prefill(self, words: str) -> None:
        """Reads the learner's words so far into the LLM's cache."""
        if self._engines.preset.llm.caches_prompts:
            with suppress(EngineError), self._engines.cores.claim():
                await self._actor.warm(self.state, self.history, words)

    def accept(self, plan: Plan) -> None:
        self.state = plan.state
        self._inner = plan.inner or self._inner

    def credit_listening(self) -> None:
        self.state = credit_listening(self.state)

    def finish(self, plan: Plan, expression: Expression, heard: str, cut_off: bool) -> None:
        self.state = state = remember(self.persona, self.state, heard)
        self.history.append(Beat(plan.turn.text, plan.cue, state.stage, expression, heard, cut_off))
        self._warming.cancel()
        self._warming = self._tasks.start(self.prefill(""))
        if state.ready_since in (None, state.turn):
            self._verdict = None
            if self._judging:
                self._judging.cancel()
            self._judging = None if state.ready_since is None else self._tasks.start(self._judge())

    async def exchange(self, plan: Plan) -> Beat:
        """A whole turn at once, where nobody can interrupt."""
        with self._engines.cores.claim():
            clauses = [clause async for clause in self.reply(plan)]
        self.accept(plan)
        self.finish(plan, clauses[0].expression, " ".join(c.text for c in clauses), cut_off=False)
        return self.history[-1]

    async def warmed(self) -> None:
        await asyncio.wait([self._index, self._warming])

    async def settle(self) -> None:
        """Waits for slow thought, so that a scripted run does not depend on the machine's speed."""
        await self._tasks.settle()

    async def close(self) -> None:
        await self._tasks.close()

    async def _judge(self) -> None:
        job = partial(judge_stage, self._engines.llm, self.persona, self.state, list(self.history))
        with suppress(EngineError):
            deliberate = self._engines.preset.deliberate
            self._verdict = await (job() if deliberate else self._engines.cores.when_idle(job))

    async def _checked(self, plan: Plan, draft: list[Clause]) -> list[Clause]:
        text = " ".join(clause.text for clause in draft)
        with suppress(EngineError):
            text = await revise(self._engines.llm, self.persona, plan.turn.text, plan.cue, text)
        if self._actor.is_foreign(text, plan.cue):
            return draft
        return clauses_of(text, draft[0].expression) or draft
