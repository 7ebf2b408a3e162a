"""Exchanges labelled sentence by sentence, in the format of the labelling guide."""

from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from voicesim.shipped import SHIPPED
from voicesim.skills.json_lines import read_json_lines
from voicesim.skills.taxonomy import Behaviour, ClientTalk, Label

CORPUS = SHIPPED / "models" / "tagger" / "corpus"


class LabelledSentence(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)

    text: str
    labels: tuple[Label, ...]


class LabelledExchange(BaseModel):
    model_config = ConfigDict(frozen=True)

    client: str
    client_talk: ClientTalk
    behaviour: Behaviour
    sentences: tuple[LabelledSentence, ...]

    @property
    def counsellor(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)


def read_labelled(paths: Iterable[Path]) -> list[LabelledExchange]:
    return [exchange for path in paths for exchange in read_json_lines(LabelledExchange, path)]


def written_corpus() -> list[LabelledExchange]:
    return read_labelled(sorted(CORPUS.glob("written-*.jsonl")))
