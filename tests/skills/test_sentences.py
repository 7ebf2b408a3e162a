import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from voicesim.skills.sentences import MAX_WORDS, split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        [],
        ["Mm-hm.", "What happened next?", "Wow!"],
        ["Dr. Shah says 2.5 units.", "Is that right?"],
        ["I just... I wonder.", 'You said "enough."', "Go on"],
    ],
)
def test_a_turn_is_cut_where_its_sentences_end(sentences):
    text = "  ".join(sentences)
    assert [text[start:end] for start, end in split_sentences(text)] == sentences


@seed(0)
@given(
    st.text() | st.lists(st.sampled_from(["so", "well.", "Dr.", "\n"]), min_size=70).map(" ".join)
)
def test_every_word_is_in_exactly_one_span(text):
    pieces = [text[start:end].split() for start, end in split_sentences(text)]
    assert [word for piece in pieces for word in piece] == text.split()
    assert all(0 < len(piece) <= MAX_WORDS for piece in pieces)


def test_unpunctuated_speech_is_cut_into_even_pieces():
    text = "and " * (MAX_WORDS + 2)
    lengths = [len(text[start:end].split()) for start, end in split_sentences(text)]
    assert lengths == [MAX_WORDS // 2 + 1] * 2
