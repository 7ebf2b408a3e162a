import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicesim.dialogue.cue import Cue
from voicesim.dialogue.wording import ReplyParser
from voicesim.persona.words import words_of

CUE = Cue("react", emotions=("tired",))


def parse(text, size):
    parser = ReplyParser(CUE)
    pieces = [text[start : start + size] for start in range(0, len(text), size)]
    return [clause for piece in pieces for clause in parser.feed(piece)] + parser.finish()


@pytest.mark.parametrize("size", [1, 2, 5, 100])
@pytest.mark.parametrize(
    "written",
    [
        "*sighs* I don't know. Maybe.",
        "I don't know. (looks away, then down.) Maybe.",
        "- I don't know.\n- Maybe.",
        "1. I don't know.\n2. Maybe.",
        "I don't know \N{PENSIVE FACE}. [pause] Maybe. *shrugs",
        "I **don't** know. Maybe.\nTherapist: And why is that?",
    ],
)
def test_only_words_are_spoken(written, size):
    assert [c.text for c in parse(f"sad quiet {written}", size)] == ["I don't know.", "Maybe."]


@pytest.mark.parametrize("header", ["sad quiet ", " sad quiet: ", "[Sad, quiet] ", "(sad, quiet) "])
def test_the_header_is_read_however_it_is_written(header):
    [clause] = parse(f"{header}Fine.", 2)
    assert (clause.text, clause.expression.emotion, clause.expression.tone) == (
        "Fine.",
        "sad",
        "quiet",
    )


def test_without_a_header_the_cue_gives_the_emotion():
    [clause] = parse("Sad news, that.".replace(",", ""), 2)
    assert (clause.text, clause.expression.emotion) == ("Sad news that.", "tired")


def test_the_first_clause_leaves_at_its_comma():
    assert [clause.text for clause in ReplyParser(CUE).feed("sad quiet Not much,")] == ["Not much,"]


def test_numbers_and_titles_are_not_split():
    assert len(parse("sad quiet Dr. Lee said 3.5 or 1,000.", 1)) == 1


@given(
    st.lists(
        st.sampled_from(["so", "and", "I", "went", "home,", "now.", "just...", "why?"]), min_size=1
    ),
    st.integers(1, 9),
)
def test_no_word_is_lost_or_doubled_wherever_tokens_break(words, size):
    spoken = " ".join(clause.text for clause in parse("sad quiet " + " ".join(words), size))
    assert words_of(spoken) == words_of(" ".join(words))


@given(st.text(), st.integers(1, 9))
def test_any_output_gives_clauses_without_markup(text, size):
    assert not set("*[]()<>\n") & set("".join(clause.text for clause in parse(text, size)))
