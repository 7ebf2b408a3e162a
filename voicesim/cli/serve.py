"""Running the server, and getting into it."""

import sys
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from voicesim.cli.options import Pipeline

if TYPE_CHECKING:
    from voicesim.store.tables.accounts import TokenKind

models = typer.Typer(help="The models that run on this machine.", no_args_is_help=True)

Host = Annotated[str, typer.Option(help="The default is reachable from this machine only.")]
Port = Annotated[int, typer.Option(min=0, max=65535)]


def register(app: typer.Typer) -> None:
    for command in (serve, token, link):
        app.command()(command)
    app.add_typer(models, name="models")


def serve(host: Host = "127.0.0.1", port: Port = 8000, pipeline: Pipeline = None) -> None:
    """Fetch what is missing, then serve."""
    import asyncio

    from voicesim.api import server
    from voicesim.settings import read_settings

    with server.bind(host, port) as bound:
        fetch(pipeline)
        print("Loading the models...", file=sys.stderr)
        port = bound.getsockname()[1]
        asyncio.run(server.serve(read_settings(pipeline), bound, lambda: link(host, port)))


def link(host: Host = "127.0.0.1", port: Port = 8000) -> None:
    """Print a link that signs the first administrator in, once."""
    name = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    print(f"Sign in: http://{name}:{port}/signin#{_administrator_token('link')}", flush=True)


def token() -> None:
    """Print an API token for the first administrator."""
    print(_administrator_token("api"))


@models.command()
def fetch(pipeline: Pipeline = None) -> None:
    """Fetch and convert the models. Afterwards nothing needs a network."""
    from voicesim.engines.fetch import ModelFolder
    from voicesim.engines.preset import read_preset
    from voicesim.settings import read_settings

    settings = read_settings(pipeline)
    ModelFolder(settings.models).fetch_all(read_preset(settings.pipeline))


def _administrator_token(kind: "TokenKind") -> str:
    from voicesim.settings import read_settings
    from voicesim.store.database import Database
    from voicesim.teaching.accounts import first_administrator, issue_token

    with closing(Database(read_settings().data)) as database, database.begin() as db:
        return issue_token(db, first_administrator(db), kind)
