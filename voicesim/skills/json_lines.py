"""Reads JSON Lines, naming a bad line by its number."""

import codecs
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from voicesim.errors import InvalidError

MAX_FILE_BYTES = 100_000_000
MAX_LINE_BYTES = 100_000

Record = TypeVar("Record", bound=BaseModel)


def read_json_lines(kind: type[Record], path: Path) -> list[Record]:
    """Blank lines are skipped, but still counted."""
    try:
        with path.open("rb") as file:
            source = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InvalidError(f"Cannot read {path}: {error.strerror}.") from error
    if len(source) > MAX_FILE_BYTES:
        raise InvalidError(f"{path} is over the limit of {MAX_FILE_BYTES:,} bytes. Split it.")
    lines = enumerate(source.removeprefix(codecs.BOM_UTF8).splitlines(), start=1)
    return [_parse(kind, line, f"{path}, line {number}") for number, line in lines if line.strip()]


def _parse(kind: type[Record], line: bytes, place: str) -> Record:
    if len(line) > MAX_LINE_BYTES:
        raise InvalidError(f"{place}: over the limit of {MAX_LINE_BYTES:,} bytes.")
    try:
        return kind.model_validate_json(line.decode())
    except UnicodeDecodeError as error:
        raise InvalidError(f"{place}: not UTF-8 text. Save the file as UTF-8.") from error
    except ValidationError as error:
        problem = error.errors()[0]
        if problem["type"] in ("json_invalid", "model_type") and not problem["loc"]:
            advice = "not a JSON object. Put one whole object on each line"
        else:
            advice = f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}"
        raise InvalidError(f"{place}: {advice}.") from error
