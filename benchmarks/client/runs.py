"""Plays sessions into a folder, one file each, and reads them back."""

import json
import random
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from benchmarks.client.clients import PROFILE_CONTEXT_TOKENS, DirectedClient, ProfileClient
from benchmarks.client.counsellors import COUNSELLORS
from tests.doubles import CueReadingLlm
from voicesim.engines.embedder import Embedder
from voicesim.engines.fetch import EMBEDDER, ModelFolder
from voicesim.engines.preset import Preset
from voicesim.errors import EngineError, InvalidError
from voicesim.persona.schema import Persona
from voicesim.sessions.engines import Engines, open_engines
from voicesim.sessions.interview import Line, open_interview
from voicesim.skills.encoder import EncoderTagger

Kind = Literal["directed", "verbatim", "profile"]
MAX_FAILURES = 3


@dataclass(frozen=True)
class Run:
    client: str
    counsellor: str
    persona: str
    seed: str
    lines: list[Line]

    @property
    def name(self) -> str:
        return f"{self.client}.{self.counsellor}.{self.persona}.{self.seed}"

    @property
    def replies(self) -> list[Line]:
        """Without the opening line, which the author wrote."""
        return self.lines[2::2]


@asynccontextmanager
async def engines_for(kind: Kind, preset: Preset, models: ModelFolder) -> AsyncIterator[Engines]:
    if kind != "directed":
        # The profile is several times the director's prompt, and is read once a persona.
        plain = {"adapter": None, "context_tokens": PROFILE_CONTEXT_TOKENS, "calls": 1}
        llm = preset.llm.model_copy(update=plain | {"deadline_s": 600})
        preset = preset.model_copy(update={"llm": llm, "deliberate": False})
    if kind == "verbatim":
        yield Engines(preset, CueReadingLlm(), Embedder(models.fetch(EMBEDDER)), EncoderTagger())
    else:
        async with open_engines(preset, models) as engines:
            yield engines


async def play(
    engines: Engines, kind: Kind, name: str, persona: Persona, seed: int, turns: int, folder: Path
) -> None:
    """Writes each turn at once, under a name that only a finished session loses."""
    path = folder / f"{kind}.{name}.{persona.id}.{seed}.jsonl"
    if path.exists():
        return
    chance = random.Random(f"{name} {persona.id} {seed}")
    random.seed(chance.random())  # The opening line is drawn from the global generator.
    counsellor, failures = COUNSELLORS[name](persona, chance), 0
    async with AsyncExitStack() as stack:
        if kind == "profile":
            client = ProfileClient(engines, persona)
        else:
            interview = await stack.enter_async_context(open_interview(engines, persona))
            client = DirectedClient(interview)
        file = stack.enter_context(path.with_suffix(".part").open("w", encoding="utf-8"))
        lines = [client.opening]
        print(json.dumps(client.opening), file=file)
        while len(lines) // 2 < turns and (text := await counsellor.speak(lines)):
            started = time.perf_counter()
            try:
                learner, reply = await client.answer(lines, text)
            except EngineError as error:
                print(f"{path.stem}: {error} After: {text}", file=sys.stderr)
                if (failures := failures + 1) > MAX_FAILURES:
                    return
                continue
            reply |= {"seconds": round(time.perf_counter() - started, 2), "failures": failures}
            lines += [learner, reply]
            failures = 0
            print(json.dumps(learner), json.dumps(reply), sep="\n", file=file, flush=True)
    path.with_suffix(".part").rename(path)
    print(path.stem, lines[-1].get("stage", ""), file=sys.stderr)


def read_runs(folder: Path) -> list[Run]:
    runs = [
        Run(*path.stem.split("."), [json.loads(line) for line in path.read_bytes().splitlines()])
        for path in sorted(folder.glob("*.*.*.*.jsonl"))
    ]
    if not runs:
        raise InvalidError(f"{folder} holds no finished session.")
    return runs
