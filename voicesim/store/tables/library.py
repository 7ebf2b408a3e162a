"""The institution's own cases, rubrics and knowledge notes."""

from datetime import datetime
from typing import Any, Literal

from sqlalchemy import JSON, ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from voicesim.store.columns import Base, now

Kind = Literal["case", "rubric", "note"]


class LibraryItem(Base):
    """`revision` counts saves of the draft, and `version` publications: 0 until the first."""

    __tablename__ = "library_items"

    id: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[Kind] = mapped_column(String)
    title: Mapped[str]
    summary: Mapped[str]
    draft: Mapped[dict[str, Any]] = mapped_column(JSON)
    revision: Mapped[int] = mapped_column(default=1)
    version: Mapped[int] = mapped_column(default=0)
    published_revision: Mapped[int] = mapped_column(default=0)
    retired: Mapped[bool] = mapped_column(default=False)
    editor_name: Mapped[str]
    edited_at: Mapped[datetime] = mapped_column(default=now)


class LibraryVersion(Base):
    """Never changed once written."""

    __tablename__ = "library_versions"

    item_id: Mapped[str] = mapped_column(ForeignKey("library_items.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    document: Mapped[dict[str, Any]] = mapped_column(JSON)
    publisher_name: Mapped[str]
    published_at: Mapped[datetime] = mapped_column(default=now)
