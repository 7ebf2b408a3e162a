import pytest

from tests.doubles import CueReadingLlm
from voicesim.errors import EngineError, InvalidError
from voicesim.sessions.counsellors import (
    LlmCounsellor,
    ScriptedCounsellor,
    chat_of,
    choose_llm,
    play,
    read_script,
)
from voicesim.sessions.interview import open_interview


async def test_a_script_is_played_to_its_end(engines, personas):
    script = ScriptedCounsellor(["What do you do for work?", "Who lives with you?"])
    async with open_interview(engines, personas["maya"]) as interview:
        lines = [line async for line in play(interview, script, 10)]
    assert [line["speaker"] for line in lines] == ["client", "learner"] * 2 + ["client"]
    assert [line["disclosed"] for line in lines[::2]] == [(), ("work",), ("home",)]
    assert "open_question" in lines[1]["skills"]


async def test_a_failed_turn_changes_nothing(engines, personas):
    async with open_interview(engines, personas["maya"]) as interview:
        before = interview.conversation.state
        engines.llm.script.append(EngineError("Down."))
        with pytest.raises(EngineError):
            await interview.say("What do you do for work?")
        assert (interview.conversation.state, len(interview.transcript)) == (before, 1)


async def test_an_llm_counsellor_speaks_only_its_own_part():
    llm = CueReadingLlm()
    llm.script += ["**Counsellor:** How are you?\nClient: Fine.", " "]
    counsellor, opening = LlmCounsellor(llm, "Be kind.", 2048), {"speaker": "client", "text": "Hi"}
    assert await counsellor.speak([opening]) == "How are you?"
    with pytest.raises(EngineError, match="said nothing"):
        await counsellor.speak([opening])


def test_a_long_talk_keeps_its_latest_turns():
    lines = [{"speaker": ("client", "learner")[n % 2], "text": f"{n} " * 30} for n in range(201)]
    chat = chat_of("Be kind.", lines, "learner", 1024)
    assert (chat[1].role, chat[-1].content) == ("user", lines[-1]["text"])
    assert sum(len(message.content) for message in chat) < 3 * 1024


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_scripts_skip_comments_and_blank_lines(tmp_path, encoding):
    (path := tmp_path / "s.txt").write_bytes("# Start\r\nCafé?\r\n\r\n Go on. ".encode(encoding))
    assert read_script(path) == ["Café?", "Go on."]


@pytest.mark.parametrize(("text", "message"), [("# x", "no turns"), ("\n" + "a" * 5000, "line 2")])
def test_a_bad_script_is_refused(tmp_path, text, message):
    (path := tmp_path / "s.txt").write_text(text)
    with pytest.raises(InvalidError, match=message):
        read_script(path)


def test_a_url_needs_a_model_and_a_preset_needs_none():
    assert choose_llm("laptop", None, None).adapter is None
    with pytest.raises(InvalidError, match="--model"):
        choose_llm("http://llm.test/v1", None, None)
    with pytest.raises(InvalidError, match="--model"):
        choose_llm("tiny", "other", None)
