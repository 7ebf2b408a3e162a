"""Alembic's entry point. `Database` passes in the connection."""

from typing import Any, Literal

from alembic import context
from sqlalchemy import TypeDecorator

import voicesim.store.tables  # noqa: F401
from voicesim.store.columns import Base


def _plain_type(kind: str, item: Any, _: Any) -> str | Literal[False]:
    """A migration names the underlying type, so that it never depends on today's classes."""
    if kind == "type" and isinstance(item, TypeDecorator):
        return f"sa.{type(item.impl_instance).__name__}()"
    return False


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Base.metadata,
    render_as_batch=True,
    render_item=_plain_type,
)
with context.begin_transaction():
    context.run_migrations()
