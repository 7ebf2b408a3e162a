"""The parts of the training recipe that run without PyTorch."""

import json
import random

import numpy as np
import pytest

from models.tagger.annomi import SPLIT, read_annomi
from models.tagger.examples import from_labelled
from models.tagger.mishearing import Mishearing
from models.tagger.thresholds import MISSTEP_PRECISION, STRATEGIES, precise
from voicesim.errors import InvalidError
from voicesim.skills.corpus import written_corpus

PARTS = json.loads(SPLIT.read_text())


def test_annomi_is_paired_within_transcripts_of_the_part_asked_for(tmp_path):
    first, second, held_out = *PARTS["train"][:2], PARTS["test"][0]
    (tmp_path / "AnnoMI-simple.csv").write_text(
        "transcript_id,utterance_id,interlocutor,utterance_text,"
        "main_therapist_behaviour,client_talk_type\n"
        f"{first},0,client,I smoke.,n/a,sustain\n"
        f"{first},1,therapist,It harms you.,therapist_input,n/a\n"
        f"{first},2,client,Bye.,n/a,neutral\n"
        f"{second},0,therapist,Hello.,other,n/a\n"
        f"{held_out},0,therapist,Unseen.,other,n/a\n"
    )
    examples = read_annomi(tmp_path, "train").values()
    assert [(e.client, e.client_talk, e.counsellor, e.behaviour) for e in examples] == [
        ("I smoke.", "sustain", "It harms you.", "input"),
        ("Bye.", "neutral", "", None),
        ("", None, "Hello.", "other"),
    ]


def test_another_file_is_not_taken_for_annomi(tmp_path):
    (tmp_path / "AnnoMI-simple.csv").write_text("name,age\nMaya,34\n")
    with pytest.raises(InvalidError, match="not one of AnnoMI's"):
        read_annomi(tmp_path, "train")


def test_mishearing_changes_the_words_but_keeps_sentences_with_their_labels():
    examples = [from_labelled(exchange) for exchange in written_corpus()[:300]]
    misheard = list(map(Mishearing(examples, random.Random(0)), examples))
    assert 0.3 < np.mean([old != new for old, new in zip(examples, misheard, strict=True)]) < 0.9
    assert all(len(each.sentences) == len(each.sentence_labels) for each in misheard)


@pytest.mark.parametrize("strategy", STRATEGIES.values())
def test_thresholds_separate_what_can_be_separated(strategy):
    truth = np.random.default_rng(0).random((40, 3)) < 0.3
    scores = np.where(truth, 0.45, 0.3)
    assert ((scores >= strategy(scores, truth)) == truth).all()


def test_misstep_thresholds_give_up_recall_for_precision():
    chance = np.random.default_rng(0)
    scores = chance.random((2000, 2))
    truth = chance.random(scores.shape) < scores
    given = scores >= precise(scores, truth)
    assert truth[given].mean() >= MISSTEP_PRECISION
