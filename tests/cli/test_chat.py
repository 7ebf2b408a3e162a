"""The Python API, chat and simulate."""

import json
import subprocess
import sys
from contextlib import nullcontext

import pytest
from typer.testing import CliRunner

from voicesim import Client
from voicesim.cli import app
from voicesim.errors import ConflictError, InvalidError, NotFoundError


@pytest.fixture(autouse=True)
def _tiny(monkeypatch, tmp_path, models):
    monkeypatch.setenv("VOICESIM_PIPELINE", "tiny")
    monkeypatch.setenv("VOICESIM_DATA", str(tmp_path / "data"))


@pytest.fixture
def cue_reading_actor(monkeypatch, engines):
    monkeypatch.setattr("voicesim.sessions.engines.open_engines", lambda *_: nullcontext(engines))
    monkeypatch.setattr("voicesim.client.open_engines", lambda *_: nullcontext(engines))


def test_importing_the_package_loads_no_engine():
    code = "import sys, voicesim; sys.exit('onnxruntime' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


async def test_the_client_answers_even_inside_a_running_loop():
    with Client("maya") as maya:
        assert maya.opening.text
        with pytest.raises(InvalidError):
            maya.say(" ")
        reply = maya.say("What brings you here today?")
    assert reply.text and reply.stage == "precontemplation"
    assert "open_question" in reply.tags.skills and reply.openness > maya.opening.openness
    assert [line["speaker"] for line in maya.transcript] == ["client", "learner", "client"]
    with pytest.raises(ConflictError, match="ended"):
        maya.say("Hello?")


def test_mistakes_are_named_before_any_model_loads():
    with pytest.raises(NotFoundError, match="maya"):
        Client("nobody")
    with pytest.raises(ConflictError, match="with Client"):
        Client().say("Hello.")


@pytest.mark.usefixtures("cue_reading_actor")
def test_chat_stops_on_request_and_saves_the_transcript(tmp_path):
    out, typed = tmp_path / "talk.jsonl", "\nHow are you sleeping?\n/stop\nNever said.\n"
    result = CliRunner().invoke(app, ["chat", "--tags", "-o", str(out)], input=typed)
    assert result.stdout.count("Maya (") == 2 and "open_question" in result.stdout
    assert "Content note" in result.stderr and "emergency" in result.stderr
    assert json.loads(out.read_text().splitlines()[1])["text"] == "How are you sleeping?"


def test_an_llm_plays_the_counsellor():
    result = CliRunner().invoke(app, ["simulate", "--counsellor", "tiny", "--turns", "1"])
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [line["speaker"] for line in lines] == ["client", "learner", "client"]
    assert all(line["text"] for line in lines) and "too short for a rating" in result.stderr


@pytest.mark.usefixtures("cue_reading_actor")
def test_the_client_rates_a_listener_above_a_scold(tmp_path):
    def rating(name, *turns):
        (script := tmp_path / name).write_text("\n".join(turns))
        out = script.with_suffix(".json")
        result = CliRunner().invoke(
            app, ["simulate", "--script", str(script), "--rating", str(out)]
        )
        assert "The client rates the session" in result.stderr
        return json.loads(out.read_text())["overall"]

    assert rating(
        "listener",
        "What brings you here today?",
        "It sounds like you feel misunderstood.",
        "What is work like for you?",
        "You care a great deal about your patients.",
        "How are you sleeping?",
        "So you're exhausted, and nobody sees it.",
    ) > rating("scold", *["You should be ashamed of yourself.", "You need to stop drinking."] * 3)


def test_simulate_overwrites_nothing(tmp_path):
    (script := tmp_path / "script.txt").write_text("Hello.")
    result = CliRunner().invoke(app, ["simulate", "--script", str(script), "-o", str(script)])
    assert "already exists" in str(result.exception) and script.read_text() == "Hello."
