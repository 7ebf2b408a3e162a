import asyncio

import numpy as np
import pytest

from tests.call.rig import RATE, on_a_call
from voicesim.errors import ConflictError
from voicesim.persona.words import normalized, share_found


def clatter(seconds, seed=0):
    """Ringing knocks, like dishes."""
    chance, audio = np.random.default_rng(seed), np.zeros(seconds * RATE)
    time = np.arange(RATE // 4) / RATE
    for start in chance.integers(0, len(audio) - len(time), seconds * 4):
        ring = sum(np.sin(2 * np.pi * hz * time) for hz in chance.uniform(900, 5000, 3))
        knock = (ring + chance.normal(0, 1, len(time))) * np.exp(-time * 30)
        audio[start : start + len(time)] += 0.08 * knock
    return audio


@on_a_call
async def test_silence_hiss_and_clatter_make_no_turn_but_thank_you_does(rig):
    sent = len(rig.sent_at_ms)
    await asyncio.sleep(60)
    await rig.play(np.random.default_rng(0).normal(0, 0.03, 60 * RATE))
    await rig.play(clatter(60))
    await asyncio.sleep(3)
    assert await rig.turns() == []
    assert len(rig.sent_at_ms) == sent

    await rig.say("Thank you.")
    await rig.reply()
    assert normalized((await rig.turns())[0].text) == "thank you"


@on_a_call
async def test_one_quiet_word_is_heard_and_answered(rig):
    await rig.play(await rig.voice("Yesterday.") * 0.1)
    await rig.reply()
    learner, client = await rig.turns()
    assert normalized(learner.text) == "yesterday"
    assert client.text


@on_a_call
async def test_ninety_seconds_without_a_break_are_all_transcribed(rig):
    things = "garden kitchen window morning sister doctor money holiday river letter".split()  # noqa: SIM905
    lines = [
        f"And then you told me a long story about the {thing}, which seemed to matter a great "
        "deal to you at the time, although you never did explain exactly why that should be,"
        for thing in things
    ]
    audio = np.concatenate([await rig.voice(line) for line in lines])
    assert len(audio) > 80 * RATE
    rig.control(patience_ms=800)
    await rig.play(audio)
    await rig.reply()
    learner, _ = await rig.turns()
    assert share_found(" ".join(things), learner.text) >= 0.9
    assert abs(len(learner.text.split()) - len(" ".join(lines).split())) < 25


@on_a_call
async def test_a_pause_after_an_unfinished_clause_is_waited_out(rig):
    for pause_s, first, second in [
        (0.5, "I, I was wondering about the", "hours that you work."),
        (1, "It seems to me that your", "sister is worried."),
        (2, "So what do you usually do with your", "time away from work?"),
    ]:
        sent = len(rig.sent_at_ms)
        await rig.say(first)
        await asyncio.sleep(pause_s)
        await rig.say(second)
        assert len(rig.sent_at_ms) == sent, first
        await rig.reply()
        assert share_found(f"{first} {second}", (await rig.turns())[-2].text) >= 0.65
    assert len(await rig.turns()) == 6


@on_a_call
async def test_a_muted_learner_is_neither_heard_nor_recorded(rig):
    rig.control(muted=True)
    await rig.say("This is private.")
    await asyncio.sleep(3)
    assert await rig.turns() == []
    assert np.abs((await rig.recording())[0]).max() < 0.01


@on_a_call
async def test_with_the_chair_empty_nobody_is_heard_or_recorded(rig):
    rig.call.session.learner_id = None
    await rig.say("This is private.")
    await asyncio.sleep(3)
    with pytest.raises(ConflictError, match="chair"):
        await rig.services.switchboard.type(rig.id, "Hello.")
    assert await rig.turns() == []
    assert np.abs((await rig.recording())[0]).max() < 0.01


@on_a_call
async def test_push_to_talk_waits_for_the_key_and_no_longer(rig):
    rig.control(push_to_talk=True, talking=True)
    sent = len(rig.sent_at_ms)
    await rig.say("How are you sleeping?")
    await asyncio.sleep(6)
    assert len(rig.sent_at_ms) == sent
    released_ms = rig.call.now_ms()
    rig.control(push_to_talk=True, talking=False)
    await rig.client_starts()
    assert rig.sent_at_ms[sent] - released_ms < 100


@on_a_call
async def test_words_said_just_before_hanging_up_are_kept(rig):
    await rig.say("Thank you for coming today.")
    await rig.services.switchboard.end(rig.id)
    assert "coming" in (await rig.turns())[0].text


@on_a_call
async def test_tracks_and_turn_times_agree_after_ten_minutes_and_lost_packets(rig):
    await asyncio.sleep(300)
    rig.losing_packets = True
    await asyncio.sleep(10)
    rig.losing_packets = False
    await asyncio.sleep(290)
    start_ms, _ = await rig.say("Tell me about your job.")
    await rig.reply()
    learner, client = await rig.turns()
    left, right = await rig.recording()

    def onset_ms(track):
        return 600_000 + np.argmax(np.abs(track[600 * RATE :]) > 0.01) * 1000 / RATE

    assert abs(onset_ms(left) - start_ms) < 50
    assert abs(onset_ms(left) - learner.start_ms) < 50
    assert abs(onset_ms(right) - client.start_ms) < 50
    assert np.abs(right[30 * RATE : 590 * RATE]).max() < 0.001
