"""Slow thought: the verdict on a stage, and the client's inner state in words."""

from collections.abc import Sequence
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from voicesim.dialogue.script import Beat
from voicesim.dialogue.state import ClientState, Verdict
from voicesim.engines.llm import Llm, Message
from voicesim.errors import EngineError
from voicesim.persona.schema import Persona

VERDICT_EXCHANGES = 6
MAX_LINE_CHARS = 300


class Answer(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


A = TypeVar("A", bound=Answer)


class _Judgement(Answer):
    reason: str = Field(max_length=200)
    met: bool


class InnerState(Answer):
    thoughts: str = Field(max_length=160)
    emotions: str = Field(max_length=80)
    behaviours: str = Field(max_length=100)
    openness: str = Field(max_length=100)


async def ask(llm: Llm, kind: type[A], system: str, request: str, max_tokens: int = 200) -> A:
    messages = [Message("system", system), Message("user", request)]
    text = await llm.complete(messages, max_tokens=max_tokens, schema=kind.model_json_schema())
    try:
        return kind.model_validate_json(text)
    except ValidationError as error:
        raise EngineError("The language model's answer was not in the form asked for.") from error


async def judge_stage(
    llm: Llm, persona: Persona, state: ClientState, history: Sequence[Beat]
) -> Verdict:
    weighed = [e for e in persona.ledger if f"ledger:{e.id}" in state.told and e.side != "step"]
    beats = [beat for beat in history if beat.stage == state.stage][-VERDICT_EXCHANGES:]
    request = "\n".join(
        [
            *(f"Client: {beat.reply[:MAX_LINE_CHARS]}" for beat in beats),
            *(
                f"A {entry.side} of changing: {entry.says}"
                for entry in weighed[-VERDICT_EXCHANGES:]
            ),
            f"Goal: {persona.rules(state.stage).progress.goal or 'The client can move on.'}",
            "In JSON, give your reason in one sentence, then whether the goal is met.",
        ]
    )
    judged = await ask(llm, _Judgement, "You supervise motivational interviewing.", request)
    return Verdict(state.stage, judged.met, judged.reason)


def starting_inner_state(persona: Persona) -> InnerState:
    mind = persona.mind
    return InnerState.model_construct(
        thoughts=mind.thoughts,
        emotions=mind.emotions,
        behaviours=mind.behaviours,
        openness=mind.openness,
    )


async def imagine_inner_state(
    llm: Llm, persona: Persona, state: ClientState, words: str, reply: str, before: InnerState
) -> InnerState:
    """Sees the client's beliefs but no locked fact and no diagnosis, since learners read this."""
    mind = persona.mind
    beliefs = " ".join([*mind.core_beliefs, *mind.intermediate_beliefs, *mind.coping])
    system = (
        f"You are {persona.person.name}, a client in counselling. You believe: {beliefs[:1200]}\n"
        "Report your private state in JSON, each part one short sentence starting with 'I'."
    )
    trend = sum(change.openness for change in state.changes)
    feeling = "more guarded" if trend < 0 else "a little safer" if trend > 0.02 else "much the same"
    request = "\n".join(
        [
            f"Earlier you thought: {before.thoughts[:MAX_LINE_CHARS]}",
            f"You felt: {before.emotions[:MAX_LINE_CHARS]} {before.openness[:MAX_LINE_CHARS]}",
            f"You did: {before.behaviours[:MAX_LINE_CHARS]}",
            f"The counsellor now says: {words[-MAX_LINE_CHARS:] or '(nothing)'}",
            f"You answer: {reply[:MAX_LINE_CHARS]}" if reply else "",
            f"You feel {feeling}. What is going on inside you now?",
        ]
    )
    return await ask(llm, InnerState, system, request)
