import json

import pytest

from voicesim.cli.tag import BATCH_TURNS, tag
from voicesim.errors import InvalidError


def write(tmp_path, *records):
    path = tmp_path / "turns.jsonl"
    path.write_text("\n".join(map(json.dumps, records)))
    return path


def test_every_line_gets_its_result_in_order_with_no_model_fetched(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("VOICESIM_MODELS", str(tmp_path / "models"))
    listening = {"client": "It was a long week.", "counsellor": "Mm-hm.", "id": 7}
    asking = {"client": None, "counsellor": "What brings you here today?"}
    tag(write(tmp_path, *[listening] * BATCH_TURNS, asking))
    results = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [result["behaviour"] for result in results] == ["other"] * BATCH_TURNS + ["question"]
    assert results[-1]["skills"] == ["open_question"]
    assert results[-1]["missteps"] == []
    assert results[-1]["client_talk"] == "neutral"
    assert not (tmp_path / "models").exists()


def test_a_bad_line_stops_the_command_before_any_output(tmp_path, capsys):
    file = write(tmp_path, {"client": "", "counsellor": "Hi."}, {"client": "", "counselor": "Hi."})
    with pytest.raises(InvalidError, match="line 2: counsellor"):
        tag(file)
    assert capsys.readouterr().out == ""
