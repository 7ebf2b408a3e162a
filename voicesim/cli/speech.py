"""Hearing and speaking, outside a call."""

from pathlib import Path
from typing import Annotated

import typer

from voicesim.cli.options import PersonaName, Pipeline
from voicesim.errors import InvalidError
from voicesim.speech.expression import Emotion, Expression, Tone

MAX_SAY_CHARS = 10_000


def register(app: typer.Typer) -> None:
    app.command()(transcribe)
    app.command()(say)


def transcribe(
    files: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False)],
    pipeline: Pipeline = None,
    stored: Annotated[bool, typer.Option(help="As corrected for the stored transcript.")] = False,
) -> None:
    """Print one line of text for each audio file, as a live call would hear it."""
    import av
    from faster_whisper import decode_audio

    from voicesim.engines.fetch import ModelFolder
    from voicesim.engines.preset import read_preset
    from voicesim.settings import read_settings
    from voicesim.speech.activity import speech_in
    from voicesim.speech.transcript import LIVE_PIECE_S, LONGEST_PIECE_S, Transcript
    from voicesim.speech.whisper import Whisper

    settings = read_settings(pipeline)
    hearing = read_preset(settings.pipeline).hearing
    model = (stored and hearing.transcript_model) or hearing.model
    whisper = Whisper(ModelFolder(settings.models).whisper(model), hearing)
    for file in files:
        try:
            with file.open("rb") as source:
                audio = speech_in(decode_audio(source))
        except (av.FFmpegError, IndexError, OSError) as error:
            raise InvalidError(f"{file} is not an audio file that can be read.") from error
        transcript = Transcript(whisper, LONGEST_PIECE_S if stored else LIVE_PIECE_S)
        print(transcript.update(audio).text if audio.size else "", flush=True)


def say(
    text: str,
    out: Annotated[Path, typer.Option("--out", "-o", dir_okay=False, help="The WAV to write.")],
    persona: PersonaName = "maya",
    emotion: Emotion = "neutral",
    tone: Tone = "plain",
    intensity: Annotated[float, typer.Option(min=0, max=1)] = Expression().intensity,
    pipeline: Pipeline = None,
) -> None:
    """Write a line in a client's voice."""
    from voicesim.dialogue.wording import clauses_of
    from voicesim.engines.fetch import ModelFolder
    from voicesim.engines.preset import read_preset
    from voicesim.persona.files import find_persona
    from voicesim.settings import read_settings
    from voicesim.speech.voice import load_voice, say_line

    expression = Expression(emotion, tone, intensity)
    clauses = [clause.text for clause in clauses_of(text[:MAX_SAY_CHARS], expression)]
    if not clauses or len(text) > MAX_SAY_CHARS:
        raise InvalidError(f"TEXT: give some words, in {MAX_SAY_CHARS:,} characters at most.")
    settings = read_settings(pipeline)
    person = find_persona(persona, settings.data).person
    voice = load_voice(read_preset(settings.pipeline), ModelFolder(settings.models))
    out.write_bytes(say_line(voice, clauses, person.voice, expression))
