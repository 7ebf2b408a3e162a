"""Builds the tagger that a preset names."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

from voicesim.engines.embedder import Embedder
from voicesim.engines.fetch import EMBEDDER, ModelFolder
from voicesim.engines.llm import ChatLlm, Llm
from voicesim.engines.preset import Preset, TaggerPreset
from voicesim.skills.encoder import WEIGHTS, EncoderTagger
from voicesim.skills.tagging import Tagger


def choose_tagger(preset: TaggerPreset, llm: Llm, embedder: Embedder) -> Tagger:
    if preset.kind == "encoder":
        return EncoderTagger(preset.folder or WEIGHTS)
    from voicesim.skills.llm_tagger import LlmTagger

    return LlmTagger(llm, preset.retrieval, embedder)


@asynccontextmanager
async def open_tagger(preset: Preset, models: ModelFolder, threads: int) -> AsyncIterator[Tagger]:
    """For tagging alone: the LLM starts only if the tagger needs it."""
    if preset.tagger.kind == "encoder":
        yield EncoderTagger(preset.tagger.folder or WEIGHTS, threads)
    else:
        async with aclosing(ChatLlm(preset.llm, models)) as llm:
            yield choose_tagger(preset.tagger, llm, Embedder(models.fetch(EMBEDDER)))
