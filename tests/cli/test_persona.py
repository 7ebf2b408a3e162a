from pathlib import Path

from typer.testing import CliRunner

from voicesim.cli import app
from voicesim.persona.files import read_persona

SAMPLES = Path(__file__).parents[1] / "persona" / "samples"


def persona(*arguments):
    return CliRunner().invoke(app, ["persona", *map(str, arguments)])


def test_importing_twice_overwrites_nothing(tmp_path):
    (tmp_path / "zoe.yaml").write_text("notes of my own")
    for _ in range(2):
        assert persona("import", SAMPLES / "patient_psi.json", "--out", tmp_path).exit_code == 0
    assert (tmp_path / "zoe.yaml").read_text() == "notes of my own"
    ids = [read_persona(path).id for path in sorted(tmp_path.glob("zoe-*"))]
    assert ids == ["zoe-2", "zoe-3", "zoe-4", "zoe-5"]


def test_check_goes_through_every_file_and_fails_on_an_error(tmp_path):
    good, bad = tmp_path / "good.yaml", tmp_path / "bad.yaml"
    assert persona("excerpts", "maya", SAMPLES / "transcript.txt", "-o", good).exit_code == 0
    bad.write_text("id: Not An Id")
    result = persona("check", bad, tmp_path / "missing.yaml", good)
    assert result.exit_code == 1
    assert f"error: {bad}, line 1: id:" in result.stdout and "Cannot read" in result.stdout
    assert f"{good}: no problems" in result.stdout
    assert persona("check", "--strict", good).exit_code == 0
