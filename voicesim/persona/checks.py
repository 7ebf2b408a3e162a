"""Problems in a case that its schema cannot see."""

import re
from collections.abc import Iterator, Sequence

from voicesim.documents import Location
from voicesim.persona.schema import STAGES, Fact, LedgerEntry, Persona
from voicesim.persona.words import content_of, normalized, share_found

Problem = tuple[Location, str]

EXPOSED_SHARE = 0.7
THIRD_PERSON = re.compile(r"^(the )?(client|patient)(?!s)\b|\bthe client\b", re.IGNORECASE)

# fmt: off
TEXTBOOK_WORDS = (
    "anhedonia", "comorbid", "insomnia", "ideation", "rumination", "ruminate", "hypervigilan",
    "psychomotor", "maladaptive", "cognitive distortion", "coping mechanism", "dysregulat",
    "use disorder", "depressive", "generalized anxiety", "generalised anxiety", "somatic",
    "self-medicat", "ambivalen", "ssri", "sertraline", "fluoxetine", "benzodiazepine",
)
# fmt: on


def find_errors(persona: Persona) -> list[Problem]:
    """A case with any of these cannot be played."""
    return [
        *_duplicates("facts", persona.facts),
        *_duplicates("ledger", persona.ledger),
        *_dangling(persona),
        *_impossible_stages(persona),
    ]


def find_warnings(persona: Persona) -> list[Problem]:
    return [*_wording(persona), *_exposed(persona), *_unreachable(persona)]


def given_away(persona: Persona, text: str) -> Iterator[str]:
    """Why the actor must not always see this text."""
    if f" {normalized(persona.condition.name)} " in f" {normalized(text)} ":
        yield "names the condition, which the client could then give away."
    for fact in persona.facts:
        locked = fact.depth == "trust" or fact.stage
        if locked and content_of(fact.core) and share_found(fact.core, text) >= EXPOSED_SHARE:
            yield f"gives away the locked fact '{fact.id}'."


def _duplicates(field: str, items: Sequence[Fact | LedgerEntry]) -> Iterator[Problem]:
    seen: set[str] = set()
    for index, item in enumerate(items):
        if item.id in seen:
            yield (field, index, "id"), f"'{item.id}' is used twice. Give each its own id."
        seen.add(item.id)


def _dangling(persona: Persona) -> Iterator[Problem]:
    references: list[tuple[Location, Sequence[str]]] = []
    for index, fact in enumerate(persona.facts):
        references.append((("facts", index, "leads_to"), fact.leads_to))
    for index, entry in enumerate(persona.ledger):
        references.append((("ledger", index, "after"), [entry.after] if entry.after else []))
    for stage, rules in persona.stages.items():
        references.append((("stages", stage, "progress", "facts"), rules.progress.facts))
    for field in ("main_symptoms", "lesser_symptoms"):
        for index, symptom in enumerate(getattr(persona.condition, field)):
            references.append((("condition", field, index, "facts"), symptom.facts))
    known = {fact.id for fact in persona.facts}
    for location, ids in references:
        yield from ((location, f"there is no fact '{id}'.") for id in ids if id not in known)


def _impossible_stages(persona: Persona) -> Iterator[Problem]:
    if STAGES.index(persona.use.starting_stage) > STAGES.index(persona.limits.last_stage):
        yield ("use", "starting_stage"), "comes after limits.last_stage."
    for index, stage in enumerate(STAGES):
        rules = persona.rules(stage)
        floor, ceiling = rules.openness
        if floor > ceiling:
            yield ("stages", stage, "openness"), "give the lower number first."
        if rules.progress.facts_needed > len(set(rules.progress.facts)):
            yield ("stages", stage, "progress", "facts_needed"), "is more than the facts listed."
        if index and rules.entry.openness > persona.rules(STAGES[index - 1]).openness[1]:
            yield ("stages", stage, "entry", "openness"), "is above the top of the stage before."


def _spoken(persona: Persona) -> Iterator[tuple[Location, str]]:
    for index, fact in enumerate(persona.facts):
        for field in ("core", "extended", "cover"):
            yield ("facts", index, field), getattr(fact, field)
    for index, entry in enumerate(persona.ledger):
        yield ("ledger", index, "says"), entry.says
    for index, opening in enumerate(persona.speech.openings):
        yield ("speech", "openings", index), opening


def _wording(persona: Persona) -> Iterator[Problem]:
    for location, text in _spoken(persona):
        if word := next((word for word in TEXTBOOK_WORDS if word in text.lower()), None):
            yield location, f"'{word}' sounds like a textbook. Say it as this person would."
        if THIRD_PERSON.search(text):
            yield location, "is about the client. Write it as they would say it, with 'I'."


def _exposed(persona: Persona) -> Iterator[Problem]:
    always_seen: list[tuple[Location, str]] = [
        (("prompt",), persona.prompt),
        (("person", "background"), persona.person.background),
        (("speech", "rhythm"), persona.speech.rhythm),
        *((("speech", "openings", i), line) for i, line in enumerate(persona.speech.openings)),
        *((("limits", "never", i), line) for i, line in enumerate(persona.limits.never)),
        (("use", "briefing"), persona.use.briefing),
        *(
            (("stages", s, "instructions"), rules.instructions)
            for s, rules in persona.stages.items()
        ),
        *(
            (("speech", "excerpts", i), f"{e.counsellor} {e.client}")
            for i, e in enumerate(persona.speech.excerpts)
        ),
        *(
            (("limits", "principles", i), f"{p.rule} {p.reference.client if p.reference else ''}")
            for i, p in enumerate(persona.limits.principles)
        ),
    ]
    for location, text in always_seen:
        if text:
            yield from ((location, reason) for reason in given_away(persona, text))


def _unreachable(persona: Persona) -> Iterator[Problem]:
    for index, fact in enumerate(persona.facts):
        if fact.cover and fact.depth != "trust" and not fact.stage:
            yield ("facts", index, "cover"), "is never told, since the fact is never locked."
    sides = {entry.side for entry in persona.ledger}
    if "cost" in sides and "benefit" not in sides:
        yield ("ledger",), "has costs but no benefit, so the client has no reason to change."
