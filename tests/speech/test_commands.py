import numpy as np
import soundfile
from faster_whisper import decode_audio
from typer.testing import CliRunner

from benchmarks.voice import measure
from voicesim.cli import app
from voicesim.errors import InvalidError
from voicesim.persona.words import share_found
from voicesim.speech.activity import speech_in

LINE = "I get home in the morning, and I cannot get to sleep. It has been like that for a year."


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments), "--pipeline", "tiny"])


def test_feelings_shape_the_voice_and_it_can_be_transcribed(tmp_path, models):
    paths = {name: tmp_path / f"{name}.wav" for name in ("neutral", "sad", "angry", "anxious")}
    for emotion, path in paths.items():
        assert (
            run("say", LINE, "--persona", "maya", "--emotion", emotion, "-o", path).exit_code == 0
        )
    neutral, sad, angry, anxious = (measure(*soundfile.read(path)) for path in paths.values())
    assert sad.seconds > neutral.seconds * 1.1
    assert sad.decibels < neutral.decibels - 3
    assert angry.decibels > neutral.decibels + 3
    assert anxious.semitones > neutral.semitones + 0.5

    soundfile.write(tmp_path / "silence.wav", np.zeros(44_100), 44_100)
    speech, silence = run("transcribe", paths["sad"], tmp_path / "silence.wav").stdout.splitlines()
    assert share_found(LINE, speech) > 0.8
    assert silence == ""


def test_a_closely_cut_word_gets_the_margins_of_a_call(tmp_path, models):
    run("say", "Seven.", "-o", tmp_path / "word.wav")
    word = np.trim_zeros(decode_audio(str(tmp_path / "word.wav")))
    margined = speech_in(word)
    assert not margined[:3000].any()
    assert len(margined) > len(word)


def test_bad_input_is_named(tmp_path, models):
    (tmp_path / "notes.wav").write_text("not audio")
    for result, named in [
        (run("transcribe", tmp_path / "notes.wav"), "notes.wav"),
        (run("say", "...", "-o", tmp_path / "out.wav"), "TEXT"),
    ]:
        assert isinstance(result.exception, InvalidError)
        assert named in str(result.exception)
