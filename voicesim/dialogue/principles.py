"""An author's feedback becomes a rule, and a draft reply is checked against the rules."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from voicesim.dialogue.cue import Cue
from voicesim.dialogue.thought import Answer, ask
from voicesim.dialogue.wording import speakable
from voicesim.engines.llm import Llm
from voicesim.persona.prompt import standing_prompt
from voicesim.persona.schema import Excerpt, Persona, Principle

STANDING_QUESTIONS = (
    "Is the reply true to who the client is?",
    "Does the reply answer what the counsellor said?",
    "Does the reply sound like a person talking?",
)


@dataclass(frozen=True)
class Feedback:
    """`text` says what was good or bad, or is the reply as the author would have it."""

    kind: Literal["kudos", "critique", "rewrite"]
    counsellor: str
    reply: str
    text: str


class _Rule(Answer):
    explanation: str = Field(max_length=200)
    rule: str = Field(min_length=5, max_length=160)


class _Check(Answer):
    answer: Literal["yes", "no", "not relevant"]


class _Rewrite(Answer):
    reply: str = Field(min_length=2, max_length=300)


async def derive_principle(llm: Llm, feedback: Feedback) -> Principle:
    framing = {
        "kudos": "The author liked this because: {}\nExplain what worked.",
        "critique": "The author objected: {}\nExplain what went wrong.",
        "rewrite": "The author rewrote it as: {}\nExplain how the rewrite differs.",
    }[feedback.kind].format(feedback.text)
    request = (
        f"Counsellor: {feedback.counsellor}\nClient: {feedback.reply}\n{framing} Then write one "
        "rule of under 15 words for the actor who plays the client, such as 'When praised, brush "
        "it off.' Answer in JSON."
    )
    found = await ask(llm, _Rule, "You coach an actor who plays a counselling client.", request)
    # A small model barely heeds a rule, but the director can hand it the author's own answer.
    rewritten = feedback.kind == "rewrite"
    reference = (
        Excerpt(counsellor=feedback.counsellor[-500:], client=feedback.text) if rewritten else None
    )
    return Principle(rule=found.rule, reference=reference)


async def revise(llm: Llm, persona: Persona, words: str, cue: Cue, draft: str) -> str:
    """The draft, written again if it fails a question on the checklist."""
    system = f"You check an actor who plays this counselling client: {standing_prompt(persona)}"
    exchange = f"Counsellor: {words[-600:]}\nClient's reply: {draft}\n"
    rules = (f"Does the reply follow this rule? {p.rule}" for p in persona.limits.principles)
    failed = [
        question
        for question in (*STANDING_QUESTIONS, *rules)
        if (await ask(llm, _Check, system, f"{exchange}{question} Answer in JSON.")).answer == "no"
    ]
    if not failed:
        return draft
    keep = f" It must still say: {cue.point.text}" if cue.point else ""
    request = f"{exchange}It fails on: {' '.join(failed)}\nWrite the reply again, in JSON.{keep}"
    return speakable((await ask(llm, _Rewrite, system, request)).reply) or draft
