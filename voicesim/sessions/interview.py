"""A typed conversation that is not stored: for the Python API, the terminal and simulations."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass
from typing import Any

from voicesim.persona.schema import Persona, Stage
from voicesim.scoring import transcript as scored
from voicesim.scoring.client_view import ClientRating, rate_session
from voicesim.sessions.conversation import Conversation, Plan, check_typed
from voicesim.sessions.engines import Engines
from voicesim.skills.tagging import Tagging
from voicesim.speech.expression import Emotion, Tone

Line = dict[str, Any]


@dataclass(frozen=True)
class Reply:
    text: str
    emotion: Emotion
    tone: Tone
    stage: Stage
    openness: float
    disclosed: tuple[str, ...]
    """Ids of the facts first told in this reply."""
    reasons: tuple[str, ...]
    """Why the client's state moved."""
    tags: Tagging
    """What the counsellor's turn was taken to be."""


class Interview:
    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.replies: list[Reply] = []
        self.transcript: list[Line] = []
        self._scored: list[scored.Line] = []

    async def open(self) -> Reply:
        return await self._exchange(self.conversation.plan_opening())

    async def say(self, text: str) -> Reply:
        text = check_typed(text)
        await self.conversation.settle()
        return await self._exchange(await self.conversation.plan(text))

    def rating(self) -> ClientRating | None:
        """How the client found the session so far. None while it is too short to say."""
        return rate_session(scored.Transcript(tuple(self._scored), self.conversation.persona))

    async def _exchange(self, plan: Plan) -> Reply:
        known = len(self.conversation.state.facts_told)
        beat = await self.conversation.exchange(plan)
        state, tags = self.conversation.state, plan.turn.tagging
        reply = Reply(
            text=beat.reply,
            emotion=beat.expression.emotion,
            tone=beat.expression.tone,
            stage=state.stage,
            openness=round(state.openness, 3),
            disclosed=state.facts_told[known:],
            reasons=tuple(change.reason for change in state.changes),
            tags=tags,
        )
        if beat.words:
            self.transcript.append(_learner_line(beat.words, tags))
            self._scored.append(
                scored.Line(len(self._scored), "learner", beat.words, tags, plan.state)
            )
        self._scored.append(
            scored.Line(
                len(self._scored),
                "client",
                reply.text,
                None,
                state,
                beat.expression,
                reply.disclosed,
            )
        )
        fields = {name: value for name, value in asdict(reply).items() if name != "tags"}
        self.transcript.append({"speaker": "client", **fields})
        self.replies.append(reply)
        return reply


def _learner_line(text: str, tags: Tagging) -> Line:
    return {
        "speaker": "learner",
        "text": text,
        "skills": tags.skills,
        "missteps": tags.missteps,
        "behaviour": tags.behaviour,
    }


@asynccontextmanager
async def open_interview(engines: Engines, persona: Persona) -> AsyncIterator[Interview]:
    """The client speaks first."""
    interview = Interview(Conversation(engines, persona))
    try:
        await interview.open()
        yield interview
    finally:
        await interview.conversation.close()
