"""What is ready for use: the shipped files, and the latest version of each published item."""

from typing import Any, TypeVar

from sqlalchemy import select

from voicesim.documents import Document
from voicesim.persona.schema import Note, Persona
from voicesim.scoring.rubric import Rubric, shipped_rubrics
from voicesim.store.database import Db
from voicesim.store.tables.library import Kind, LibraryItem, LibraryVersion

D = TypeVar("D", bound=Document)

# Versions never change, so each item's latest is parsed once. Ids are random, so never reused.
_latest: dict[str, tuple[int, Any]] = {}


def playable_cases(db: Db, shipped: dict[str, Persona]) -> dict[str, Persona]:
    return shipped | _published(db, "case", Persona)


def available_rubrics(db: Db) -> dict[str, Rubric]:
    return shipped_rubrics() | _published(db, "rubric", Rubric)


def available_notes(db: Db) -> dict[str, Note]:
    return _published(db, "note", Note)


def _published(db: Db, kind: Kind, model: type[D]) -> dict[str, D]:
    current = select(LibraryItem.id, LibraryItem.version).filter_by(kind=kind, retired=False)
    found: dict[str, D] = {}
    for id, number in db.execute(current.where(LibraryItem.version > 0).order_by("title")).all():
        parsed = _latest.get(id)
        if parsed is None or parsed[0] != number:
            document = db.get_one(LibraryVersion, (id, number)).document
            parsed = _latest[id] = number, model.model_validate(document)
        found[id] = parsed[1]
    return found
