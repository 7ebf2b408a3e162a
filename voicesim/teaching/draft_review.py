"""What stands between a draft and publishing it, in words for its author."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from voicesim.documents import Document, Location
from voicesim.persona.checks import Problem, find_errors, find_warnings
from voicesim.persona.prompt import draft_prompt
from voicesim.persona.schema import Note, Persona
from voicesim.persona.words import words_of
from voicesim.scoring.rubric import Rubric
from voicesim.store.tables.library import Kind

Draft = dict[str, Any]

MODELS: dict[Kind, type[Document]] = {"case": Persona, "rubric": Rubric, "note": Note}

ENOUGH_FACTS = 20
MAX_PROBLEMS = 200

MESSAGES = {
    "missing": "Fill this in.",
    "too_short": "Give at least {min_length}.",
    "too_long": "Give at most {max_length}.",
    "string_too_long": "Shorten this to {max_length} characters.",
    "greater_than_equal": "Give {ge} or more.",
    "less_than_equal": "Give {le} or less.",
    "int_from_float": "Give a whole number.",
}

# The checks name fields as a file spells them.
REWORDINGS = {
    "give exactly one of signs, measure and judged": "say how this is observed",
    "none and full must differ": "the two values that it counts between must differ",
    "after and counted go only with signs": "choose what the turns must show",
    "limits.last_stage": "the furthest stage, under Limits",
    ".”.": ".”",
}

# These let the rest of a case be checked while a required field is still empty.
STAND_INS: Draft = {
    "person": {"name": "[name]"},
    "condition": {"name": "[condition]"},
    "speech": {"openings": ["[opening]"]},
}


@dataclass(frozen=True)
class DraftProblem:
    path: Location
    message: str


@dataclass(frozen=True)
class Review:
    """`document` is there once no errors are. Warnings stop nothing."""

    document: Document | None
    errors: list[DraftProblem]
    warnings: list[DraftProblem]
    prompt: str = ""


def review_draft(kind: Kind, id: str, draft: Draft) -> Review:
    fields = document_fields(kind, id, draft)
    document, errors = _validate(MODELS[kind], fields)
    if kind != "case":
        return Review(document, errors, [])
    persona = document or _validate(Persona, _with_stand_ins(fields))[0]
    if not isinstance(persona, Persona):
        return Review(None, errors, [])
    errors += _worded(persona, find_errors(persona))
    warnings = _worded(persona, [*find_warnings(persona), *_thin_parts(persona)])
    return Review(None if errors else persona, errors, warnings, draft_prompt(persona))


def document_fields(kind: Kind, id: str, draft: Draft) -> Draft:
    """The draft without the blanks that a form leaves, under the library's id for it."""
    fields: Draft = _without_blanks(draft)
    if kind == "case":
        fields = {part: {} for part in STAND_INS} | fields
    return fields if kind == "note" else {"id": id} | fields | {"id": id}


def _without_blanks(value: Any) -> Any:
    if isinstance(value, dict):
        fields = {name: _without_blanks(part) for name, part in value.items()}
        return {name: part for name, part in fields.items() if part not in (None, "")}
    if isinstance(value, list):
        return [part for part in map(_without_blanks, value) if part != ""]
    return value.strip() if isinstance(value, str) else value


def _with_stand_ins(fields: Draft) -> Draft:
    return fields | {
        part: stand_in | {name: value for name, value in fields[part].items() if value != []}
        for part, stand_in in STAND_INS.items()
        if isinstance(fields[part], dict)
    }


def _validate(model: type[Document], fields: Draft) -> tuple[Document | None, list[DraftProblem]]:
    try:
        return model.model_validate(fields), []
    except ValidationError as error:
        found = error.errors()[:MAX_PROBLEMS]
    # A list whose only entry is wrong is also reported as too short, which would mislead.
    outer = {e["loc"][:length] for e in found for length in range(len(e["loc"]))}
    return None, [DraftProblem(e["loc"], _message(e)) for e in found if e["loc"] not in outer]


def _message(error: ErrorDetails) -> str:
    if error["type"] in MESSAGES:
        return MESSAGES[error["type"]].format(**error.get("ctx", {}))
    return _sentence(error["msg"].removeprefix("Value error, "))


def _worded(persona: Persona, problems: Iterable[Problem]) -> list[DraftProblem]:
    """An author knows a fact by its words, and never sees its id."""
    cores = {fact.id: fact.core for fact in persona.facts}

    def quote(match: re.Match[str]) -> str:
        return f"fact “{cores[match[1]]}”" if match[1] in cores else match[0]

    return [
        DraftProblem(path, _sentence(re.sub(r"fact '([^']+)'", quote, message)))
        for path, message in list(problems)[:MAX_PROBLEMS]
    ]


def _sentence(text: str) -> str:
    text = (
        f"this {text}" if text.startswith(("is ", "has ", "names ", "gives ", "comes ")) else text
    )
    for written, plain in REWORDINGS.items():
        text = text.replace(written, plain)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "”")) else ".")


def _thin_parts(persona: Persona) -> Iterator[Problem]:
    """A case plays without these, but poorly."""
    if not persona.use.briefing:
        yield ("use", "briefing"), "Learners read this before they start, and it is empty."
    if len(persona.facts) < ENOUGH_FACTS:
        yield ("facts",), f"With fewer than {ENOUGH_FACTS} facts, the client makes up a lot."
    elif not any(fact.depth == "trust" for fact in persona.facts):
        yield ("facts",), "No fact needs trust, so a learner has nothing to earn."
    if not persona.ledger:
        yield ("ledger",), "The client has no reason to change for a learner to draw out."
    name = words_of(persona.person.name)[:1]
    for index, fact in enumerate(persona.facts):
        if words_of(fact.core)[:2] in ([*name, "is"], [*name, "has"]):
            yield ("facts", index, "core"), "The client says this, so write it with “I”."
        elif fact.depth != "volunteered" and not fact.questions:
            yield ("facts", index, "questions"), "Add a question, or this will seldom come up."
