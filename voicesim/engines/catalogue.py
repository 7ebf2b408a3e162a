"""The models that can be fetched by name."""

from functools import cache
from typing import Literal

from pydantic import RootModel

from voicesim.documents import Document, read_document
from voicesim.shipped import SHIPPED


class Source(Document):
    kind: Literal["whisper", "llama", "plain"]
    repo: str
    revision: str
    licence: str
    quantization: Literal["Q4_0", "Q8_0"] = "Q8_0"
    files: dict[str, str]


@cache
def catalogue() -> dict[str, Source]:
    return read_document(RootModel[dict[str, Source]], SHIPPED / "models" / "catalogue.yaml").root
