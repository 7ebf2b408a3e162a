"""The command line. Each module here has a `register`, and imports what it needs only when run."""

import importlib
import logging
import pkgutil
import sys

import typer

from voicesim.errors import VoicesimError

app = typer.Typer(
    help="Simulated clients for counselling practice.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for found in pkgutil.iter_modules(__path__):
    if register := getattr(importlib.import_module(f"{__name__}.{found.name}"), "register", None):
        register(app)


def main() -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("voicesim").setLevel(logging.INFO)
    try:
        app()
    except VoicesimError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}." if error.filename else str(error))
