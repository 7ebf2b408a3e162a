"""A preset picks the engines of a pipeline."""

from pathlib import Path
from typing import Literal, Self

from pydantic import Field, HttpUrl, model_validator

from voicesim.documents import Document, read_document
from voicesim.errors import InvalidError
from voicesim.shipped import SHIPPED


class HearingPreset(Document):
    model: str = Field(description="A catalogue name, or a CTranslate2 folder or hub name.")
    min_window_s: int = Field(30, ge=4, le=30, description="Shorter is faster, and less exact.")
    transcript_model: str | None = Field(None, description="Corrects the stored transcript.")
    device: Literal["cpu", "cuda"] = "cpu"


class LlmPreset(Document):
    model: str = Field(description="A catalogue name, a GGUF file, or the remote model's name.")
    url: HttpUrl | None = Field(None, description="An OpenAI-compatible API, ending in /v1.")
    key_variable: str | None = Field(None, description="The environment variable with its key.")
    llama_cpp: bool = Field(False, description="The remote server takes grammars and slots.")
    adapter: str | None = Field(None, description="A trained actor, merged into the model.")
    calls: int = Field(2, ge=1, le=256, description="Conversations whose prompt stays cached.")
    context_tokens: int = Field(1536, ge=1024, le=32768)
    deadline_s: float = Field(30, gt=0, le=600, description="The longest wait for a token.")

    @property
    def caches_prompts(self) -> bool:
        return self.url is None or self.llama_cpp

    @model_validator(mode="after")
    def _adapter_is_local(self) -> Self:
        if self.adapter and self.url:
            raise ValueError("an adapter needs the embedded LLM; remove adapter or url")
        return self


class TaggerPreset(Document):
    kind: Literal["encoder", "llm"] = "encoder"
    folder: Path | None = Field(None, description="Retrained weights, in place of ours.")
    retrieval: Literal["none", "bm25", "dense"] = "none"


class Preset(Document):
    hearing: HearingPreset
    llm: LlmPreset
    voices: tuple[str, ...] = Field(min_length=1, description="The first stands in for any other.")
    tagger: TaggerPreset = TaggerPreset()
    deliberate: bool = Field(False, description="Think, and check principles, before speaking.")


def read_preset(name: str) -> Preset:
    shipped = {path.stem: path for path in (SHIPPED / "pipelines").glob("*.yaml")}
    path = shipped.get(name, Path(name))
    if not path.is_file():
        names = ", ".join(sorted(shipped))
        raise InvalidError(f"There is no pipeline '{name}'. Give a YAML file or one of: {names}.")
    return read_document(Preset, path)
