"""voicesim score"""

import asyncio
import json
from contextlib import AsyncExitStack, aclosing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from pydantic import BaseModel

from voicesim.cli.options import Pipeline
from voicesim.errors import InvalidError
from voicesim.skills.json_lines import read_json_lines

if TYPE_CHECKING:
    from voicesim.scoring.feedback import WrittenFeedback
    from voicesim.scoring.scorecard import Scorecard

MAX_TURNS = 20_000


class Said(BaseModel):
    speaker: Literal["learner", "client"]
    text: str


def register(app: typer.Typer) -> None:
    app.command()(score)


def score(
    files: Annotated[list[Path], typer.Argument(help='JSON Lines of {"speaker", "text"}.')],
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a file.")] = False,
    rubric: Annotated[str, typer.Option(help="A shipped rubric's id, or a YAML file.")] = "mi",
    pipeline: Pipeline = None,
) -> None:
    """Score transcripts on a rubric, with the turns behind each point."""
    transcripts = [(path, read_json_lines(Said, path)) for path in files]
    for path, turns in transcripts:
        if len(turns) > MAX_TURNS:
            raise InvalidError(f"{path} is over the limit of {MAX_TURNS:,} turns. Split it.")
    asyncio.run(_print_scores(transcripts, rubric, pipeline, as_json))


async def _print_scores(
    transcripts: list[tuple[Path, list[Said]]], name: str, pipeline: str | None, as_json: bool
) -> None:
    from voicesim.engines.cores import core_count
    from voicesim.engines.fetch import ModelFolder
    from voicesim.engines.llm import ChatLlm
    from voicesim.engines.preset import read_preset
    from voicesim.scoring import engine
    from voicesim.scoring.feedback import write_feedback
    from voicesim.scoring.llm_notes import judge
    from voicesim.scoring.responses import read_responses
    from voicesim.scoring.rubric import find_rubric
    from voicesim.scoring.transcript import tag_transcript
    from voicesim.settings import read_settings
    from voicesim.skills.choose import open_tagger

    rubric, settings = find_rubric(name), read_settings(pipeline)
    preset, models = read_preset(settings.pipeline), ModelFolder(settings.models)
    async with AsyncExitStack() as stack:
        tagger = await stack.enter_async_context(open_tagger(preset, models, core_count()))
        if rubric.questions:
            llm = await stack.enter_async_context(aclosing(ChatLlm(preset.llm, models)))
        for path, turns in transcripts:
            transcript = await tag_transcript([(t.speaker, t.text) for t in turns], tagger)
            judgements = {
                question: judgement
                for question in rubric.questions
                if (judgement := await judge(llm, question, read_responses(transcript)))
            }
            card = engine.score(transcript, rubric, judgements)
            feedback = write_feedback(transcript, card)
            more = {"feedback": asdict(feedback), "tagger_version": tagger.version}
            record = {"file": str(path), **asdict(card), **more}
            typer.echo(json.dumps(record) if as_json else _summary(path, card, feedback))


def _summary(path: Path, card: "Scorecard", feedback: "WrittenFeedback") -> str:
    if card.total is None:
        return f"{path}: {card.unscored}"
    lines = [f"{path}: {card.total:.0f} of 100 on {card.rubric_title}"]
    lines += [f"  {d.title}: {d.points:.1f} of {d.possible:.1f}" for d in card.dimensions]
    lines += [f"  {extra.title}: {extra.points:+.1f}" for extra in card.extras]
    lines += [f"  Next: {priority.advice or priority.title}" for priority in feedback.priorities]
    return "\n".join(lines)
