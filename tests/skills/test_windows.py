from hypothesis import given, seed, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer

from voicesim.skills.encoder import WEIGHTS
from voicesim.skills.scorer import TOKENIZER_FILE
from voicesim.skills.windows import CLIENT_TOKENS, COUNSELLOR_TOKENS, make_windows, network_inputs

TOKENIZER = Tokenizer.from_file(str(WEIGHTS / TOKENIZER_FILE))

PIECES = ["It is hard. ", "and then ", "?!" * 100, "\n", "你好", "antidepressants "]
texts = st.lists(st.sampled_from(PIECES), max_size=60).map("".join)


@seed(0)
@settings(deadline=None)
@given(texts, texts)
def test_bounded_windows_hold_the_whole_of_the_counsellors_turn(client, counsellor):
    windows = make_windows(TOKENIZER, client, counsellor)
    inputs = network_inputs(windows)
    in_a_sentence = inputs["sentences"].sum(axis=1) == 1
    expected = TOKENIZER.encode(counsellor, add_special_tokens=False).ids
    assert inputs["tokens"][in_a_sentence].tolist() == expected
    assert all(len(window.tokens) <= CLIENT_TOKENS + COUNSELLOR_TOKENS + 3 for window in windows)


def test_curly_and_straight_apostrophes_read_the_same():
    curly = make_windows(TOKENIZER, "I can\u2019t.", "You\u2019re tired.")
    assert curly == make_windows(TOKENIZER, "I can't.", "You're tired.")
