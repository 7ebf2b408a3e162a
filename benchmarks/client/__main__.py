"""How the client behaves under good and bad counselling: python -m benchmarks.client --help"""

import asyncio
import json
from collections.abc import Collection
from itertools import product
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.client import blind
from benchmarks.client.counsellors import COUNSELLORS
from benchmarks.client.measures import measure
from benchmarks.client.runs import Kind, engines_for, play, read_runs
from voicesim.engines.embedder import Embedder
from voicesim.engines.fetch import EMBEDDER, ModelFolder
from voicesim.engines.preset import read_preset
from voicesim.errors import InvalidError, VoicesimError
from voicesim.persona.files import read_personas
from voicesim.settings import read_settings

Folder = Annotated[Path, typer.Argument(help="Holds one transcript a session.")]
Names = Annotated[str, typer.Option(help="Separated by commas. Default: all.")]
CLIENT = typer.Option(
    help="directed: the product. verbatim: an actor that says its cue, to measure the director "
    "alone. profile: the same LLM, untuned, with only the whole case as its prompt."
)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def run(
    folder: Folder,
    client: Annotated[Kind, CLIENT] = "directed",
    personas: Names = "",
    counsellors: Annotated[str, typer.Option(help=f"Some of {','.join(COUNSELLORS)}.")] = "",
    turns: Annotated[int, typer.Option(min=1)] = 40,
    seeds: Annotated[int, typer.Option(min=1, help="Sessions for each pair.")] = 1,
    pipeline: str = "laptop",
) -> None:
    """Play the sessions that the folder lacks, saving each turn as it ends."""
    settings = read_settings(pipeline)
    cases, preset = read_personas(settings.data), read_preset(settings.pipeline)
    sessions = product(_pick(personas, cases), _pick(counsellors, COUNSELLORS), range(seeds))
    folder.mkdir(parents=True, exist_ok=True)

    async def play_all() -> None:
        async with engines_for(client, preset, ModelFolder(settings.models)) as engines:
            for id, counsellor, seed in sessions:
                await play(engines, client, counsellor, cases[id], seed, turns, folder)

    asyncio.run(play_all())


@app.command()
def report(folder: Folder) -> None:
    """Print stages, retreats, leaks, lengths, repeats and foreign words, for each client."""
    settings, runs = read_settings(), read_runs(folder)
    cases = read_personas(settings.data)
    embedder = Embedder(ModelFolder(settings.models).fetch(EMBEDDER))
    results = {
        client: measure([run for run in runs if run.client == client], cases, embedder)
        for client in sorted({run.client for run in runs})
    }
    typer.echo(json.dumps(results, indent=1))


@app.command()
def sheet(
    folder: Folder,
    replies: Annotated[int, typer.Option(min=1, help="For each client.")] = 200,
    counsellors: Names = "skilled,mi,poor,judging",
) -> None:
    """Write sheet.md for a judge, and key.json for `tally`."""
    chosen = _pick(counsellors, COUNSELLORS)
    runs = [run for run in read_runs(folder) if run.counsellor in chosen]
    blind.write_sheet(runs, read_personas(read_settings().data), replies, folder)


@app.command()
def tally(folder: Folder, verdicts: list[Path]) -> None:
    """Count a judge's verdicts, given as JSON Lines, for each client."""
    typer.echo(json.dumps(blind.tally(folder, verdicts), indent=1))


def _pick(names: str, known: Collection[str]) -> list[str]:
    picked = names.split(",") if names else list(known)
    if unknown := [name for name in picked if name not in known]:
        raise InvalidError(f"There is no '{unknown[0]}'. Choose from: {', '.join(known)}.")
    return picked


if __name__ == "__main__":
    try:
        app()
    except VoicesimError as error:
        raise SystemExit(str(error)) from error
