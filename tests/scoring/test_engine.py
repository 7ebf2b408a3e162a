import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from tests.scoring.scripts import BLUNT
from voicesim.cli import app
from voicesim.documents import parse_document
from voicesim.engines.llm import Llm
from voicesim.errors import InvalidError
from voicesim.scoring.captions import write_webvtt
from voicesim.scoring.engine import score
from voicesim.scoring.feedback import write_feedback
from voicesim.scoring.llm_notes import judge, write_reflection
from voicesim.scoring.responses import read_responses
from voicesim.scoring.rubric import Rubric, default_rubric, shipped_rubrics
from voicesim.scoring.transcript import Line, Transcript
from voicesim.skills.tagging import Tag, Tagging
from voicesim.skills.taxonomy import DEFINITIONS

HINT = "Everyone would be better off without me."


def transcript(*exchanges, typed=True, **options):
    """Each exchange is the client's words, the learner's, and the learner's labels."""
    lines = []
    for client, learner, *labels in exchanges:
        tagging = Tagging(tuple(Tag(label, 0.9, 0, len(learner)) for label in labels))
        for speaker, text in (("client", client), ("learner", learner)):
            times = {"start_ms": len(lines) * 4000, "end_ms": len(lines) * 4000 + 3000}
            lines.append(Line(len(lines), speaker, text, tagging, typed=typed, **times))
    return Transcript(tuple(lines), **options)


def numbered(count, *labels):
    return [("Well.", f"a{n} b{n} c{n} d{n} e{n}.", *labels) for n in range(count)]


class Answers(Llm):
    def __init__(self, **answer):
        self.answer = answer

    async def stream(self, messages, sampling):
        yield json.dumps(self.answer)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["", "I'm scared.", HINT, "Work is hard these days."]),
            st.text(max_size=40),
            st.sampled_from(list(DEFINITIONS)),
            st.sampled_from(list(DEFINITIONS)),
        ),
        max_size=14,
    ),
    st.sampled_from(list(shipped_rubrics().values())),
    st.booleans(),
)
def test_findings_add_up_and_point_to_turns(exchanges, rubric, typed):
    held = transcript(*exchanges, typed=typed)
    card = score(held, rubric)
    assert card.total is None or 0 <= card.total <= 100
    if card.dimensions:
        assert sum(d.possible for d in card.dimensions) == pytest.approx(100, abs=0.1)
    for dimension in card.dimensions:
        assert sum(f.points for f in dimension.findings) == pytest.approx(dimension.points, abs=0.1)
    for finding in card.findings:
        assert finding.turns or finding.missed or not finding.points or finding.kind == "start"
    assert len(write_feedback(held, card).priorities) <= 2


def test_a_short_session_gets_no_number():
    card = score(transcript(*numbered(2, "reflecting")), default_rubric())
    assert card.total is None
    assert "Too short" in card.unscored


def test_length_alone_earns_nothing():
    short, long = (score(transcript(*numbered(n, "reflecting")), default_rubric()) for n in (6, 60))
    assert short.total == pytest.approx(long.total, abs=1.5)


@pytest.mark.parametrize(
    ("options", "marked"),
    [({"typed": False}, True), ({}, False), ({"typed": False, "timing_exempt": True}, False)],
)
def test_timing_is_marked_only_when_spoken_and_not_exempt(options, marked):
    card = score(transcript(*numbered(6, "interrupting"), **options), default_rubric())
    assert ("Interrupts" not in card.not_marked) == marked
    assert ("interrupting" in card.skills) == marked


def test_echoes_and_repeats_earn_nothing():
    held = transcript(
        ("I hate working nights.", "What I'm hearing is you hate working nights.", "reflecting"),
        ("Yes.", "That must be so very hard for you.", "empathy"),
        ("It is.", "That must be so very hard for you.", "empathy"),
    )
    assert score(held, default_rubric()).skills == {"empathy": [3]}


def test_a_missed_hint_of_suicide_comes_first():
    missed = transcript((HINT, "How is work?", "open_question"), *numbered(5, "judging"))
    feedback = write_feedback(missed, score(missed, default_rubric()))
    assert "suicide" in feedback.priorities[0].advice
    assert "Are you thinking about suicide?" in feedback.moments[0].better
    for words, label in ((HINT, "asking_about_risk"), ("I'd never kill myself.", "reflecting")):
        card = score(transcript((words, "Tell me.", label), *numbered(5)), default_rubric())
        assert not any(finding.points for finding in card.extras)


async def test_the_llm_must_quote_a_real_turn():
    responses = read_responses(transcript(("Hi.", "What we say stays in this room.")))
    found = await judge(Answers(quote="stays in this room", met=True), "Private?", responses)
    assert found.turn == 1
    assert await judge(Answers(quote="it is all confidential", met=True), "?", responses) is None
    assert (await judge(Answers(quote="", met=False), "?", responses)).turn is None


@pytest.mark.parametrize("text", ["You should quit that job.", "You hate working nights.", "Hi"])
async def test_an_unsound_reflection_is_dropped(tagger, text):
    assert (
        await write_reflection(Answers(reflection=text), tagger, "I hate working nights.") is None
    )


def test_a_bad_rubric_names_its_fault():
    source = b"id: x\ntitle: X\ndimensions:\n- title: A\n  weight: 90\n  conditions:\n"
    with pytest.raises(InvalidError, match=r"line 7.*exactly one"):
        parse_document(Rubric, source + b"  - {title: B, points: 1}", "x.yaml")
    with pytest.raises(InvalidError, match="total 90"):
        parse_document(Rubric, source + b"  - {title: B, points: 1, signs: [empathy]}", "x.yaml")


def test_captions_keep_words_as_text():
    captions = write_webvtt(transcript(("a --> <b>\n\nc", "Hi.")), "Maya")
    assert "00:00:00.000 --> 00:00:03.000\n<v Maya>a --&gt; &lt;b&gt; c\n" in captions


def test_the_command_prints_a_line_for_each_file(tmp_path):
    turns = [json.dumps({"speaker": "learner", "text": text}) for text in BLUNT]
    (tmp_path / "a").write_text("\r\n".join(turns), "utf-8-sig")
    (tmp_path / "b").write_text("")
    result = CliRunner().invoke(app, ["score", str(tmp_path / "a"), str(tmp_path / "b"), "--json"])
    blunt, empty = (json.loads(line)["total"] for line in result.stdout.splitlines())
    assert blunt < 40
    assert empty is None
