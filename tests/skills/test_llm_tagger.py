import json

import pytest

from voicesim.engines.embedder import Embedder
from voicesim.engines.fetch import EMBEDDER, ModelFolder
from voicesim.engines.llm import Llm
from voicesim.engines.preset import TaggerPreset, read_preset
from voicesim.errors import EngineError
from voicesim.settings import read_settings
from voicesim.skills.choose import open_tagger
from voicesim.skills.corpus import written_corpus
from voicesim.skills.llm_tagger import LlmTagger
from voicesim.skills.retrieval import EXAMPLES, ExampleFinder
from voicesim.skills.tagging import Exchange, Tag, Tagging

MODELS = ModelFolder(read_settings().models)
TURN = Exchange("I can't sleep.", "That's hard. Since when?", Exchange("Hello.", "How is work?"))


class ScriptedLlm(Llm):
    def __init__(self, reply):
        self.reply = reply

    async def stream(self, messages, sampling):
        self.asked = messages[-1].content
        yield self.reply


def answer(*tags):
    return json.dumps(
        {
            "tags": [{"sentence": at, "label": label, "confidence": 0.9} for at, label in tags],
            "behaviour": "question",
            "behaviour_confidence": 0.8,
            "client_talk": "change",
            "client_talk_confidence": 0.7,
        }
    )


@pytest.fixture(scope="module")
def embedder():
    return Embedder(MODELS.fetch(EMBEDDER))


async def test_tags_are_tied_to_sentences_and_impossible_ones_dropped(embedder):
    tags = [(2, "closed_question"), (1, "empathy"), (1, "empathy")]
    impossible = [(0, "judging"), (3, "judging"), (1, "interrupting")]
    llm = ScriptedLlm(f"```json\n{answer(*tags, *impossible)}\n```")
    [tagging] = await LlmTagger(llm, "none", embedder).tag([TURN])
    expected = (Tag("empathy", 0.9, 0, 12), Tag("closed_question", 0.9, 13, 24))
    assert tagging == Tagging(expected, "question", 0.8, "change", 0.7)


async def test_the_llm_sees_the_exchange_before_and_the_examples(embedder):
    llm = ScriptedLlm(answer())
    await LlmTagger(llm, "bm25", embedder).tag([TURN])
    assert "How is work?" in llm.asked
    assert llm.asked.count("Example [") == EXAMPLES


async def test_silence_earns_nothing_whatever_the_llm_says(embedder):
    tagger = LlmTagger(ScriptedLlm(answer((1, "empathy"))), "bm25", embedder)
    assert await tagger.tag([Exchange("", "")]) == [Tagging()]


@pytest.mark.parametrize("reply", ["", "I cannot help.", answer()[:40], answer((1, "charming"))])
async def test_an_unreadable_answer_is_an_engine_error(embedder, reply):
    with pytest.raises(EngineError, match="could not be read"):
        await LlmTagger(ScriptedLlm(reply), "none", embedder).tag([TURN])


@pytest.mark.parametrize("method", ["bm25", "dense"])
def test_retrieved_examples_show_the_skill_at_hand(embedder, method):
    finder = ExampleFinder(written_corpus()[::8], method, embedder)
    found = finder.find(
        Exchange("I feel hopeless.", "Are you having thoughts of ending your life?")
    )
    assert any("asking_about_risk" in sentence.labels for sentence in found[-1].sentences)


async def test_the_schema_gets_a_readable_answer_from_even_the_smallest_model():
    preset = read_preset("tiny").model_copy(update={"tagger": TaggerPreset(kind="llm")})
    async with open_tagger(preset, MODELS, threads=1) as tagger:
        [tagging] = await tagger.tag([Exchange("I can't sleep.", "Since when?")])
    assert all((tag.start, tag.end) == (0, 11) for tag in tagging.tags)
