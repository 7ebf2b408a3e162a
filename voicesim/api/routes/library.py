"""The institution's cases, rubrics and knowledge notes: drafts, versions and files."""

import asyncio
import re
from collections.abc import Mapping
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import Field

from voicesim.api.context import App, Services, Teacher
from voicesim.api.library_views import LibraryDraft, LibraryEntry, LibraryVersionView
from voicesim.documents import Document
from voicesim.errors import ConflictError
from voicesim.persona.schema import Note
from voicesim.scoring.rubric import shipped_rubrics
from voicesim.store.tables.library import Kind, LibraryItem
from voicesim.teaching import draft_files, drafts
from voicesim.teaching.draft_review import Draft
from voicesim.teaching.forms import FormField, form_of
from voicesim.teaching.library import available_notes
from voicesim.teaching.sketch import starter_case

router = APIRouter(tags=["library"])

MAX_REVISION = 2**31 - 2


class NewDraft(Document):
    draft: Draft | None = Field(None, description="Left out, it starts blank.")


class SeenRevision(Document):
    revision: int = Field(ge=1, le=MAX_REVISION, description="Refused unless it is the latest.")


class DraftEdit(SeenRevision):
    draft: Draft


def _shipped(app: Services, kind: Kind) -> Mapping[str, Document]:
    return app.personas if kind == "case" else shipped_rubrics() if kind == "rubric" else {}


async def _own(kind: Kind, item_id: str, _: Teacher, app: App) -> LibraryItem:
    if item_id in _shipped(app, kind):
        raise ConflictError(f"This {kind} comes from a file on the server. Edit a copy of it.")
    return await app.database.run(drafts.find_item, kind, item_id)


async def open_draft(kind: Kind, item_id: str, _: Teacher, app: App) -> LibraryDraft:
    if document := _shipped(app, kind).get(item_id):
        entry = LibraryEntry.of_shipped(kind, item_id, document)
        return await asyncio.to_thread(LibraryDraft.reviewed, entry, drafts.draft_of(document))
    item = await app.database.run(drafts.find_item, kind, item_id)
    return await asyncio.to_thread(LibraryDraft.of_item, item)


OwnItem = Annotated[LibraryItem, Depends(_own)]
OpenedDraft = Annotated[LibraryDraft, Depends(open_draft)]


@router.get("/library-forms/{kind}")
def read_form(kind: Kind, _: Teacher, app: App) -> tuple[FormField, ...]:
    return form_of(kind, app.sessions.engines.preset.voices)


@router.get("/knowledge-notes")
async def list_published_notes(_: Teacher, app: App) -> list[Note]:
    return list((await app.database.run(available_notes)).values())


@router.get("/library/{kind}")
async def list_library(kind: Kind, _: Teacher, app: App) -> list[LibraryEntry]:
    own = map(LibraryEntry.of, await app.database.run(drafts.items_of, kind))
    return [*own, *(LibraryEntry.of_shipped(kind, *x) for x in _shipped(app, kind).items())]


@router.post("/library/{kind}")
async def create_draft(kind: Kind, new: NewDraft, user: Teacher, app: App) -> LibraryEntry:
    draft = new.draft or (starter_case() if kind == "case" else {})
    [item] = await app.database.run(drafts.create_items, user, kind, [draft])
    return LibraryEntry.of(item)


@router.post("/library/{kind}/import")
async def import_drafts(
    kind: Kind, name: Annotated[str, Query(max_length=255)], file: Request, user: Teacher, app: App
) -> list[LibraryEntry]:
    """The body is the file, and `name` its name. Each record in it becomes a new draft."""
    found = await asyncio.to_thread(draft_files.read_drafts, kind, await file.body(), name)
    items = await app.database.run(drafts.create_items, user, kind, found)
    return [LibraryEntry.of(item) for item in items]


@router.get("/library/{kind}/{item_id}")
async def read_draft(item: OpenedDraft) -> LibraryDraft:
    return item


@router.put("/library/{kind}/{item_id}")
async def save_draft(edit: DraftEdit, item: OwnItem, user: Teacher, app: App) -> LibraryDraft:
    """An incomplete draft is saved too. The answer says what it lacks."""
    saved = await app.database.run(drafts.save_draft, user, item, edit.revision, edit.draft)
    return await asyncio.to_thread(LibraryDraft.of_item, saved)


@router.post("/library/{kind}/{item_id}/publish")
async def publish_draft(seen: SeenRevision, item: OwnItem, user: Teacher, app: App) -> LibraryEntry:
    return LibraryEntry.of(await app.database.run(drafts.publish, user, item, seen.revision))


@router.post("/library/{kind}/{item_id}/remove", status_code=204)
async def remove_item(seen: SeenRevision, item: OwnItem, app: App) -> None:
    """Deletes a draft that was never published. Anything else is retired until published again."""
    await app.database.run(drafts.remove, item, seen.revision)


@router.get("/library/{kind}/{item_id}/versions")
async def list_versions(item: OwnItem, app: App) -> list[LibraryVersionView]:
    versions = await app.database.run(drafts.versions_of, item)
    return [LibraryVersionView.model_validate(v, from_attributes=True) for v in versions]


@router.get("/library/{kind}/{item_id}/versions/{number}")
async def read_version(number: int, item: OwnItem, app: App) -> Draft:
    return (await app.database.run(drafts.find_version, item, number)).document


@router.get("/library/{kind}/{item_id}/file", response_class=Response)
def export_draft(item: OpenedDraft) -> Response:
    name = "-".join(re.findall("[a-z0-9]+", item.title.lower())) or item.kind
    return Response(
        draft_files.write_draft(item.kind, item.id, item.draft),
        media_type="application/yaml",
        headers={"Content-Disposition": f'attachment; filename="{name}.yaml"'},
    )
