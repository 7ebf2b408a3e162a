"""The models behind a conversation, loaded once and shared."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from voicesim.engines.cores import Cores
from voicesim.engines.embedder import Embedder
from voicesim.engines.fetch import EMBEDDER, ModelFolder
from voicesim.engines.llm import ChatLlm, Llm
from voicesim.engines.preset import Preset
from voicesim.skills.choose import choose_tagger
from voicesim.skills.tagging import Tagger


@dataclass(frozen=True)
class Engines:
    preset: Preset
    llm: Llm
    embedder: Embedder
    tagger: Tagger
    cores: Cores = field(default_factory=Cores)


@asynccontextmanager
async def open_engines(preset: Preset, models: ModelFolder) -> AsyncIterator[Engines]:
    def load() -> Engines:
        embedder = Embedder(models.fetch(EMBEDDER))
        return Engines(preset, llm, embedder, choose_tagger(preset.tagger, llm, embedder))

    llm = await asyncio.to_thread(ChatLlm, preset.llm, models)
    try:
        engines, _ = await asyncio.gather(asyncio.to_thread(load), llm.url())
        yield engines
    finally:
        await llm.aclose()
