"""voicesim tag"""

import asyncio
import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import BaseModel

from voicesim.skills.json_lines import read_json_lines
from voicesim.skills.tagging import Exchange, Tagging

# Results appear as they are ready, and the threads seldom wait for a batch's last turn.
BATCH_TURNS = 128


class Line(BaseModel):
    client: str | None
    counsellor: str | None


def register(app: typer.Typer) -> None:
    app.command()(tag)


def tag(
    file: Annotated[Path, typer.Argument(help='JSON Lines of {"client", "counsellor"}.')],
    pipeline: Annotated[str | None, typer.Option(help="A preset's name, or a YAML file.")] = None,
) -> None:
    """Print the skills and missteps of each counsellor's turn, one JSON object a line."""
    lines = read_json_lines(Line, file)
    exchanges = [Exchange(line.client or "", line.counsellor or "") for line in lines]
    asyncio.run(_print_taggings(exchanges, pipeline))


async def _print_taggings(exchanges: list[Exchange], pipeline: str | None) -> None:
    from voicesim.engines.cores import core_count
    from voicesim.engines.fetch import ModelFolder
    from voicesim.engines.preset import read_preset
    from voicesim.settings import read_settings
    from voicesim.skills.choose import open_tagger

    settings = read_settings(pipeline)
    preset, models = read_preset(settings.pipeline), ModelFolder(settings.models)
    async with open_tagger(preset, models, core_count()) as tagger:
        for start in range(0, len(exchanges), BATCH_TURNS):
            taggings = await tagger.tag(exchanges[start : start + BATCH_TURNS])
            typer.echo("\n".join(json.dumps(_record(tagging)) for tagging in taggings))


def _record(tagging: Tagging) -> dict[str, Any]:
    return {
        "skills": tagging.skills,
        "missteps": tagging.missteps,
        "behaviour": tagging.behaviour,
        "behaviour_confidence": round(tagging.behaviour_confidence, 2),
        "client_talk": tagging.client_talk,
        "client_talk_confidence": round(tagging.client_talk_confidence, 2),
        "tags": [asdict(each) | {"confidence": round(each.confidence, 2)} for each in tagging.tags],
    }
