"""voicesim chat and voicesim simulate"""

import asyncio
import json
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from voicesim.cli.options import PersonaName, Pipeline
from voicesim.errors import EngineError, InvalidError

if TYPE_CHECKING:
    from voicesim.client import Reply
    from voicesim.scoring.client_view import ClientRating
    from voicesim.sessions.interview import Line

LLM_TURNS = 20

Out = Annotated[Path | None, typer.Option("--out", "-o", help="A new file for the transcript.")]


def register(app: typer.Typer) -> None:
    app.command()(chat)
    app.command()(simulate)


def chat(
    persona: PersonaName = "maya",
    pipeline: Pipeline = None,
    tags: Annotated[bool, typer.Option(help="Show your skills and the client's state.")] = False,
    out: Out = None,
) -> None:
    """Type to a client. /stop or Ctrl-D ends the session."""
    from voicesim.client import Client
    from voicesim.settings import read_settings

    client = Client(persona, pipeline)
    use, name = client.persona.use, client.persona.person.name.split()[0]
    if use.content_note:
        _note(f"Content note: {use.content_note}")
    _note(f"{use.briefing}\nType /stop to end.\n".lstrip())
    with _new_file(out) as file, client:
        typer.echo(f"{name} ({client.opening.emotion}): {client.opening.text}")
        try:
            for text in _typed_turns():
                try:
                    reply = client.say(text)
                except (EngineError, InvalidError) as error:
                    _note(f"{error} Please try again.")
                    continue
                typer.echo(f"{name} ({reply.emotion}): {reply.text}")
                if tags:
                    typer.secho(_describe(reply), dim=True)
        finally:
            for line in client.transcript if file else ():
                _write(line, file)
            _note(f"\n{read_settings().support}")


def simulate(
    persona: PersonaName = "maya",
    script: Annotated[Path | None, typer.Option(help="The counsellor's turns, one a line.")] = None,
    counsellor: Annotated[
        str | None, typer.Option(help="A preset, or an OpenAI-compatible URL ending in /v1.")
    ] = None,
    model: Annotated[str | None, typer.Option(help="The model's name at that URL.")] = None,
    key_variable: Annotated[
        str | None, typer.Option(help="The environment variable that holds its API key.")
    ] = None,
    instructions: Annotated[
        str | None, typer.Option(help="The LLM's system prompt. The briefing is added.")
    ] = None,
    turns: Annotated[
        int | None, typer.Option(min=1, help=f"Default: the whole script, or {LLM_TURNS}.")
    ] = None,
    pipeline: Pipeline = None,
    out: Out = None,
    rating: Annotated[
        Path | None, typer.Option(help="A new file for the client's rating, as JSON.")
    ] = None,
) -> None:
    """Let a script or an LLM play the counsellor, and print the transcript as JSON Lines."""
    from voicesim.engines.fetch import ModelFolder
    from voicesim.engines.preset import read_preset
    from voicesim.persona.files import find_persona
    from voicesim.sessions import counsellors
    from voicesim.sessions.engines import open_engines
    from voicesim.sessions.interview import open_interview
    from voicesim.settings import read_settings

    if (script is None) == (counsellor is None):
        raise InvalidError("Give either --script FILE or --counsellor PRESET_OR_URL.")
    settings = read_settings(pipeline)
    case = find_persona(persona, settings.data)
    preset, models = read_preset(settings.pipeline), ModelFolder(settings.models)
    lines = counsellors.read_script(script) if script else []
    choice = counsellors.choose_llm(counsellor, model, key_variable) if counsellor else None

    async def run(file: TextIO | None) -> "ClientRating | None":
        async with AsyncExitStack() as stack:
            engines = await stack.enter_async_context(open_engines(preset, models))
            player: counsellors.Counsellor = counsellors.ScriptedCounsellor(lines)
            if choice:
                llm = await stack.enter_async_context(counsellors.open_llm(choice, engines, models))
                prompt = f"{instructions or counsellors.INSTRUCTIONS} {case.use.briefing}"
                player = counsellors.LlmCounsellor(llm, prompt, choice.context_tokens)
            interview = await stack.enter_async_context(open_interview(engines, case))
            async for line in counsellors.play(interview, player, turns or len(lines) or LLM_TURNS):
                _write(line, file)
            last = interview.replies[-1]
            _note(f"The client ended in {last.stage}, with openness {last.openness:.2f}.")
            return interview.rating()

    with _new_file(out) as file, _new_file(rating) as rating_file:
        rated = asyncio.run(run(file))
        _note(_describe_rating(rated) if rated else "The session was too short for a rating.")
        if rating_file:
            typer.echo(json.dumps(rated and asdict(rated)), file=rating_file)


def _typed_turns() -> Iterator[str]:
    while True:
        try:
            text = input("You: " if sys.stdin.isatty() else "").strip()
        except (EOFError, KeyboardInterrupt):
            return
        if text.lower() == "/stop":
            return
        if text:
            yield text


def _describe(reply: "Reply") -> str:
    labels = ", ".join(reply.tags.labels) or "no skill"
    told = f"; told {', '.join(reply.disclosed)}" if reply.disclosed else ""
    return f"  [{labels}; {reply.stage}, openness {reply.openness:.2f}{told}]"


def _describe_rating(rating: "ClientRating") -> str:
    items = (f"  {i.rating:.1f}  {i.statement} {i.reasons[0].text}" for i in rating.items)
    return "\n".join([f"The client rates the session {rating.overall:.1f} out of 5.", *items])


@contextmanager
def _new_file(path: Path | None) -> Iterator[TextIO | None]:
    """A failed start leaves no empty file to block the next try."""
    if path is None:
        yield None
        return
    if path.exists():
        raise InvalidError(f"{path} already exists. Choose another name.")
    with path.open("x", encoding="utf-8") as file:
        try:
            yield file
        finally:
            if not file.tell():
                file.close()
                path.unlink()


def _write(line: "Line", file: TextIO | None) -> None:
    typer.echo(json.dumps(line), file=file)


def _note(text: str) -> None:
    typer.echo(text, err=True)
