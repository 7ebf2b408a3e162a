"""Drafts the migration for changed tables: `python -m voicesim.store.new_migration TITLE`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic import command

from voicesim.store.database import Database, migration_config

if __name__ == "__main__":
    with TemporaryDirectory() as folder, Database(Path(folder)).engine.begin() as connection:
        number = len(list(Path(__file__).parent.glob("migrations/versions/*.py"))) + 1
        command.revision(
            migration_config(connection), sys.argv[1], autogenerate=True, rev_id=f"{number:04}"
        )
