"""Saving and publishing the library's items. Every teacher may edit every item."""

import json
import secrets
from typing import Any

from sqlalchemy import select, update
from sqlalchemy.orm import defer

from voicesim.documents import MAX_BYTES, MAX_DEPTH, Document
from voicesim.errors import ConflictError, InvalidError, NotFoundError
from voicesim.store.columns import now
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.library import Kind, LibraryItem, LibraryVersion
from voicesim.teaching.draft_review import Draft, review_draft

MAX_TITLE_CHARS = 200

# Where a draft has its title, and the line that a list shows under it.
HEADINGS: dict[Kind, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "case": (("person", "name"), ("condition", "name")),
    "rubric": (("title",), ("description",)),
    "note": (("title",), ("text",)),
}


def draft_of(document: Document) -> Draft:
    return document.model_dump(mode="json", exclude_defaults=True)


def headings(kind: Kind, draft: Draft) -> dict[str, str]:
    title, summary = (_text_at(draft, path)[:MAX_TITLE_CHARS] for path in HEADINGS[kind])
    return {"title": title or f"Untitled {kind}", "summary": summary}


def items_of(db: Db, kind: Kind) -> list[LibraryItem]:
    items = select(LibraryItem).filter_by(kind=kind).options(defer(LibraryItem.draft))
    return list(db.scalars(items.order_by(LibraryItem.edited_at.desc())))


def find_item(db: Db, kind: Kind, id: str) -> LibraryItem:
    item = db.get(LibraryItem, id)
    if item is None or item.kind != kind:
        raise NotFoundError(f"The library has no such {kind}.")
    return item


def create_items(db: Db, editor: User, kind: Kind, drafts: list[Draft]) -> list[LibraryItem]:
    # Learners see a case's id, so it says nothing about the case.
    items = [
        LibraryItem(id=f"{kind}-{secrets.token_hex(6)}", kind=kind, **_edit(editor, kind, draft))
        for draft in drafts
    ]
    db.add_all(items)
    return items


def save_draft(db: Db, editor: User, item: LibraryItem, revision: int, draft: Draft) -> LibraryItem:
    """`revision` is the one that the editor started from."""
    return _change(db, item, revision, revision=revision + 1, **_edit(editor, item.kind, draft))


def publish(db: Db, publisher: User, item: LibraryItem, revision: int) -> LibraryItem:
    """Publishes exactly the revision that the publisher was looking at."""
    item = _change(db, item, revision, retired=False)
    review = review_draft(item.kind, item.id, item.draft)
    if review.document is None:
        first = review.errors[0]
        field = ".".join(map(str, first.path)) or item.kind
        raise InvalidError(f"This is not ready to publish. {field}: {first.message}")
    # With its defaults written out, so that no later release changes what a version means.
    document = review.document.model_dump(mode="json")
    if not item.version or document != find_version(db, item, item.version).document:
        item.version += 1
        version = LibraryVersion(item_id=item.id, number=item.version, document=document)
        version.publisher_name = publisher.name
        db.add(version)
    item.published_revision = revision
    return item


def remove(db: Db, item: LibraryItem, revision: int) -> None:
    """What was ever published is only retired, since tasks and sessions may name it."""
    item = _change(db, item, revision, retired=True)
    if not item.version:
        db.delete(item)


def versions_of(db: Db, item: LibraryItem) -> list[LibraryVersion]:
    versions = select(LibraryVersion).filter_by(item_id=item.id)
    newest = versions.options(defer(LibraryVersion.document)).order_by(LibraryVersion.number.desc())
    return list(db.scalars(newest))


def find_version(db: Db, item: LibraryItem, number: int) -> LibraryVersion:
    if not 0 < number <= item.version:
        raise NotFoundError("There is no such version.")
    return db.get_one(LibraryVersion, (item.id, number))


def _change(db: Db, item: LibraryItem, seen: int, /, **fields: Any) -> LibraryItem:
    """One statement checks and writes, so of two editors at the same moment only one wins."""
    unchanged = update(LibraryItem).filter_by(id=item.id, revision=seen)
    changed: LibraryItem | None = db.scalar(unchanged.values(fields).returning(LibraryItem))
    if changed is None:
        editor = find_item(db, item.kind, item.id).editor_name
        raise ConflictError(f"{editor} has changed this since you opened it. Reload to see how.")
    return changed


def _edit(editor: User, kind: Kind, draft: Draft) -> dict[str, Any]:
    _check_size(draft)
    edited = {"draft": draft, "editor_name": editor.name, "edited_at": now()}
    return edited | headings(kind, draft)


def _check_size(draft: Draft) -> None:
    level: list[Any] = [draft]
    for _ in range(MAX_DEPTH):
        lists = (part.values() if isinstance(part, dict) else part for part in level)
        level = [part for parts in lists for part in parts if isinstance(part, dict | list)]
    if level:
        raise InvalidError(f"draft: nested more than {MAX_DEPTH} deep.")
    try:
        size = len(json.dumps(draft, ensure_ascii=False, allow_nan=False).encode())
    except ValueError as error:
        raise InvalidError("draft: holds a broken character, or a number like NaN.") from error
    if size > MAX_BYTES:
        raise InvalidError(f"draft: over the limit of {MAX_BYTES:,} bytes.")


def _text_at(value: Any, path: tuple[str, ...]) -> str:
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return value.strip() if isinstance(value, str) else ""
