"""Reads the YAML that people write, naming each problem by line and field."""

import codecs
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from voicesim.errors import InvalidError

MAX_BYTES = 1_000_000
MAX_DEPTH = 20

Location = tuple[str | int, ...]

_ADVICE = {
    "missing": "is required.",
    "extra_forbidden": "is not a field here. Check its spelling and indentation.",
    "tuple_type": "should be a list, with '- ' before each item.",
    "model_type": "should be a set of fields, each written 'name: value'.",
}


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


def text_of(source: bytes, name: str) -> str:
    """UTF-8, or UTF-16 with a byte-order mark, as Notepad and PowerShell save it."""
    if len(source) > MAX_BYTES:
        raise InvalidError(f"{name} is over the limit of {MAX_BYTES:,} bytes.")
    wide = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = source.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = source.count(b"\n", 0, error.start) + 1
        raise InvalidError(f"{name}, line {line}: not UTF-8 text. Save it as UTF-8.") from error
    if "\0" in text:
        raise InvalidError(f"{name} is not UTF-8 text. Save it as UTF-8.")
    return text


def parse_document(kind: type[D], source: bytes, name: str) -> D:
    text = text_of(source, name)
    try:
        _refuse_unbounded(text, name)
        root = yaml.compose(text, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InvalidError(f"{name}, line {line}: not valid YAML: {error.problem}.") from error
    except yaml.YAMLError as error:
        raise InvalidError(f"{name} holds a control character. Save it as plain text.") from error
    try:
        return kind.model_validate(_plain(root, name) if root else {})
    except ValidationError as error:
        raise InvalidError(describe_problems(source, name, problems_of(error))) from error


def problems_of(error: ValidationError) -> list[tuple[Location, str]]:
    """Pydantic's findings, reworded where its own message would not help an author."""
    found = error.errors()
    # A list with a bad item is also reported as too short, which only misleads.
    parents = {problem["loc"][:at] for problem in found for at in range(len(problem["loc"]))}
    problems = []
    for problem in found:
        message = _ADVICE.get(problem["type"], problem["msg"])
        if problem["type"] == "string_type" and isinstance(problem["input"], dict):
            message = "should be text. Put it in quotes if it holds a colon."
        if problem["type"] != "too_short" or problem["loc"] not in parents:
            problems.append((problem["loc"], message))
    return problems


def describe_problems(source: bytes, name: str, problems: list[tuple[Location, str]]) -> str:
    root = yaml.compose(source, yaml.CBaseLoader)
    return "\n".join(
        f"{name}, line {_line(root, location)}: {'.'.join(map(str, location)) or 'the file'}: "
        f"{message.removeprefix('Value error, ')}"
        for location, message in problems
    )


def _refuse_unbounded(text: str, name: str) -> None:
    depth = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise InvalidError(f"{name} is nested more than {MAX_DEPTH} deep.")
        if isinstance(event, yaml.AliasEvent):
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise InvalidError(
                f"{name}, line {line}: aliases are not read. Put text that starts with * in quotes."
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
