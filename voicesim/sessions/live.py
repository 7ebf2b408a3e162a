"""A conversation whose turns are stored as they end, and announced."""

import asyncio
from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any

from voicesim.dialogue.script import Beat
from voicesim.dialogue.state import starting_state
from voicesim.errors import ConflictError, EngineError
from voicesim.persona.schema import Persona
from voicesim.sessions.conversation import Conversation, Delivery, Plan
from voicesim.sessions.engines import Engines
from voicesim.sessions.events import Activity, Audience, Caption, Notice, Stored
from voicesim.skills.tagging import Tag, Tagging
from voicesim.speech.expression import Expression
from voicesim.store import sessions as store
from voicesim.store.database import Database
from voicesim.store.recording import Recording
from voicesim.store.tables.sessions import Session, Turn

MAX_TURNS = 2000


@dataclass(frozen=True)
class Span:
    start_ms: int
    end_ms: int


class LiveSession:
    def __init__(
        self,
        row: Session,
        persona: Persona,
        turns: Sequence[Turn],
        engines: Engines,
        database: Database,
        recording: Recording,
    ) -> None:
        state = turns[-1].state if turns else starting_state(persona, row.starting_stage)
        self.id = row.id
        self.conversation = Conversation(engines, persona, state, _beats(turns))
        self.cores = engines.cores
        self.recording = recording
        self.audience = Audience()
        self.turn_count = len(turns)
        credited = [turn.learner_id for turn in turns if turn.learner_id]
        self.learner_id: str | None = credited[-1] if credited else row.user_id
        """Who is credited with the learner's turns. With nobody, as in a room, none is taken."""
        self.typing = asyncio.Lock()
        """Held for the whole of a typed turn, so that two never interleave."""
        self.on_call = False
        self.ends_on_client = bool(turns) and turns[-1].speaker == "client"
        self.closed = False
        self._last_end_ms = max((turn.end_ms for turn in turns), default=0)
        self._database = database
        self._writing = asyncio.Lock()

    @property
    def position_ms(self) -> int:
        return max(self._last_end_ms, self.recording.duration_ms)

    @property
    def in_use(self) -> bool:
        return self.on_call or self.typing.locked() or len(self.audience) > 0

    def check_open(self) -> None:
        if self.closed:
            raise ConflictError("This session has ended. Start a new one.")
        if self.turn_count >= MAX_TURNS:
            raise ConflictError(f"A session holds {MAX_TURNS:,} turns at most. Start a new one.")

    async def type(self, text: str) -> tuple[Turn, Turn]:
        """A typed turn outside a call: the reply is read, not heard."""
        span, said, expression = Span(self.position_ms, self.position_ms), "", Expression()
        self.audience.tell(Activity("thinking"))
        try:
            with self.cores.claim():
                plan = await self.conversation.plan(text)
                try:
                    async with aclosing(self.conversation.reply(plan)) as clauses:
                        async for clause in clauses:
                            said, expression = f"{said} {clause.text}".strip(), clause.expression
                            self.audience.tell(Caption("client", said, expression))
                except EngineError as error:
                    if not said:
                        await self.unanswered(plan, span, error, typed=True)
                        raise
                learner = await self.learner_said(plan, span, typed=True)
                return learner, await self.client_said(plan, expression, said, span)
        finally:
            self.audience.tell(Activity("nobody"))

    async def learner_said(self, plan: Plan, span: Span, *, typed: bool = False) -> Turn:
        self.conversation.accept(plan)
        return await self._add_learner(plan.turn.text, plan.turn.tagging, span, typed=typed)

    async def unanswered(self, plan: Plan, span: Span, error: EngineError, *, typed: bool) -> None:
        """The words are kept, but the client is unmoved, so saying them again costs nothing."""
        self.audience.tell(Notice(f"{error} Please say that again."))
        if plan.turn.text:
            await self._add_learner(plan.turn.text, plan.turn.tagging, span, typed=typed)

    async def left_unanswered(
        self, text: str, delivery: Delivery, span: Span, learner_id: str | None
    ) -> None:
        tagging = await self.conversation.tag(text, self.conversation.state.last_reply, delivery)
        await self._add_learner(text, tagging, span, learner_id=learner_id)

    async def backchannel(self, text: str, span: Span, learner_id: str | None) -> Turn:
        self.conversation.credit_listening()
        tagging = Tagging((Tag("active_listening", 1.0, 0, len(text)),))
        return await self._add_learner(text, tagging, span, backchannel=True, learner_id=learner_id)

    async def client_said(
        self,
        plan: Plan,
        expression: Expression,
        heard: str,
        span: Span,
        *,
        cut_off: bool = False,
        timings: dict[str, int] | None = None,
    ) -> Turn:
        known = len(self.conversation.state.facts_told)
        self.conversation.finish(plan, expression, heard, cut_off)
        return await self._add(
            span,
            speaker="client",
            text=heard,
            expression=expression,
            disclosed=self.conversation.state.facts_told[known:],
            cut_off=cut_off,
            inner=plan.inner,
            timings=timings,
        )

    async def said_again(self, span: Span) -> None:
        """The client's last line has been spoken, so it now has a place in the recording."""
        times = {"start_ms": span.start_ms, "end_ms": span.end_ms}
        await self._database.run(store.amend_turn, self.id, self.turn_count - 1, **times)

    async def correct(self, turn: Turn, text: str, client: str, delivery: Delivery) -> None:
        """A better transcript changes the record and its tags, never what the client did."""
        turn.text, turn.tagging = text, await self.conversation.tag(text, client, delivery)
        await self._database.run(
            store.amend_turn, self.id, turn.index, text=turn.text, tagging=turn.tagging
        )
        self.audience.tell(Stored(turn))

    async def close(self) -> None:
        self.closed = True
        self.audience.close()
        await self.conversation.close()

    async def _add_learner(self, text: str, tagging: Tagging, span: Span, **more: Any) -> Turn:
        fields = {"text": text, "heard": text, "tagging": tagging, "learner_id": self.learner_id}
        return await self._add(span, speaker="learner", **fields | more)

    async def _add(self, span: Span, **fields: Any) -> Turn:
        state = self.conversation.state
        async with self._writing:
            turn = Turn(
                session_id=self.id,
                index=self.turn_count,
                start_ms=span.start_ms,
                end_ms=span.end_ms,
                state=state,
                **fields,
            )
            await self._database.run(store.add_turn, turn)
            self.turn_count += 1
            self.ends_on_client = turn.speaker == "client"
        self._last_end_ms = max(self._last_end_ms, span.end_ms)
        self.audience.tell(Stored(turn))
        return turn


def _beats(turns: Sequence[Turn]) -> list[Beat]:
    beats, words = [], ""
    for turn in turns:
        if turn.speaker == "learner":
            words = words if turn.backchannel else turn.heard or ""
        elif turn.state.cue and turn.expression:
            cue, stage = turn.state.cue, turn.state.stage
            beats.append(Beat(words, cue, stage, turn.expression, turn.text, turn.cut_off))
            words = ""
    return beats
