"""Builds the tagger that a preset names."""

from voicesim.engines.embedder import Embedder
from voicesim.engines.llm import Llm
from voicesim.engines.preset import TaggerPreset
from voicesim.skills.encoder import WEIGHTS, EncoderTagger
from voicesim.skills.llm_tagger import LlmTagger
from voicesim.skills.tagging import Tagger


def choose_tagger(preset: TaggerPreset, llm: Llm, embedder: Embedder) -> Tagger:
    if preset.kind == "llm":
        return LlmTagger(llm, preset.retrieval, embedder)
    return EncoderTagger(preset.folder or WEIGHTS)
