"""voicesim persona"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from voicesim.errors import InvalidError

if TYPE_CHECKING:
    from voicesim.persona.schema import Persona

commands = typer.Typer(help="Import and check cases.", no_args_is_help=True)


def register(app: typer.Typer) -> None:
    app.add_typer(commands, name="persona")


@commands.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="PatientHub characters, as JSON.")],
    out: Annotated[Path, typer.Option("--out", "-o", help="The folder for the new cases.")],
) -> None:
    """Write one case for each record, and print its path. No file is overwritten."""
    from voicesim.documents import read_source
    from voicesim.persona.files import ids_in
    from voicesim.persona.importing import import_personas

    personas = import_personas(read_source(file), str(file), ids_in(out))
    out.mkdir(parents=True, exist_ok=True)
    for persona in personas:
        _save(persona, out / f"{persona.id}.yaml")


@commands.command()
def excerpts(
    persona: Annotated[str, typer.Argument(help="A persona's id or YAML file.")],
    transcript: Annotated[Path, typer.Argument(help="JSON Lines, or 'Client: ...' lines.")],
    out: Annotated[Path, typer.Option("--out", "-o", help="A new YAML file.")],
) -> None:
    """Copy a case, with a transcript's exchanges as its example excerpts."""
    from voicesim.documents import read_source
    from voicesim.persona.files import find_persona
    from voicesim.persona.importing.transcript import add_excerpts
    from voicesim.settings import read_settings

    case = find_persona(persona, read_settings().data)
    _save(add_excerpts(case, read_source(transcript), str(transcript)), out)
    typer.echo("Remove anything that would identify a real person.", err=True)


@commands.command()
def check(
    files: Annotated[list[Path], typer.Argument(help="Cases, as YAML.")],
    strict: Annotated[bool, typer.Option(help="Fail on warnings too.")] = False,
) -> None:
    """Name each problem by line and field. Fails if a case cannot be played."""
    from voicesim.persona.files import check_file

    failed = False
    for file in files:
        errors, warnings = check_file(file)
        lines = [*(f"error: {e}" for e in errors), *(f"warning: {w}" for w in warnings)]
        typer.echo("\n".join(lines) or f"{file}: no problems")
        failed |= bool(errors or (strict and warnings))
    raise typer.Exit(int(failed))


def _save(persona: "Persona", path: Path) -> None:
    from voicesim.persona.files import check_file, write_persona

    if path.exists():
        raise InvalidError(f"{path} already exists. Choose another name for --out.")
    with path.open("x", encoding="utf-8") as file:
        file.write(write_persona(persona))
    typer.echo(path)
    errors, warnings = check_file(path)
    for problem in (*errors, *warnings):
        typer.echo(f"warning: {problem}", err=True)
