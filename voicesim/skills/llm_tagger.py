"""Tags by asking an LLM, for sites that have a strong one."""

import asyncio
from collections.abc import Sequence
from typing import Literal

from pydantic import ValidationError

from voicesim.engines.embedder import Embedder
from voicesim.engines.llm import Llm
from voicesim.errors import EngineError
from voicesim.skills.corpus import written_corpus
from voicesim.skills.llm_prompt import TAGS_PER_SENTENCE, Answer, answer_schema, prompt
from voicesim.skills.retrieval import ExampleFinder
from voicesim.skills.sentences import split_sentences
from voicesim.skills.tagging import Exchange, Tag, Tagging, without_silent_speakers
from voicesim.skills.taxonomy import TEXT_LABELS

TOKENS_PER_TAG = 40
TOKENS_BESIDE_TAGS = 100

Retrieval = Literal["none", "bm25", "dense"]


class LlmTagger:
    def __init__(self, llm: Llm, retrieval: Retrieval, embedder: Embedder) -> None:
        self.version = f"llm-{retrieval}"
        self._llm = llm
        self._finder = (
            None if retrieval == "none" else ExampleFinder(written_corpus(), retrieval, embedder)
        )

    async def tag(self, exchanges: Sequence[Exchange]) -> list[Tagging]:
        return [await self._tag(exchange) for exchange in exchanges]

    async def _tag(self, exchange: Exchange) -> Tagging:
        spans = split_sentences(exchange.counsellor)
        examples = await asyncio.to_thread(self._finder.find, exchange) if self._finder else []
        reply = await self._llm.complete(
            prompt(exchange, spans, examples),
            max_tokens=TOKENS_BESIDE_TAGS + TOKENS_PER_TAG * TAGS_PER_SENTENCE * len(spans),
            schema=answer_schema(len(spans)),
        )
        answer = _parse(reply)
        confidences = {
            (tag.sentence - 1, tag.label): tag.confidence
            for tag in answer.tags
            if 1 <= tag.sentence <= len(spans) and tag.label in TEXT_LABELS
        }
        tags = tuple(
            Tag(label, confidence, *spans[sentence])
            for (sentence, label), confidence in sorted(confidences.items())
        )
        tagging = Tagging(tags, **answer.model_dump(exclude={"tags"}))
        return without_silent_speakers(tagging, exchange)


def _parse(reply: str) -> Answer:
    try:
        # A server that ignores the schema may wrap the object in a code fence.
        return Answer.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1])
    except ValidationError as error:
        raise EngineError(
            "The language model's tags could not be read. Use a model that follows a JSON schema, "
            "or set tagger.kind to encoder."
        ) from error
