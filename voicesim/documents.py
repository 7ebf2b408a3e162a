"""Reads the YAML that people write, naming each problem by line and field."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from voicesim.errors import InvalidError

MAX_BYTES = 1_000_000
MAX_DEPTH = 20

Location = tuple[str | int, ...]


class Document(BaseModel):
    """A misspelt field is an error, since ignoring it would silently change the meaning."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        str_strip_whitespace=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
    )


D = TypeVar("D", bound=BaseModel)


def read_document(kind: type[D], path: Path) -> D:
    return parse_document(kind, read_source(path), str(path))


def read_source(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InvalidError(f"Cannot read {path}: {error.strerror}.") from error


def parse_document(kind: type[D], source: bytes, name: str) -> D:
    if len(source) > MAX_BYTES:
        raise InvalidError(f"{name} is over the limit of {MAX_BYTES:,} bytes.")
    try:
        _refuse_unbounded(source, name)
        root = yaml.compose(source, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InvalidError(f"{name}, line {line}: not valid YAML: {error.problem}.") from error
    except yaml.YAMLError as error:
        raise InvalidError(f"{name} is not UTF-8 text. Save it as UTF-8.") from error
    try:
        return kind.model_validate(_plain(root, name) if root else {})
    except ValidationError as error:
        problems = [(found["loc"], found["msg"]) for found in error.errors()]
        raise InvalidError(describe_problems(source, name, problems)) from error


def describe_problems(source: bytes, name: str, problems: list[tuple[Location, str]]) -> str:
    root = yaml.compose(source, yaml.CBaseLoader)
    return "\n".join(
        f"{name}, line {_line(root, location)}: {'.'.join(map(str, location)) or 'the file'}: "
        f"{message.removeprefix('Value error, ')}"
        for location, message in problems
    )


def _refuse_unbounded(source: bytes, name: str) -> None:
    depth = 0
    for event in yaml.parse(source, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise InvalidError(f"{name} is nested more than {MAX_DEPTH} deep.")
        if isinstance(event, yaml.AliasEvent):
            raise InvalidError(
                f"{name}: put text that starts with * in quotes; aliases are not read."
            )


def _plain(node: yaml.Node, name: str) -> Any:
    """Scalars stay text for pydantic to convert, so a client's "No" never becomes False."""
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, name) for item in node.value]
    if not isinstance(node, yaml.MappingNode):
        return node.value
    fields: dict[str, Any] = {}
    for key, value in node.value:
        if str(key.value) in fields:
            raise InvalidError(
                f"{name}, line {key.start_mark.line + 1}: {key.value} is given twice."
            )
        if getattr(value, "style", None) or value.value not in ("", "~", "null"):
            fields[str(key.value)] = _plain(value, name)
    return fields


def _line(node: yaml.Node | None, location: Location) -> int:
    line = 0
    for step in location:
        if isinstance(node, yaml.MappingNode):
            entries = [(key, value) for key, value in node.value if key.value == str(step)]
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            entries = [(item, item) for item in node.value[step : step + 1]]
        else:
            entries = []
        if entries:
            line, node = entries[0][0].start_mark.line, entries[0][1]
    return line + 1
