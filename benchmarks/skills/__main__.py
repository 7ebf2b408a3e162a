"""Compares skill taggers: python -m benchmarks.skills --help"""

import asyncio
import json
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Annotated, Literal

import typer

from benchmarks.skills.accuracy import exchange_of, on_annomi, on_written
from benchmarks.skills.timing import time_command, time_turns
from models.tagger.annomi import read_annomi
from voicesim.engines.cores import core_count
from voicesim.engines.fetch import ModelFolder
from voicesim.engines.preset import TaggerPreset, read_preset
from voicesim.errors import VoicesimError
from voicesim.settings import read_settings
from voicesim.skills.choose import open_tagger
from voicesim.skills.llm_tagger import Retrieval
from voicesim.skills.tagging import Tagger

ANNOMI = typer.Argument(help="The folder that holds AnnoMI's two CSV files.")
Pipeline = Annotated[str, typer.Option(help="The preset that names the tagger and the LLM.")]

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def accuracy(
    annomi: Annotated[Path | None, ANNOMI] = None,
    pipeline: Pipeline = "laptop",
    llm: Annotated[Retrieval | None, typer.Option(help="Use the LLM, with these examples.")] = None,
    part: Literal["validation", "test"] = "test",
    sample: Annotated[int | None, typer.Option(min=1, help="Only so many turns of a set.")] = None,
) -> None:
    """Score a tagger on the written turns and, if given, on AnnoMI's held-out videos."""

    async def measure() -> dict:
        async with _open(pipeline, llm) as tagger:
            results = {"tagger": tagger.version, "written": await on_written(tagger, part, sample)}
            if annomi:
                results["annomi"] = await on_annomi(tagger, annomi, part, sample)
            return results

    _print(asyncio.run(measure()))


@app.command()
def timing(annomi: Annotated[Path, ANNOMI], pipeline: Pipeline = "laptop") -> None:
    """Time single turns and `voicesim tag`, on AnnoMI's test videos. Needs a quiet machine."""
    examples = read_annomi(annomi, "test").values()
    exchanges = [exchange_of(example) for example in examples if example.counsellor]

    async def measure() -> dict:
        async with _open(pipeline, None) as tagger:
            return await time_turns(tagger, exchanges)

    _print({"one_turn": asyncio.run(measure()), "command": time_command(exchanges, pipeline)})


def _open(pipeline: str, llm: Retrieval | None) -> AbstractAsyncContextManager[Tagger]:
    preset = read_preset(pipeline)
    if llm:
        preset = preset.model_copy(update={"tagger": TaggerPreset(kind="llm", retrieval=llm)})
    return open_tagger(preset, ModelFolder(read_settings().models), core_count())


def _print(results: dict) -> None:
    rounded = json.loads(json.dumps(results), parse_float=lambda text: round(float(text), 3))
    typer.echo(json.dumps(rounded, indent=2))


if __name__ == "__main__":
    try:
        app()
    except VoicesimError as error:
        raise SystemExit(str(error)) from error
