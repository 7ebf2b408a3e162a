"""The two things that scoring asks an LLM. Neither answer is used unchecked."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any

from pydantic import Field

from voicesim.dialogue.thought import MAX_LINE_CHARS, Answer, ask
from voicesim.engines.llm import Llm
from voicesim.persona.words import content_of, normalized, words_of
from voicesim.scoring.hollow import echoes
from voicesim.scoring.responses import REFLECTIONS, Response
from voicesim.scoring.scorecard import Judgement
from voicesim.skills.tagging import Exchange, Tagger

# So that a request fits the smallest context that a preset gives.
TURNS_A_REQUEST = 6
MIN_QUOTE_WORDS = 3
SUPERVISOR = "You supervise counselling students."

Schedule = Callable[[Callable[[], Coroutine[Any, Any, Any]]], Awaitable[Any]]


class _Sighting(Answer):
    quote: str = Field(max_length=200)
    met: bool


class _Reflection(Answer):
    reflection: str = Field(max_length=160)


async def judge(
    llm: Llm, question: str, responses: list[Response], schedule: Schedule = lambda job: job()
) -> Judgement | None:
    """None if the LLM said yes but quoted nothing that the learner said: then nothing is known."""
    responses, unfounded = [r for r in responses if not r.minimal], False
    for start in range(0, len(responses), TURNS_A_REQUEST):
        batch = responses[start : start + TURNS_A_REQUEST]
        lines = [
            f"{line.speaker.replace('learner', 'counsellor').title()}: {line.text[:MAX_LINE_CHARS]}"
            for response in batch
            for line in (*response.before[-1:], response.line)
        ]
        request = "\n".join(
            [
                *lines,
                f"Question about the counsellor: {question[:1000]}",
                "In JSON, quote the counsellor's exact words that come closest, "
                "then say whether they make the answer yes.",
            ]
        )
        sighting = await schedule(partial(ask, llm, _Sighting, SUPERVISOR, request))
        if sighting.met:
            quote = normalized(sighting.quote).removeprefix("counsellor ")
            for response in batch:
                whole = normalized(response.line.text)
                enough = len(quote.split()) >= MIN_QUOTE_WORDS or quote == whole
                if enough and f" {quote} " in f" {whole} ":
                    return Judgement(response.index, response.line.text[:MAX_LINE_CHARS])
            unfounded = True
    return None if unfounded else Judgement()


async def write_reflection(llm: Llm, tagger: Tagger, client: str) -> str | None:
    """Kept only if it is a reflection of these words, with no misstep and no echo."""
    request = (
        f"The client says: {client[-MAX_LINE_CHARS:]}\n"
        "In JSON, give the counsellor's reflection: one short statement that starts with 'You' "
        "and says in new words what the client means or feels. No question and no advice."
    )
    text = (await ask(llm, _Reflection, SUPERVISOR, request, max_tokens=60)).reflection.strip()
    [tagging] = await tagger.tag([Exchange(client, text)])
    sound = (
        text.startswith("You")
        and text.endswith(".")
        and not {"i", "i'm", "me", "my", "client"} & set(words_of(text))
        and content_of(text) & content_of(client)
        and REFLECTIONS.intersection(tagging.skills)
        and not tagging.missteps
        and not echoes(text, client)
    )
    return text if sound else None
