import shutil

import huggingface_hub
import pytest

from voicesim.engines.catalogue import catalogue
from voicesim.engines.fetch import ModelFolder
from voicesim.engines.preset import read_preset
from voicesim.errors import EngineError, InvalidError
from voicesim.shipped import SHIPPED


def test_a_damaged_or_interrupted_download_leaves_no_model_and_can_be_retried(
    tmp_path, models, monkeypatch
):
    outcomes = ["interrupted", "damaged"]

    def download(repo, file, revision, local_dir):
        target, outcome = local_dir / file, outcomes.pop(0) if outcomes else "whole"
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(models.fetch("minilm") / target.name, target)
        if outcome == "interrupted":
            raise ConnectionError
        if outcome == "damaged":
            target.write_bytes(b"not a model")
        return target

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    for message in ("Check the network", "damaged"):
        with pytest.raises(EngineError, match=message):
            ModelFolder(tmp_path).fetch("minilm")
        assert not (tmp_path / "minilm").exists()
    assert (ModelFolder(tmp_path).fetch("minilm") / "tokenizer.json").is_file()


@pytest.mark.parametrize(
    "path", sorted((SHIPPED / "pipelines").glob("*.yaml")), ids=lambda p: p.stem
)
def test_shipped_presets_name_models_in_the_catalogue(path):
    preset = read_preset(path.stem)
    assert {preset.hearing.model, *preset.voices} <= catalogue().keys()


def test_a_broken_preset_names_its_line_and_field(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(
        "hearing:\n  model: whisper-tiny\nllm:\n  model: x\n  calls: many\nvoices: [john]"
    )
    with pytest.raises(InvalidError, match=r"line 5: llm\.calls"):
        read_preset(str(path))
