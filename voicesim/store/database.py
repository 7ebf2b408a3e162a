"""Opens the database and brings its tables up to date."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DatabaseError
from sqlalchemy.orm import Session as Db
from sqlalchemy.orm import sessionmaker

from voicesim.errors import InvalidError

__all__ = ["Database", "Db", "migration_config"]

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    def __init__(self, data: Path) -> None:
        path = data / "voicesim.db"
        # Errors go to the log, and their parameters would be what a learner said.
        self.engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
        event.listen(self.engine, "connect", _configure_sqlite)
        self.begin = sessionmaker(self.engine, expire_on_commit=False).begin
        try:
            data.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
            with FileLock(data / "migration.lock"), self.engine.begin() as connection:
                command.upgrade(migration_config(connection), "head")
        except CommandError as error:
            raise InvalidError(f"{path} was written by a newer voicesim. Upgrade.") from error
        except (OSError, DatabaseError) as error:
            raise InvalidError(f"VOICESIM_DATA: cannot open {path}: {error}") from error

    async def run(
        self, work: Callable[Concatenate[Db, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """One transaction, off the event loop."""

        def transact() -> T:
            with self.begin() as db:
                return work(db, *args, **kwargs)

        return await asyncio.to_thread(transact)

    def close(self) -> None:
        self.engine.dispose()


def migration_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "voicesim.store:migrations")
    return config


def _configure_sqlite(connection: Any, _: Any) -> None:
    for pragma in (
        "busy_timeout=10000",
        "journal_mode=WAL",
        "foreign_keys=ON",
        "mmap_size=1000000000",
    ):
        connection.execute(f"PRAGMA {pragma}")
