"""A case being assembled from another system's record."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from voicesim.documents import Document, read_document
from voicesim.errors import InvalidError
from voicesim.persona.importing.first_person import Narrator
from voicesim.persona.schema import Persona, Reaction, Speech, Stage, StageRules
from voicesim.persona.words import sentences_of

LINE_CHARS, TEXT_CHARS, MAX_FACTS = 500, 4000, 499
VAGUE_REASON = "Things have been getting on top of me lately."
VOICES = {"he": "john", "she": "kristin"}
# The reasons to change outweigh the others once voiced, however many of each the source has.
TOTAL_WEIGHTS = {"cost": 0.8, "benefit": 0.9, "step": 0.9}
# A client tells these only with trust, so that a first question cannot end a diagnostic task.
PRIVATE = re.compile(
    r"depress|disorder|diagnos|bipolar|schizo|psychos|\b(ptsd|ocd|adhd|gad|mdd)\b|anorexi|bulimi"
    r"|addict|alcoholi(sm|c\b(?! ))|abus|trauma|assault|\brape",
    re.IGNORECASE,
)
RISK = re.compile(
    r"suicid|self.harm|better off dead|(kill|hurt|harm)\w* \w+self|end\w* \w+ life", re.IGNORECASE
)

Fields = dict[str, Any]


class Template(Document):
    speech: Speech
    stages: dict[Stage, StageRules]
    reactions: tuple[Reaction, ...]
    questions: dict[str, tuple[str, ...]]
    topics: dict[str, tuple[str, ...]]


@cache
def _template() -> Template:
    return read_document(Template, Path(__file__).with_name("template.yaml"))


@dataclass
class Draft:
    """Nothing from the source goes where the actor always sees it, but name, age, sex and job."""

    source: str
    narrator: Narrator = field(default_factory=Narrator)
    person: Fields = field(default_factory=dict)
    condition: Fields = field(default_factory=dict)
    mind: Fields = field(default_factory=dict)
    use: Fields = field(default_factory=dict)
    rhythm: str = ""
    facts: list[Fields] = field(default_factory=list)
    ledger: list[Fields] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    """What no field plays. It goes into the teacher's notes."""
    warnings: list[str] = field(default_factory=list)

    def lines(self, texts: Iterable[str], *, own_words: bool = False) -> list[str]:
        """Sentence by sentence, as the client would say it."""
        lines = []
        for sentence in (
            s for text in texts for row in text.splitlines() for s in sentences_of(row)
        ):
            told = self.narrator.retell(sentence, own_words=own_words)
            warning = f"put this in the first person, since its pronouns are unclear: {sentence}"
            if told is None and warning not in self.warnings:
                self.warnings.append(warning)
            lines += textwrap.wrap(told or sentence, LINE_CHARS)
        return lines

    def tell(
        self, kind: str, texts: Iterable[str], depth: str = "asked", *, own_words: bool = False
    ) -> list[str]:
        """Adds a fact a sentence, each leading to the next. `kind` picks the questions."""
        template = _template()
        ids: list[str] = []
        for line in self.lines(texts, own_words=own_words):
            if len(self.facts) >= MAX_FACTS:
                raise InvalidError(f"the record has over {MAX_FACTS} sentences. Shorten it.")
            known = next((fact for fact in self.facts if fact["core"] == line), None)
            if known is None:
                topical = [
                    question
                    for words, questions in template.topics.items()
                    if re.search(rf"\b({words})", line, re.IGNORECASE)
                    for question in questions
                ]
                # Only the first sentence answers the general question; the rest follow from it.
                general = template.questions[kind] if not ids or not topical else ()
                known = {
                    "id": _numbered(kind, self.facts),
                    "depth": "trust" if PRIVATE.search(line) or RISK.search(line) else depth,
                    "core": line,
                    "questions": list(dict.fromkeys([*general, *topical])),
                    "trust": 0.55 if depth == "trust" else 0.4,
                    "risk": bool(RISK.search(line)),
                }
                self.facts.append(known)
            ids.append(known["id"])
        return ids

    def weigh(self, side: str, texts: Iterable[str]) -> None:
        questions = _template().questions[side]
        for line in dict.fromkeys(self.lines(texts)):
            id = _numbered(side, self.ledger)
            self.ledger.append({"id": id, "side": side, "says": line, "questions": questions})

    def finish(self, id: str) -> Persona:
        if not self.facts and not self.ledger:
            raise InvalidError(f"this {self.source} record says nothing about the client.")
        if not any(fact["depth"] == "volunteered" for fact in self.facts):
            # The first question deserves an answer even when the real reason is locked.
            self.tell("reason", [VAGUE_REASON], "volunteered")
            self.facts.insert(0, self.facts.pop())
        template, name = _template(), self.person["name"]
        voice = {"model": VOICES[self.narrator.pronoun]} if self.narrator.pronoun in VOICES else {}
        background = f"{name} has come to a first counselling session."
        at_risk = any(fact["risk"] for fact in self.facts)
        return Persona.model_validate(
            {
                "id": id,
                "person": {"background": background, "voice": voice} | self.person,
                "condition": {"name": "Not named in the imported record"} | self.condition,
                "mind": self.mind,
                "speech": template.speech.model_copy(update={"rhythm": self.rhythm}),
                "facts": self._linked_facts(),
                "stages": template.stages,
                "ledger": self._weighed_ledger(),
                "reactions": template.reactions,
                "use": {
                    "briefing": f"This is {name}'s first session. Find out what brings them.",
                    "shape": self._notes(),
                    "content_note": "Thoughts of suicide or self-harm." if at_risk else "",
                }
                | self.use,
            }
        )

    def _linked_facts(self) -> list[Fields]:
        """Each leads on to the next, and past any that are locked, so that none is a dead end."""
        linked = []
        for at, fact in enumerate(self.facts):
            ahead = self.facts[at + 1 :]
            open_one = next((other for other in ahead if other["depth"] != "trust"), None)
            onward = [other["id"] for other in (*ahead[:1], open_one) if other]
            linked.append(fact | {"leads_to": list(dict.fromkeys(onward))})
        return linked

    def _weighed_ledger(self) -> list[Fields]:
        sides = [entry["side"] for entry in self.ledger]
        totals = TOTAL_WEIGHTS if "benefit" in sides else TOTAL_WEIGHTS | {"cost": 0.1}
        return [
            entry | {"weight": round(totals[entry["side"]] / sides.count(entry["side"]), 3)}
            for entry in self.ledger
        ]

    def _notes(self) -> str:
        notes = "\n".join([f"Imported from {self.source}. Kept but not played:", *self.kept])
        if len(notes) > TEXT_CHARS:
            self.warnings.append(
                f"use.shape holds only {TEXT_CHARS:,} of the {len(notes):,} characters that no "
                "field plays. The rest stays in your file."
            )
        return notes[:TEXT_CHARS] if self.kept else f"Imported from {self.source}."


def _numbered(kind: str, items: Sequence[Fields]) -> str:
    return f"{kind}-{1 + sum(item['id'].rpartition('-')[0] == kind for item in items)}"
