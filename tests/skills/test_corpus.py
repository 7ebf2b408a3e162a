import json
from collections import Counter
from typing import get_args

from models.tagger.annomi import SPLIT
from voicesim.skills.corpus import written_corpus
from voicesim.skills.taxonomy import DEFINITIONS, TEXT_LABELS, Label


def test_every_label_has_a_definition():
    assert tuple(DEFINITIONS) == get_args(Label)


def test_no_transcript_is_in_two_parts_of_the_split():
    transcripts = [number for part in json.loads(SPLIT.read_text()).values() for number in part]
    assert len(transcripts) == len(set(transcripts))


def test_the_written_corpus_has_enough_turns_of_every_label():
    turns = Counter(
        label
        for exchange in written_corpus()
        for label in {label for sentence in exchange.sentences for label in sentence.labels}
    )
    assert {label: turns[label] for label in TEXT_LABELS if turns[label] < 150} == {}
