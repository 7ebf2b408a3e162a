"""Drafts from files, and to them."""

import yaml

from voicesim.documents import parse_document
from voicesim.errors import InvalidError
from voicesim.persona.files import parse_persona
from voicesim.persona.importing import import_personas
from voicesim.store.tables.library import Kind
from voicesim.teaching.draft_review import MODELS, Draft, document_fields, review_draft
from voicesim.teaching.drafts import draft_of

MAX_RECORDS = 200


def read_drafts(kind: Kind, source: bytes, name: str) -> list[Draft]:
    if kind != "case":
        return [draft_of(parse_document(MODELS[kind], source, name))]
    if not name.lower().endswith(".json"):
        return [draft_of(parse_persona(source, name))]
    personas = import_personas(source, name)
    if len(personas) > MAX_RECORDS:
        raise InvalidError(f"{name} has {len(personas)} cases. Import {MAX_RECORDS} at a time.")
    return [draft_of(persona) for persona in personas]


def write_draft(kind: Kind, id: str, draft: Draft) -> str:
    """An unfinished draft is written as it stands."""
    document = review_draft(kind, id, draft).document
    fields = draft_of(document) if document else document_fields(kind, id, draft)
    return yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=100)
