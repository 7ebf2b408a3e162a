"""The library as its authors see it. These views hold a case's secrets."""

from datetime import datetime
from typing import Self

from voicesim.api.views import View
from voicesim.documents import Document
from voicesim.store.tables.library import Kind, LibraryItem
from voicesim.teaching.draft_review import Draft, DraftProblem, review_draft
from voicesim.teaching.drafts import draft_of, headings


class LibraryEntry(View):
    """A shipped entry can be read, tried and copied, but not changed."""

    id: str
    kind: Kind
    title: str
    summary: str
    shipped: bool = False
    revision: int = 0
    version: int = 0
    published_revision: int = 0
    retired: bool = False
    editor_name: str = ""
    edited_at: datetime | None = None

    @classmethod
    def of(cls, item: LibraryItem) -> "LibraryEntry":
        return LibraryEntry.model_validate(item, from_attributes=True)

    @classmethod
    def of_shipped(cls, kind: Kind, id: str, document: Document) -> "LibraryEntry":
        return LibraryEntry(id=id, kind=kind, shipped=True, **headings(kind, draft_of(document)))


class LibraryDraft(LibraryEntry):
    draft: Draft
    errors: list[DraftProblem]
    warnings: list[DraftProblem]
    prompt: str
    """The prompt that a case's fields assemble into."""

    @classmethod
    def reviewed(cls, entry: LibraryEntry, draft: Draft) -> Self:
        review = review_draft(entry.kind, entry.id, draft)
        found = {"errors": review.errors, "warnings": review.warnings, "prompt": review.prompt}
        return cls.model_validate({**dict(entry), **found, "draft": draft})

    @classmethod
    def of_item(cls, item: LibraryItem) -> Self:
        return cls.reviewed(LibraryEntry.of(item), item.draft)


class LibraryVersionView(View):
    number: int
    publisher_name: str
    published_at: datetime
