"""The client's side of a call: drafts a reply, speaks it, and stores what was really said."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np

from voicesim.call.draft import Draft, Spoken
from voicesim.call.floor import Floor
from voicesim.call.playout import Loudspeaker, Playout
from voicesim.dialogue.disclosure import Disclosure
from voicesim.dialogue.moves import is_painful
from voicesim.errors import EngineError
from voicesim.sessions.conversation import PLAIN_DELIVERY, Delivery, Plan
from voicesim.sessions.events import Activity, Caption, Notice
from voicesim.sessions.live import LiveSession, Span
from voicesim.speech.engines import SpeechEngines
from voicesim.speech.prosody import Prosody
from voicesim.store.tables.sessions import Turn
from voicesim.tasks import Tasks

WORTH_DRAFTING_WORDS = 5
# On a busy server, the last turns keep their live transcript rather than delay the hang-up.
CORRECTIONS_DEADLINE_S = 4


@dataclass
class Prompting:
    """What the client is responding to, and the turns that came of it."""

    span: Span
    typed: bool = False
    audio: np.ndarray | None = None
    delivery: Delivery = PLAIN_DELIVERY
    marks: dict[str, int] = field(default_factory=dict)
    learner: Turn | None = None
    client: Turn | None = None
    error: EngineError | None = None


class Responder:
    def __init__(
        self, session: LiveSession, speech: SpeechEngines, floor: Floor, loudspeaker: Loudspeaker
    ) -> None:
        self.playout: Playout | None = None
        self.after_reply: list[Callable[[], Awaitable[object]]] = []
        self._session = session
        self._speech = speech
        self._floor = floor
        self._out = loudspeaker
        self._draft: Draft | None = None
        self._manner = Prosody()
        self._waiting: asyncio.Task[None] | None = None
        self._playing: asyncio.Task[None] | None = None
        self._replying: asyncio.Task[None] | None = None
        self._reading: asyncio.Task[None] | None = None
        self._tasks = Tasks()
        self._corrections = Tasks()

    @property
    def drafted(self) -> bool:
        return self._draft is not None

    @property
    def has_replied(self) -> bool:
        return self._replying is not None

    def prepare(self, plan: Plan) -> None:
        if not (self._draft and self._draft.adopt(plan)):
            self.drop_draft()
            self._draft = Draft(
                plan, self._session, self._speech, self._manner, self._tasks, self._out.now_ms
            )

    def anticipate(self, plan: Plan) -> None:
        """While the learner still talks: drafts a line of the case, or else just reads along."""
        words = plan.turn.text.split()
        if plan.cue.point and len(words) >= WORTH_DRAFTING_WORDS:
            self.prepare(plan)
        else:
            self.drop_draft()
            # The last word may be only half said.
            self._reading = self._tasks.start(
                self._session.conversation.prefill(" ".join(words[:-1]))
            )

    def drop_draft(self) -> None:
        self.wait()
        if self._reading:
            self._reading.cancel()
        if self._draft:
            self._draft.drop()
        self._draft = None

    def reply(self, prompting: Prompting, on_start: Callable[[], None]) -> None:
        """Speaks the prepared draft as soon as it has sound, unless `wait` comes first."""
        assert self._draft is not None
        self.wait()
        self._waiting = self._tasks.start(self._reply(self._draft, prompting, on_start))

    def wait(self) -> None:
        if self._waiting:
            self._waiting.cancel()
        self._waiting = None

    def stop(self) -> None:
        if self._playing:
            self._playing.cancel()

    async def settle(self) -> None:
        await self._tasks.settle()

    async def stopped(self) -> None:
        """Waits until the last reply is stored, since the next plan starts from its state."""
        if self._replying:
            await asyncio.wait([self._replying])

    async def close(self) -> None:
        self.drop_draft()
        self.stop()
        await self.settle()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._corrections.settle(), CORRECTIONS_DEADLINE_S)
        await self._corrections.close()

    async def _reply(
        self, draft: Draft, prompting: Prompting, on_start: Callable[[], None]
    ) -> None:
        session, persona = self._session, self._session.conversation.persona
        first = await draft.clause(0)
        if draft.plan.turn.text and not prompting.typed:
            early_ms = (
                prompting.span.end_ms + persona.person.voice.hesitation_ms - self._out.now_ms()
            )
            if early_ms > 0:
                await asyncio.sleep(early_ms / 1000)
        # From here on the turn has happened, and nothing cancels this task.
        self._replying, self._waiting, self._draft = self._waiting, None, None
        on_start()
        if first is None:
            prompting.error = draft.error or EngineError("The client's reply failed.")
            self._floor.clear()
            await session.unanswered(
                draft.plan, prompting.span, prompting.error, typed=prompting.typed
            )
        else:
            await self._speak(draft, first, prompting)
        if self._floor.utterance is None:
            session.audience.tell(Activity("nobody"))
        while self.after_reply:
            await self.after_reply.pop(0)()

    async def _speak(self, draft: Draft, first: Spoken, prompting: Prompting) -> None:
        session, plan = self._session, draft.plan
        self.playout = playout = Playout(draft, self._out)
        self._floor.client_started(playout.start_ms)
        self._playing = playing = self._tasks.start(playout.play(self._caption))
        session.audience.tell(Activity("client"))
        try:
            if plan.turn.text:
                await self._store_learner(draft, prompting)
            await asyncio.wait([playing])
        finally:
            playing.cancel()
            draft.drop()
            self.playout = self._playing = None
        self._manner = (playout.last or first).prosody
        if draft.error:
            session.audience.tell(Notice(f"{draft.error} The client's answer was cut short."))
        if plan.again:
            await session.said_again(Span(playout.start_ms, playout.end_ms))
            session.audience.tell(Caption("client", ""))
        elif playout.heard:
            if not plan.turn.text:
                session.conversation.accept(plan)
            marks = prompting.marks | draft.marks | {"played": playout.start_ms}
            timings = {step: at_ms - prompting.span.end_ms for step, at_ms in marks.items()}
            prompting.client = await session.client_said(
                plan,
                first.clause.expression,
                playout.heard,
                Span(playout.start_ms, playout.end_ms),
                cut_off=playing.cancelled() or draft.error is not None,
                timings=timings if plan.turn.text else None,
            )
        else:
            session.audience.tell(Caption("client", ""))
        self._floor.client_stopped(
            playout.end_ms,
            painful=is_painful(
                Disclosure(session.conversation.persona, session.conversation.state)
            ),
            expects=prompting.audio is not None,
        )

    async def _store_learner(self, draft: Draft, prompting: Prompting) -> None:
        session = self._session
        answered = session.conversation.state.last_reply
        prompting.learner = await session.learner_said(
            draft.plan, prompting.span, typed=prompting.typed
        )
        if prompting.audio is not None and self._speech.corrects:
            self._corrections.start(self._correct(prompting, answered))

    async def _correct(self, prompting: Prompting, answered: str) -> None:
        assert prompting.audio is not None and prompting.learner
        # Whisper cannot be stopped once begun, so it starts in idle time and is left to finish.
        await self._session.cores.when_idle(lambda: asyncio.sleep(0))
        with suppress(EngineError):
            heard = await self._speech.hear_again(prompting.audio)
            if heard.text and heard.text != prompting.learner.text:
                delivery = Delivery(prompting.delivery.interrupted, heard.doubtful)
                await self._session.correct(prompting.learner, heard.text, answered, delivery)

    def _caption(self, text: str, spoken: Spoken) -> None:
        self._session.audience.tell(Caption("client", text, spoken.clause.expression))
