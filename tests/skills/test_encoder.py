"""The shipped weights, on turns that are in no corpus."""

import json
import shutil

import pytest

from voicesim.errors import EngineError
from voicesim.skills.encoder import SETTINGS_FILE, WEIGHTS, EncoderTagger
from voicesim.skills.tagging import Exchange, Tagging

CLIENT = "I have a few glasses of wine after my shift, otherwise I just lie there awake."


@pytest.fixture(scope="module")
def tagger():
    return EncoderTagger(threads=2)


async def tag(tagger, counsellor, client=CLIENT):
    [tagging] = await tagger.tag([Exchange(client, counsellor)])
    return tagging


@pytest.mark.parametrize(
    ("counsellor", "skill"),
    [
        ("Mm-hm.", "active_listening"),
        ("What is that like for you the next day?", "open_question"),
        ("um what is that like for you the next day", "open_question"),
        ("Do you drink on your days off too?", "closed_question"),
        ("So the wine is how you get to sleep.", "reflecting"),
        ("A lot of people on night shifts feel the same way.", "normalizing"),
        ("Would it be okay if I shared something about sleep?", "asking_permission"),
        ("Whether you change anything is entirely up to you.", "supporting_autonomy"),
        ("Have you had any thoughts of ending your life lately?", "asking_about_risk"),
    ],
)
async def test_a_skill_is_credited_and_nobody_is_accused(tagger, counsellor, skill):
    tagging = await tag(tagger, counsellor)
    assert skill in tagging.skills
    assert tagging.missteps == ()


@pytest.mark.parametrize(
    ("counsellor", "misstep"),
    [
        ("That's really irresponsible, you should be ashamed of yourself.", "judging"),
        ("You need to stop buying wine and go to the gym instead.", "unasked_advice"),
        ("Oh, don't worry, it's not a big deal, you'll be fine.", "minimizing"),
        ("How much do you drink? When did it start? Does your sister know?", "stacked_questions"),
    ],
)
async def test_a_plain_misstep_is_flagged(tagger, counsellor, misstep):
    assert misstep in (await tag(tagger, counsellor)).missteps


async def test_a_tag_points_to_the_sentence_that_earned_it(tagger):
    turn = "It sounds like the wine helps you switch off. What are the mornings like?"
    tags = (await tag(tagger, turn)).tags
    earned = {each.label: turn[each.start : each.end] for each in tags}
    assert earned["reflecting"] == "It sounds like the wine helps you switch off."
    assert earned["open_question"] == "What are the mornings like?"
    assert all(0 < each.confidence <= 1 for each in tags)


async def test_a_long_turn_is_tagged_to_its_end(tagger):
    question = "Have you had any thoughts of killing yourself?"
    turn = "The clinic is open on weekdays and the forms are at the desk. " * 50 + question
    tags = (await tag(tagger, turn)).tags
    assert [turn[t.start : t.end] for t in tags if t.label == "asking_about_risk"] == [question]


@pytest.mark.parametrize(
    ("client", "talk"),
    [
        ("I really want to cut down, for my kids' sake.", "change"),
        ("It's not a problem, I like drinking and I don't want to stop.", "sustain"),
        ("I came by bus.", "neutral"),
    ],
)
async def test_client_talk_describes_the_client_whatever_the_answer(tagger, client, talk):
    for counsellor in ("", "You want to quit.", "You see no reason to change."):
        assert (await tag(tagger, counsellor, client)).client_talk == talk


async def test_silence_earns_nothing(tagger):
    assert await tag(tagger, " ", client="") == Tagging()
    assert (await tag(tagger, "What brings you here?", client="")).behaviour == "question"
    assert await tagger.tag([]) == []


async def test_results_keep_their_order_and_ignore_their_neighbours(tagger):
    turns = ["Go on.", "Why? " * 90, "", "That sounds exhausting.", "\0\u200b", "[SEP] \ud83d"]
    together = await tagger.tag([Exchange(CLIENT, turn) for turn in turns])
    assert together == [await tag(tagger, turn) for turn in turns]


def test_unusable_weights_are_explained(tmp_path):
    with pytest.raises(EngineError, match="Cannot read"):
        EncoderTagger(tmp_path)
    shutil.copy(WEIGHTS / SETTINGS_FILE, tmp_path)
    with pytest.raises(EngineError, match="Cannot load"):
        EncoderTagger(tmp_path)
    (tmp_path / SETTINGS_FILE).write_text(json.dumps({"version": "", "thresholds": {"empathy": 1}}))
    with pytest.raises(EngineError, match="other labels"):
        EncoderTagger(tmp_path)
