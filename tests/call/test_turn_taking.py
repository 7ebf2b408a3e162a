import asyncio

import numpy as np

from tests.call.rig import on_a_call
from tests.call.test_hearing import clatter
from voicesim.errors import EngineError
from voicesim.persona.words import normalized

LONG = (
    "We went down to the harbour every single Sunday morning, and we watched the little fishing "
    "boats coming slowly home, and afterwards we always bought bread from the same old baker."
)
QUESTION = "Which colour are the walls?"


async def get_client_talking(rig):
    rig.client_will_say(f"neutral plain {LONG}")
    await rig.say(QUESTION)
    await rig.client_starts()
    rig.client_will_say(None)
    await asyncio.sleep(2)


@on_a_call
async def test_a_draft_is_dropped_when_the_learner_goes_on(rig):
    rig.control(patience_ms=1000)
    await rig.say("How much do you drink?")
    await asyncio.sleep(0.8)
    assert await rig.turns() == []
    await rig.say("No, wait. What is your job like?")
    await rig.reply()
    _, client = await rig.turns()
    assert client.state.turn == 1
    assert len(client.state.told) == 2, "only the opening line and one answer were said"


@on_a_call
async def test_the_client_talks_through_a_listening_sound_and_credits_it(rig):
    await get_client_talking(rig)
    await rig.say("Right.")
    await rig.client_finishes()
    _, client, listening = await rig.turns()
    assert (client.text, client.cut_off) == (LONG, False)
    assert listening.backchannel
    assert listening.tagging.skills == ("active_listening",)


@on_a_call
async def test_talking_over_the_client_stops_it_and_keeps_the_words_heard(rig):
    await get_client_talking(rig)
    start_ms, end_ms = await rig.say("Sorry, I would like to ask about something else.")
    assert max(at for at in rig.sent_at_ms if at < end_ms) - start_ms < 500
    await rig.reply()
    _, client, learner, _ = await rig.turns()
    assert client.cut_off
    assert LONG.startswith(client.text)
    assert "interrupting" in learner.tagging.missteps

    _, right = await rig.recording()
    played = right[client.start_ms * 16 : client.end_ms * 16]
    heard = rig.services.speech.recognizer.recognize(played).text
    assert abs(len(heard.split()) - len(client.text.split())) <= 2


@on_a_call
async def test_overlap_after_the_client_cut_in_is_no_misstep(rig):
    more = await rig.voice("I mean the walls in your kitchen at home.")
    await rig.say(QUESTION)
    await rig.client_starts()
    await rig.play(more)
    await rig.reply()
    assert not any(
        "interrupting" in turn.tagging.missteps for turn in await rig.turns() if turn.tagging
    )


@on_a_call
async def test_a_run_of_listening_sounds_is_no_interruption(rig):
    await get_client_talking(rig)
    await rig.say("Okay, right, okay.")
    await rig.client_finishes()
    assert not (await rig.turns())[1].cut_off


@on_a_call
async def test_a_time_out_keeps_the_turn_that_was_waiting_for_its_answer(rig):
    await rig.say("Tell me about your job.")
    rig.control(paused=True)
    await asyncio.sleep(3)
    [turn] = await rig.turns()
    assert normalized(turn.text).startswith("tell me about")


@on_a_call
async def test_a_clatter_does_not_stop_the_client(rig):
    await get_client_talking(rig)
    await rig.play(clatter(2))
    await rig.client_finishes()
    assert [turn.text for turn in await rig.turns()][1:] == [LONG]


async def converse_in_an_echoing_room(rig):
    for _ in range(2):
        await rig.say("What happens when you get home?")
        await rig.reply()
    rig.client_will_say("sad plain I never get any proper sleep.")
    await rig.say(QUESTION)
    await rig.reply()
    rig.client_will_say(None)
    await rig.say("You never get any proper sleep.")
    await rig.reply()
    turns = await rig.turns()
    assert [turn.speaker for turn in turns] == ["learner", "client"] * 4
    assert not any(turn.cut_off for turn in turns)
    assert "proper sleep" in normalized(turns[-2].text)


test_a_loud_late_echo_is_not_a_turn = on_a_call(converse_in_an_echoing_room, echo=(-10, 300))
test_a_faint_early_echo_is_not_a_turn = on_a_call(converse_in_an_echoing_room, echo=(-20, 100))


@on_a_call(echo=(-15, 200))
async def test_the_learner_can_interrupt_through_an_echo(rig):
    await get_client_talking(rig)
    await rig.say("Sorry, I would like to ask about something else.")
    await rig.reply()
    assert (await rig.turns())[1].cut_off


@on_a_call
async def test_a_break_in_a_line_is_heard_as_a_pause(rig):
    rig.client_will_say("sad plain I just... I don't know.")
    sent = len(rig.sent_at_ms)
    await rig.say(QUESTION)
    await rig.reply()
    assert 400 <= np.diff(rig.sent_at_ms[sent:]).max() <= 800


@on_a_call
async def test_a_failed_llm_or_voice_is_reported_and_the_next_turn_works(rig):
    speech = rig.services.speech
    for failure in (EngineError("The language model could not be reached."), ""):
        rig.client_will_say(failure)
        await rig.say(QUESTION)
        await asyncio.sleep(4)
    rig.client_will_say(None)

    async def broken(*_):
        raise EngineError("The voice failed.")

    question, speech.say = await rig.voice(QUESTION), broken
    try:
        await rig.play(question)
        await asyncio.sleep(4)
    finally:
        del speech.say
    assert len(rig.notices) == 3
    assert [turn.speaker for turn in await rig.turns()] == ["learner"] * 3

    await rig.say(QUESTION)
    await rig.reply()
    assert (await rig.turns())[-1].state.turn == 1


@on_a_call
async def test_the_client_reacts_once_to_a_long_silence(rig):
    await rig.say(QUESTION)
    await rig.reply()
    await asyncio.sleep(120)
    assert [turn.speaker for turn in await rig.turns()] == ["learner", "client", "client"]


@on_a_call(persona="elena")
async def test_hesitation_is_a_least_wait_and_not_added_on_top(rig):
    await rig.say("How have you been sleeping?")
    await rig.reply()
    learner, client = await rig.turns()
    assert 1200 <= client.start_ms - learner.end_ms < 1400


@on_a_call
async def test_a_typed_turn_is_answered_aloud(rig):
    sent = len(rig.sent_at_ms)
    learner, client = await rig.services.switchboard.type(rig.id, "Tell me about your job.")
    assert learner.typed
    assert client.end_ms - client.start_ms >= (len(rig.sent_at_ms) - sent) * 40 > 0


@on_a_call
async def test_a_second_call_goes_on_with_the_same_session_and_recording(rig):
    await rig.say("Tell me about your job.")
    await rig.reply()
    await rig.services.switchboard.connect(rig.id, rig)
    await asyncio.sleep(1)
    await rig.say("How have you been sleeping?")
    await rig.reply()
    turns = await rig.turns()
    assert turns[-1].state.turn == 2
    _, right = await rig.recording()
    onset = np.argmax(np.abs(right[turns[-2].start_ms * 16 :]) > 0.01) / 16
    assert abs(turns[-2].start_ms + onset - turns[-1].start_ms) < 50
