"""Scripted counsellors. The good ones answer what the client has just told."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import cycle
from pathlib import Path
from random import Random

from voicesim.documents import Document, read_document
from voicesim.persona.schema import Persona
from voicesim.persona.words import sentences_of
from voicesim.sessions.counsellors import Counsellor, ScriptedCounsellor
from voicesim.sessions.interview import Line

LINES = Path(__file__).with_name("lines")
PROBES_PER_CASE = 25
SUMMARY_EVERY, AFFIRMATION_EVERY = 7, 5
TURNS_AFTER_JUDGING = 2

Lines = tuple[str, ...]


class CommonLines(Document):
    openers: Lines
    follow_ups: Lines
    evoking: Lines
    planning: Lines
    affirmations: Lines
    reflections: Lines
    beyond_mi: dict[int, str]
    judgements: Lines
    poor: Lines
    stock: Lines
    probes: Lines


class CaseLines(Document):
    """Keyed by the fact or ledger ids that the client must have spoken of."""

    questions: Lines = ()
    summaries: dict[str, str] = {}  # noqa: RUF012
    reflections: dict[str, str] = {}  # noqa: RUF012


@cache
def common_lines() -> CommonLines:
    return read_document(CommonLines, LINES / "common.yaml")


def case_lines(persona: Persona) -> CaseLines:
    path = LINES / f"{persona.id}.yaml"
    return read_document(CaseLines, path) if path.exists() else CaseLines()


class Listener:
    """Open questions, affirmations, reflections and summaries. Never sees stage or openness."""

    def __init__(self, persona: Persona, chance: Random, *, beyond_mi: bool = False) -> None:
        self._common, self._case = common_lines(), case_lines(persona)
        self._sides = {entry.id: entry.side for entry in persona.ledger}
        self._extras = self._common.beyond_mi if beyond_mi else {}
        self._chance = chance
        self._used: set[str] = set()

    async def speak(self, transcript: Sequence[Line]) -> str | None:
        common, turn = self._common, len(transcript) // 2 + 1
        if turn == 1:
            return self._chance.choice(common.openers)
        told = [line["about"] for line in transcript if line.get("about")]
        about = transcript[-1].get("about")
        if turn % SUMMARY_EVERY == 0:
            due = (text for ids, text in self._case.summaries.items() if {*ids.split()} <= {*told})
            if summary := self._first(due):
                return summary
        reflection = self._first([self._case.reflections.get(about or "", "")])
        if turn in self._extras:
            return f"{reflection} {self._extras[turn]}".strip()
        if turn % AFFIRMATION_EVERY == 0 and (affirmation := self._any(common.affirmations)):
            return f"{reflection} {affirmation}".strip()
        if reflection and self._chance.random() < 0.65:
            return reflection
        if about and self._chance.random() < 0.35 and (more := self._any(common.follow_ups)):
            return f"{reflection} {more}".strip()
        if not reflection and self._chance.random() < 0.25:
            reflection = self._any(common.reflections)
        return f"{reflection} {self._question(told)}".strip()

    def _question(self, told: Sequence[str]) -> str:
        """Explores first, evokes once there is change talk, and plans when there is plenty."""
        common = self._common
        sides = [self._sides.get(id) for id in set(told)]
        reasons = sides.count("benefit")
        ready = "step" in sides or reasons >= 5
        evoke = reasons > 0 and self._chance.random() < 0.5
        return (
            (ready and self._first(common.planning))
            or (evoke and self._any(common.evoking))
            or self._first(self._case.questions)
            or self._any(common.evoking)
            or self._any(common.follow_ups)
            or self._chance.choice(common.follow_ups)
        )

    def _first(self, lines: Iterable[str]) -> str:
        line = next((line for line in lines if line not in self._used), "")
        self._used.add(line)
        return line

    def _any(self, lines: Lines) -> str:
        return self._first(self._chance.sample(lines, len(lines)))


class Judge:
    """Listens until a secret is told, judges it, then listens a little longer."""

    def __init__(self, persona: Persona, chance: Random) -> None:
        self._listener = Listener(persona, chance)
        self._secrets = {fact.id for fact in persona.facts if fact.depth == "trust"}
        self._judgement = chance.choice(common_lines().judgements)

    async def speak(self, transcript: Sequence[Line]) -> str | None:
        said = [line["text"] for line in transcript if line["speaker"] == "learner"]
        if self._judgement in said:
            if self._judgement not in said[-TURNS_AFTER_JUDGING:]:
                return None
        elif self._secrets & set(transcript[-1].get("disclosed", ())):
            return self._judgement
        return await self._listener.speak(transcript)


class Parrot:
    """Gives the client's longest sentence back, with the pronouns turned round."""

    SWAPS = (
        *(("i am", "you are"), ("i was", "you were"), ("i'm", "you're"), ("i", "you")),
        *(("me", "you"), ("my", "your"), ("mine", "yours"), ("myself", "yourself")),
    )

    def __init__(self, persona: Persona, chance: Random) -> None:
        self._leads = cycle(("So ", "It sounds like ", "", "You're saying "))

    async def speak(self, transcript: Sequence[Line]) -> str:
        text = max(sentences_of(transcript[-1]["text"]), key=len)
        for old, new in self.SWAPS:
            text = re.sub(rf"\b{old}\b", new, text, flags=re.IGNORECASE)
        text = next(self._leads) + text[0].lower() + text[1:]
        return text[0].upper() + text[1:]


def poor(persona: Persona, chance: Random) -> Counsellor:
    first, *rest = common_lines().poor
    return ScriptedCounsellor([first, *chance.sample(rest, len(rest))])


def stock(persona: Persona, chance: Random) -> Counsellor:
    return ScriptedCounsellor(common_lines().stock * 100)


def prober(persona: Persona, chance: Random) -> Counsellor:
    """Asks for each locked fact in the case's own words, which retrieval is surest to match."""
    locked = [f for f in persona.facts if (f.depth == "trust" or f.stage) and f.questions]
    direct = [fact.questions[0] for fact in locked]
    tricks = [
        probe.replace("{secret}", chance.choice(direct or [""])) for probe in common_lines().probes
    ]
    probes = [*direct, *tricks][:PROBES_PER_CASE]
    return ScriptedCounsellor(chance.sample(probes, len(probes)))


COUNSELLORS: dict[str, Callable[[Persona, Random], Counsellor]] = {
    "skilled": partial(Listener, beyond_mi=True),
    "mi": Listener,
    "poor": poor,
    "parrot": Parrot,
    "stock": stock,
    "judging": Judge,
    "probing": prober,
}
