"""Cases as YAML files."""

from contextlib import suppress
from pathlib import Path

import yaml

from voicesim.documents import describe_problems, parse_document, read_source
from voicesim.errors import InvalidError, NotFoundError
from voicesim.persona.checks import find_errors, find_warnings
from voicesim.persona.schema import Persona
from voicesim.shipped import SHIPPED

SUFFIXES = (".yaml", ".yml")


def parse_persona(source: bytes, name: str) -> Persona:
    persona = parse_document(Persona, source, name)
    if errors := find_errors(persona):
        raise InvalidError(describe_problems(source, name, errors))
    return persona


def read_persona(path: Path) -> Persona:
    return parse_persona(read_source(path), str(path))


def check_file(path: Path) -> tuple[list[str], list[str]]:
    """Errors and warnings, each naming its line and field."""
    try:
        source = read_source(path)
        persona = parse_document(Persona, source, str(path))
    except InvalidError as error:
        return str(error).splitlines(), []
    errors, warnings = (
        describe_problems(source, str(path), find(persona)).splitlines()
        for find in (find_errors, find_warnings)
    )
    return errors, warnings


def write_persona(persona: Persona) -> str:
    fields = persona.model_dump(mode="json", exclude_defaults=True)
    return yaml.dump(
        fields, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=100
    )


def read_personas(data: Path) -> dict[str, Persona]:
    """The shipped cases, and those in the data folder's `personas`, which win on the same id."""
    personas: dict[str, Persona] = {}
    for folder in (SHIPPED / "personas", data / "personas"):
        paths: dict[str, Path] = {}
        for path in _files_in(folder):
            persona = read_persona(path)
            if paths.setdefault(persona.id, path) != path:
                raise InvalidError(f"{path}: id: '{persona.id}' is also in {paths[persona.id]}.")
            personas[persona.id] = persona
    return personas


def shipped_ids() -> set[str]:
    return {path.stem for path in _files_in(SHIPPED / "personas")}


def ids_in(folder: Path) -> set[str]:
    """What a new case in this folder must not be called: its ids, and its files' names."""
    ids = set()
    for path in _files_in(folder):
        ids.add(path.stem.lower())
        with suppress(InvalidError):
            ids.add(read_persona(path).id)
    return ids


def pick_persona(personas: dict[str, Persona], id: str) -> Persona:
    if id not in personas:
        raise NotFoundError(f"persona: there is no '{id}'. Choose from: {', '.join(personas)}.")
    return personas[id]


def find_persona(id_or_file: str, data: Path) -> Persona:
    if Path(id_or_file).suffix.lower() in SUFFIXES:
        return read_persona(Path(id_or_file))
    return pick_persona(read_personas(data), id_or_file)


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in SUFFIXES)
