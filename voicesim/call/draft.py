"""A reply made ready before it is wanted. Dropping one changes nothing."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass

import numpy as np

from voicesim.dialogue.wording import Clause
from voicesim.errors import EngineError
from voicesim.persona.words import words_of
from voicesim.sessions.conversation import Plan
from voicesim.sessions.live import LiveSession
from voicesim.speech.engines import SpeechEngines
from voicesim.speech.prosody import Prosody, prosody_of
from voicesim.tasks import Tasks

# A draft that words a line of the case still fits if it saw this much of the turn.
SEEN_SHARE = 0.6


@dataclass(frozen=True)
class Spoken:
    clause: Clause
    audio: np.ndarray
    prosody: Prosody


class Draft:
    def __init__(
        self,
        plan: Plan,
        session: LiveSession,
        speech: SpeechEngines,
        manner: Prosody,
        tasks: Tasks,
        now_ms: Callable[[], int],
    ) -> None:
        self.plan = plan
        self.error: EngineError | None = None
        self.marks: dict[str, int] = {}
        self._seen = words_of(plan.turn.text)
        self._spoken: list[Spoken] = []
        self._changed = asyncio.Event()
        self._now_ms = now_ms
        self._task = tasks.start(self._make(session, speech, manner))
        self._task.add_done_callback(lambda _: self._changed.set())

    def adopt(self, plan: Plan) -> bool:
        """Takes over a later plan for the same turn, if the reply would not have differed."""
        words = words_of(plan.turn.text)
        if self.error or plan.cue != self.plan.cue:
            return False
        if words != self._seen:
            # A yes or no can hang on the last word.
            exact = plan.cue.point is None or plan.turn.has("closed_question")
            if exact or sum(word in self._seen for word in words) < SEEN_SHARE * len(words):
                return False
        self.plan = plan
        return True

    def drop(self) -> None:
        self._task.cancel()

    async def clause(self, index: int) -> Spoken | None:
        """Waits for that clause; None if the reply ends before it."""
        while index >= len(self._spoken) and not self._task.done():
            self._changed.clear()
            await self._changed.wait()
        return self._spoken[index] if index < len(self._spoken) else None

    def has_more(self, index: int) -> bool:
        return index < len(self._spoken) or not self._task.done()

    async def _make(self, session: LiveSession, speech: SpeechEngines, manner: Prosody) -> None:
        person = session.conversation.persona.person.voice
        reply: AsyncGenerator[Clause] = session.conversation.reply(self.plan)
        try:
            with session.cores.claim():
                async with aclosing(reply) as clauses:
                    async for clause in clauses:
                        self.marks.setdefault("worded", self._now_ms())
                        manner = prosody_of(clause.expression).after(manner)
                        audio = await speech.say(clause.text, person, manner)
                        self.marks.setdefault("voiced", self._now_ms())
                        if audio.size:
                            self._spoken.append(Spoken(clause, audio, manner))
                            self._changed.set()
            if not self._spoken:
                raise EngineError("The voice made no sound.")
        except EngineError as error:
            self.error = error
