"""Downloads and converts models. A model's folder appears whole or not at all."""

import hashlib
import logging
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from voicesim.engines.catalogue import Source, catalogue
from voicesim.engines.preset import LlmPreset, Preset
from voicesim.errors import EngineError, InvalidError
from voicesim.shipped import SHIPPED

EMBEDDER = "minilm"
GGUF_NAME = "model.gguf"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ModelFolder:
    root: Path

    def fetch_all(self, preset: Preset) -> None:
        self.fetch(EMBEDDER)
        for name in (preset.hearing.model, preset.hearing.transcript_model):
            if name:
                self.whisper(name)
        for name in preset.voices:
            self.voice(name)
        if not preset.llm.url:
            self.gguf(preset.llm)

    def whisper(self, name: str) -> Path:
        if name in catalogue():
            return self.fetch(name)
        if (Path(name) / "model.bin").is_file():
            return Path(name)
        return self._ready_made("hearing.model", name, ["*.bin", "*.json", "vocabulary.*"])

    def voice(self, name: str) -> Path:
        if name in catalogue():
            return next(self.fetch(name).glob("*.onnx"))
        if not Path(f"{name}.json").is_file():
            raise InvalidError(f"voices: '{name}' is not in the catalogue, or a Piper .onnx file.")
        return Path(name)

    def gguf(self, llm: LlmPreset) -> Path:
        if llm.model in catalogue():
            return self.fetch(llm.model, _adapter_file(llm.adapter)) / GGUF_NAME
        if llm.adapter:
            raise InvalidError("llm.adapter: only a model from the catalogue takes an adapter.")
        if Path(llm.model).is_file():
            return Path(llm.model)
        repo, _, file = llm.model.rpartition("/")
        return self._ready_made("llm.model", repo or file, [file]) / file

    def fetch(self, name: str, adapter: Path | None = None) -> Path:
        source = catalogue()[name]
        folder = self.root / (f"{name}+{_sha256(adapter)[:10]}" if adapter else name)
        if folder.is_dir():
            return folder
        work = self.root / "partial" / folder.name
        work.mkdir(parents=True, exist_ok=True)
        with FileLock(work.parent / f"{folder.name}.lock"):
            if not folder.is_dir():
                _download(name, source, work / "source")
                _prepare(name, work, adapter)
                (work / "ready").rename(folder)
            shutil.rmtree(work, ignore_errors=True)
        return folder

    def _ready_made(self, field: str, repo: str, patterns: list[str]) -> Path:
        from huggingface_hub import snapshot_download

        digest = hashlib.sha256(repr((repo, patterns)).encode()).hexdigest()[:16]
        folder, work = self.root / f"hub-{digest}", self.root / "partial" / digest
        if not folder.is_dir():
            try:
                snapshot_download(repo, allow_patterns=patterns, local_dir=work)
                next(work.glob(patterns[0]))
            except Exception as error:
                raise InvalidError(
                    f"{field}: '{repo}' is not in the catalogue or on this disk, and could not be "
                    "downloaded from huggingface.co."
                ) from error
            work.rename(folder)
        return folder


def _adapter_file(name: str | None) -> Path | None:
    if name is None:
        return None
    for path in (SHIPPED / "models" / "actor" / "weights" / f"{name}.safetensors", Path(name)):
        if path.is_file():
            return path
    raise InvalidError(f"llm.adapter: there is no adapter '{name}'.")


def _download(name: str, source: Source, folder: Path) -> None:
    from huggingface_hub import hf_hub_download

    log.info("Fetching %s from %s (%s)", name, source.repo, source.licence)
    for file, checksum in source.files.items():
        try:
            path = Path(
                hf_hub_download(source.repo, file, revision=source.revision, local_dir=folder)
            )
        except Exception as error:
            raise EngineError(
                f"Could not download {name} from huggingface.co ({type(error).__name__}). Check "
                "the network and free disk space, then run the command again."
            ) from error
        if _sha256(path) != checksum:
            path.unlink()
            raise EngineError(f"{file} of {name} arrived damaged. Run the command again.")


def _prepare(name: str, work: Path, adapter: Path | None) -> None:
    """In a process of its own, which gives back the gigabytes that converting takes."""
    log.info("Preparing %s", name)
    command = [sys.executable, "-P", "-m", "voicesim.engines.convert", name, str(work)]
    done = subprocess.run([*command, str(adapter or "")], capture_output=True, text=True)
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2] or "it ran out of memory"
        raise EngineError(f"Could not convert {name}: {cause}")


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
