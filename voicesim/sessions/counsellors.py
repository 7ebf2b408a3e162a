"""Stand-ins for the learner: a script, or an LLM."""

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pydantic import ValidationError

from voicesim.documents import read_source, text_of
from voicesim.engines.fetch import ModelFolder
from voicesim.engines.llm import ChatLlm, Llm, Message, Sampling
from voicesim.engines.preset import LlmPreset, read_preset
from voicesim.errors import EngineError, InvalidError
from voicesim.sessions.conversation import MAX_TURN_CHARS, check_typed
from voicesim.sessions.engines import Engines
from voicesim.sessions.interview import Interview, Line

INSTRUCTIONS = (
    "You are a counsellor in a first session, using motivational interviewing, and the user is "
    "your client. Reply with only the words you say aloud: one or two short sentences, with at "
    "most one question."
)
MAX_TOKENS = 160
TEMPERATURE = 0.7
# Fewer than English averages, so that the talk always fits the context.
CHARS_PER_TOKEN = 3

_OWN_LABEL = re.compile(r"^\W*(counsell?or|therapist)\W*:\W*", re.IGNORECASE)
_CLIENTS_PART = re.compile(r"\n\W*(client|patient|user)\W*:.*", re.IGNORECASE | re.DOTALL)


class Counsellor(Protocol):
    async def speak(self, transcript: Sequence[Line]) -> str | None:
        """The next turn, or None to end the session."""


class ScriptedCounsellor:
    def __init__(self, turns: Sequence[str]) -> None:
        self._turns = iter(turns)

    async def speak(self, transcript: Sequence[Line]) -> str | None:
        return next(self._turns, None)


@dataclass(frozen=True)
class LlmCounsellor:
    """Knows what a learner would: the briefing, and the words said."""

    llm: Llm
    instructions: str
    context_tokens: int

    async def speak(self, transcript: Sequence[Line]) -> str:
        messages = chat_of(self.instructions, transcript, "learner", self.context_tokens)
        async with aclosing(self.llm.stream(messages, Sampling(MAX_TOKENS, TEMPERATURE))) as pieces:
            text = "".join([piece async for piece in pieces])
        text = _CLIENTS_PART.sub("", _OWN_LABEL.sub("", text)).strip()
        if not text:
            raise EngineError("The counsellor's language model said nothing.")
        return text[:MAX_TURN_CHARS]


def chat_of(
    instructions: str, transcript: Sequence[Line], speaker: str, context_tokens: int
) -> list[Message]:
    """The latest turns that fit, for an LLM that plays `speaker`."""
    room = (context_tokens - MAX_TOKENS) * CHARS_PER_TOKEN - len(instructions)
    turns = [
        Message("assistant" if line["speaker"] == speaker else "user", line["text"])
        for line in transcript
    ]
    while len(turns) > 2 and sum(len(turn.content) + 20 for turn in turns) > room:
        del turns[:2]
    return [Message("system", instructions), *turns]


async def play(interview: Interview, counsellor: Counsellor, turns: int) -> AsyncIterator[Line]:
    """Yields each line of the transcript as soon as it exists."""
    for line in list(interview.transcript):
        yield line
    for _ in range(turns):
        text = await counsellor.speak(interview.transcript)
        if text is None:
            return
        await interview.say(text)
        for line in interview.transcript[-2:]:
            yield line


def read_script(path: Path) -> list[str]:
    """One turn a line. Blank lines, and lines that start with #, are skipped."""
    turns = []
    for number, line in enumerate(text_of(read_source(path), str(path)).splitlines(), start=1):
        if line.strip() and not line.lstrip().startswith("#"):
            try:
                turns.append(check_typed(line))
            except InvalidError as error:
                raise InvalidError(f"{path}, line {number}: {error}") from error
    if not turns:
        raise InvalidError(f"{path} has no turns. Write one on each line.")
    return turns


def choose_llm(preset_or_url: str, model: str | None, key_variable: str | None) -> LlmPreset:
    if "://" not in preset_or_url:
        if model or key_variable:
            raise InvalidError("--model and --key-variable go with a URL; a preset names its own.")
        # An adapter teaches the model to be a client.
        return read_preset(preset_or_url).llm.model_copy(update={"adapter": None})
    if not model:
        raise InvalidError("--model: name the model that the URL serves.")
    fields = {"url": preset_or_url, "model": model, "key_variable": key_variable}
    try:
        return LlmPreset.model_validate(fields | {"context_tokens": 8192})
    except ValidationError as error:
        raise InvalidError(f"--counsellor: {error.errors()[0]['msg']}.") from error


@asynccontextmanager
async def open_llm(preset: LlmPreset, engines: Engines, models: ModelFolder) -> AsyncIterator[Llm]:
    """The client's own LLM if it is the same one, since a second copy would double the memory."""
    if preset == engines.preset.llm:
        yield engines.llm
    else:
        async with aclosing(ChatLlm(preset, models)) as llm:
            yield llm
