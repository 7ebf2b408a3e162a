"""What the PatientHub shapes have in common."""

import json
import re
import unicodedata
from abc import abstractmethod
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from voicesim.persona.importing.draft import TEXT_CHARS, Draft

_UNKNOWN = re.compile(
    r"(not (specified|mentioned|applicable|identified)|cannot be identified|unspecified|unknown"
    r"|unclear|n/a|none|no emotional triggers?)?\.?",
    re.IGNORECASE,
)


def _known(text: Any) -> Any:
    if not isinstance(text, str):
        return text
    if len(text) > TEXT_CHARS:
        raise ValueError(f"is over the limit of {TEXT_CHARS:,} characters. Shorten it.")
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    return "" if _UNKNOWN.fullmatch(text.strip()) else text


def _listed(value: Any) -> Any:
    items = value if isinstance(value, list) else [value]
    return [item for item in map(_known, items) if item not in (None, "")]


Words = Annotated[str, BeforeValidator(_known)]
"""Empty where the source says "Not Specified"."""
Several = Annotated[tuple[str, ...], BeforeValidator(_listed)]
"""One text or a list of them."""


class Part(BaseModel):
    """Unknown keys are allowed, and null is the same as leaving a key out."""

    model_config = ConfigDict(
        extra="allow", str_strip_whitespace=True, coerce_numbers_to_str=True, allow_inf_nan=False
    )

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return {key: value for key, value in fields.items() if value is not None}

    def unread(self) -> Iterator[str]:
        for key, value in (self.model_extra or {}).items():
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            yield f"{key}: {text}"


class Record(Part):
    TITLE: ClassVar[str]
    MARKS: ClassVar[tuple[str, ...]]
    """Keys that only this shape has."""

    def draft(self) -> Draft:
        draft = Draft(self.TITLE, kept=list(self.unread()))
        self.fill(draft)
        return draft

    @abstractmethod
    def fill(self, draft: Draft) -> None: ...
