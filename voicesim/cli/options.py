"""Options that several commands take."""

from typing import Annotated

import typer

Pipeline = Annotated[
    str | None, typer.Option(help="A preset's name or file. Default: VOICESIM_PIPELINE, or laptop.")
]
PersonaName = Annotated[str, typer.Option(help="A persona's id or YAML file.")]
