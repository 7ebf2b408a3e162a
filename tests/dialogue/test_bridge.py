from dataclasses import replace

import pytest

from voicesim.dialogue.bridge import bridge_in
from voicesim.dialogue.cue import Cue, Point
from voicesim.sessions.conversation import Conversation

CUE = Cue("answer", Point("core", "days", "I'd like my days off back."))


@pytest.mark.parametrize(
    ("begun", "bridge"),
    [
        ("Not", None),
        ("Not really.", "Not really."),
        ("Yeah,", "Yeah."),
        ("Not,", ""),
        ("Um,", ""),
        ("I'd", ""),
        ("My days.", ""),
        ("You'd", ""),
        ("Two halves of one", ""),
        ("Right.", ""),
    ],
)
def test_only_a_short_whole_new_opening_is_a_bridge(begun, bridge):
    assert bridge_in(begun, CUE, last_reply="Right. That was it.") == bridge


async def test_a_trained_actor_cannot_garble_a_fact_or_answer_for_the_author_on_suicide(
    engines, personas
):
    llm = engines.preset.llm.model_copy(update={"adapter": "any"})
    trained = replace(engines, preset=engines.preset.model_copy(update={"llm": llm}))
    conversation = Conversation(trained, personas["marcus"])
    engines.llm.always = "sad quiet No. You live on a boat."

    home = await conversation.exchange(await conversation.plan("Do you live alone?"))
    assert home.reply == f"No. {home.cue.point.text}"
    engines.llm.always = "sad quiet Never."
    risk = await conversation.exchange(await conversation.plan("Are you thinking of suicide?"))
    assert risk.reply == risk.cue.point.text
    await conversation.close()
