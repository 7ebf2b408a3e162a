"""Turns PatientHub characters into cases."""

import json
import logging
import re
import unicodedata
from collections.abc import Collection
from itertools import count
from typing import Any

from pydantic import ValidationError

from voicesim.documents import text_of
from voicesim.errors import InvalidError
from voicesim.persona.files import shipped_ids
from voicesim.persona.importing.clientcast import ClientCast
from voicesim.persona.importing.consistent_mi import ConsistentMi
from voicesim.persona.importing.patient_psi import PatientPsi
from voicesim.persona.importing.record import Record
from voicesim.persona.importing.roleplay_doh import RoleplayDoh
from voicesim.persona.schema import Persona

MAX_RECORDS = 1000
MAX_PROBLEMS = 20
SHAPES: tuple[type[Record], ...] = (ClientCast, ConsistentMi, PatientPsi, RoleplayDoh)
# For records without a name. An id made from the topic would tell learners the diagnosis.
SPARE_NAMES = ("Sam", "Robin", "Jamie", "Casey", "Morgan", "Jordan", "Taylor", "Lee")

log = logging.getLogger(__name__)


def import_personas(source: bytes, name: str, taken: Collection[str] = ()) -> list[Persona]:
    """One case a record, or an error and none. No id is a shipped one, or one of `taken`."""
    used = {*taken, *shipped_ids()}
    personas, problems = [], []
    for index, fields in enumerate(_records(text_of(source, name), name)):
        place = f"{name}, record {index + 1}"
        try:
            draft = _shape_of(fields).model_validate(fields).draft()
            draft.person.setdefault("name", SPARE_NAMES[index % len(SPARE_NAMES)])
            personas.append(draft.finish(_free_id(draft.person["name"], used)))
        except InvalidError as error:
            problems.append(f"{place}: {error}")
        except ValidationError as error:
            problems += [
                f"{place}: {'.'.join(map(str, found['loc']))}: "
                + found["msg"].removeprefix("Value error, ")
                for found in error.errors()
            ]
        else:
            used.add(personas[-1].id)
            for warning in draft.warnings:
                log.warning("%s: %s", place, warning)
    if problems:
        raise InvalidError("\n".join([*problems[:MAX_PROBLEMS], "Nothing was imported."]))
    return personas


def _records(text: str, name: str) -> list[Any]:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for key, value in pairs:
            if key in fields:
                raise InvalidError(f"{name}: '{key}' is given twice in one object.")
            fields[key] = value
        return fields

    try:
        content = json.loads(text, object_pairs_hook=without_repeats, strict=False)
        # JSON can escape half a character, which no file could then hold.
        json.dumps(content, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise InvalidError(
            f"{name}, line {error.lineno}: not valid JSON: {error.msg}. "
            "Give one record, or an array of them."
        ) from error
    except RecursionError as error:
        raise InvalidError(f"{name} is nested too deeply to be a PatientHub file.") from error
    except ValueError as error:
        raise InvalidError(f"{name} holds a broken character or an endless number.") from error
    records = content if isinstance(content, list) else [content]
    if not 1 <= len(records) <= MAX_RECORDS:
        raise InvalidError(f"{name} has {len(records):,} records. Give 1 to {MAX_RECORDS:,}.")
    return records


def _shape_of(fields: Any) -> type[Record]:
    for shape in SHAPES:
        if isinstance(fields, dict) and fields.keys() & shape.MARKS:
            return shape
    marks = ", ".join(f"'{shape.MARKS[0]}' ({shape.TITLE})" for shape in SHAPES)
    raise InvalidError(f"not a PatientHub character. Expected an object with one of {marks}.")


def _free_id(name: str, used: Collection[str]) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall(r"[a-z0-9]+", plain))[:50] or "client"
    return next(id for n in count(1) if (id := stem if n == 1 else f"{stem}-{n}") not in used)
