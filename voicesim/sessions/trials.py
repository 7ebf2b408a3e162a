"""Authors' trial conversations with draft cases. Nothing of them is stored."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from voicesim.dialogue.disclosure import Disclosure
from voicesim.dialogue.moves import ANSWERS
from voicesim.dialogue.principles import Feedback, derive_principle
from voicesim.dialogue.script import Beat
from voicesim.dialogue.state import ClientState, starting_state
from voicesim.errors import ConflictError, EngineError, NotFoundError
from voicesim.persona.schema import Excerpt, Fact, Persona, Principle, Stage
from voicesim.persona.words import sentences_of
from voicesim.sessions.conversation import Conversation, Plan, check_typed
from voicesim.sessions.engines import Engines
from voicesim.skills.taxonomy import Label

MAX_TRIALS = 16
MAX_EXCHANGES = 100
IDLE_S = 30 * 60
PRINCIPLE_DEADLINE_S = 45

ENDED = "This trial has ended. Start it again."

Key = tuple[str, str]
"""The author's id and the case's."""


@dataclass(frozen=True)
class Step:
    """One exchange. `withheld` is a fact that the turn was after, but which was locked."""

    beat: Beat
    labels: tuple[Label, ...]
    withheld: Fact | None
    state: ClientState


class Trial:
    def __init__(self, engines: Engines, persona: Persona, stage: Stage | None) -> None:
        self.steps: list[Step] = []
        self.used_at = time.monotonic()
        self.busy = asyncio.Lock()
        self._engines = engines
        self._conversation = Conversation(engines, persona, starting_state(persona, stage))
        self._closed = False

    async def open(self) -> None:
        async with self.busy:
            self.steps = [await self._play(self._conversation.plan_opening())]

    async def say(self, persona: Persona, text: str, *, instead: bool = False) -> None:
        """`persona` is the draft as it is now. `instead` first takes back the last exchange."""
        if self.busy.locked():
            raise ConflictError("The client is still answering. Wait for the reply.")
        async with self.busy:
            if self._closed:
                raise NotFoundError(ENDED)
            text, self.used_at = check_typed(text), time.monotonic()
            kept = self.steps[:-1] if instead and len(self.steps) > 1 else self.steps
            if len(kept) > MAX_EXCHANGES:
                raise ConflictError(f"A trial stops at {MAX_EXCHANGES} turns. Start it again.")
            history = [step.beat for step in kept]
            if (persona, history) != (self._conversation.persona, self._conversation.history):
                await self._conversation.close()
                self._conversation = Conversation(self._engines, persona, kept[-1].state, history)
            self.steps = [*kept, await self._play(await self._conversation.plan(text))]

    async def close(self) -> None:
        async with self.busy:
            self._closed = True
            await self._conversation.close()

    async def _play(self, plan: Plan) -> Step:
        beat = await self._conversation.exchange(plan)
        case = Disclosure(self._conversation.persona, plan.state)
        id, nearness = plan.turn.bearing.best("fact")
        sought = case.fact(id) if nearness >= ANSWERS else None
        withheld = sought if sought and not case.is_open(sought) else None
        return Step(beat, plan.turn.tagging.labels, withheld, self._conversation.state)


class Trials:
    def __init__(self, engines: Engines) -> None:
        self._engines = engines
        self._open: dict[Key, Trial] = {}

    async def start(self, key: Key, persona: Persona, stage: Stage | None) -> Trial:
        trial = Trial(self._engines, persona, stage)
        await trial.open()
        replaced, self._open[key] = self._open.get(key), trial
        if replaced:
            await replaced.close()
        while len(self._open) > MAX_TRIALS:
            await self.end(min(self._open, key=lambda key: self._open[key].used_at))
        return trial

    def get(self, key: Key) -> Trial:
        if key not in self._open:
            raise NotFoundError(ENDED)
        return self._open[key]

    async def end(self, key: Key) -> None:
        if trial := self._open.pop(key, None):
            await trial.close()

    async def end_idle(self, now: float) -> None:
        for key in [key for key, trial in self._open.items() if now - trial.used_at > IDLE_S]:
            await self.end(key)

    async def close(self) -> None:
        while self._open:
            await self.end(next(iter(self._open)))


async def propose_principle(engines: Engines, feedback: Feedback) -> tuple[Principle, bool]:
    """The principle, and whether the model worded it. If it cannot, the author's words stand."""
    with suppress(EngineError, TimeoutError):
        async with asyncio.timeout(PRINCIPLE_DEADLINE_S):
            job = partial(derive_principle, engines.llm, feedback)
            principle = await engines.cores.when_idle(job)
            # A wordy model is cut off at the length limit, in mid-sentence.
            whole = [s for s in sentences_of(principle.rule) if s.endswith((".", "?", "!"))]
            return principle.model_copy(update={"rule": " ".join(whole) or principle.rule}), True
    if feedback.kind != "rewrite":
        return Principle(rule=feedback.text), False
    answer = Excerpt(counsellor=feedback.counsellor[-500:], client=feedback.text)
    return Principle(rule=f"Talk like this: {feedback.text}"[:500], reference=answer), False
