import json

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from pydantic import BaseModel

from voicesim.errors import InvalidError
from voicesim.skills import json_lines
from voicesim.skills.json_lines import MAX_LINE_BYTES, read_json_lines


class Line(BaseModel):
    text: str


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("lines") / "turns.jsonl"

    def read(content: bytes) -> list[str]:
        path.write_bytes(content)
        return [line.text for line in read_json_lines(Line, path)]

    return read


@seed(0)
@settings(deadline=None)
@given(
    st.lists(st.text()),
    st.sampled_from(["\n", "\r\n", "\n \n"]),
    st.sampled_from(["utf-8", "utf-8-sig"]),
)
def test_what_was_written_is_read_back(read, texts, newline, encoding):
    lines = (json.dumps({"text": text}, ensure_ascii=False) for text in texts)
    assert read(newline.join(lines).encode(encoding)) == texts


@seed(0)
@settings(deadline=None)
@given(st.binary())
def test_any_bytes_are_read_or_refused_by_line(read, content):
    try:
        read(content)
    except InvalidError as error:
        assert ", line " in str(error)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b'{"text": "unfinished', "not a JSON object"),
        (b'["text"]', "not a JSON object"),
        (b"[" * 5000, "not a JSON object"),
        (b'{"txet": ""}', "text: Field required"),
        (b'{"text": 7}', "text: Input should be a valid string"),
        (b'{"text": "caf\xe9"}', "not UTF-8"),
        (b"x" * (MAX_LINE_BYTES + 1), "over the limit"),
    ],
    ids=["cut off", "array", "deep", "misspelt", "number", "latin-1", "long"],
)
def test_a_bad_line_is_named_by_its_number(read, line, message):
    with pytest.raises(InvalidError, match=f"line 3: {message}"):
        read(b'{"text": "fine"}\n\n' + line)


def test_a_file_over_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(json_lines, "MAX_FILE_BYTES", 100)
    with pytest.raises(InvalidError, match="Split it"):
        read(b'{"text": "fine"}\n' * 10)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InvalidError, match=r"Cannot read .*absent"):
        read_json_lines(Line, tmp_path / "absent")
