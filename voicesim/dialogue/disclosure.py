"""What the client may tell, and what they tell next."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from voicesim.dialogue.cue import Cue, Move, Point
from voicesim.dialogue.retrieval import Bearing
from voicesim.dialogue.state import ClientState
from voicesim.persona.schema import STAGES, Fact, LedgerEntry, Persona, Situation
from voicesim.persona.words import sentences_of

# Before contemplation, a reason to change slips out only to someone trusted this far.
CHANGE_TALK_OPENNESS = 0.38
REMINDERS = ("Like I said", "It's what I told you")
RIPE_OPENNESS, RIPE_TURNS = 0.42, 6
# Added to the similarity of a fact that the stage's goal still needs.
PRESSING = 0.15
LEDGER_MOVES: dict[str, Move] = {"cost": "answer", "benefit": "waver", "step": "plan"}


@dataclass(frozen=True)
class Disclosure:
    persona: Persona
    state: ClientState

    def fact(self, id: str | None) -> Fact | None:
        return next((fact for fact in self.persona.facts if fact.id == id), None)

    def told(self, source: str, id: str) -> bool:
        return f"{source}:{id}" in self.state.told

    def is_open(self, fact: Fact) -> bool:
        state = self.state
        if fact.stage and STAGES.index(state.stage) < STAGES.index(fact.stage):
            return False
        return fact.depth != "trust" or (state.openness >= fact.trust and not state.guarded)

    def tell(self, fact: Fact, move: Move) -> Cue | None:
        """The next untold part of a fact, if it is open."""
        emotions = (fact.emotion,) if fact.emotion else ()
        if not self.is_open(fact):
            return None
        if not self.told("core", fact.id):
            if fact.depth == "trust":
                move = "admit" if self.told("cover", fact.id) else "confide"
            return Cue(move, Point("core", fact.id, fact.core), emotions=emotions)
        if fact.extended and not self.told("extended", fact.id):
            return Cue(move, Point("extended", fact.id, fact.extended), emotions=emotions)
        return None

    def answer(self, fact: Fact) -> Cue:
        if cue := self.tell(fact, "answer"):
            return cue
        if self.is_open(fact):
            return self._again(fact.core)
        if fact.cover and not self.told("core", fact.id):
            if self.told("cover", fact.id):
                return self._again(fact.cover)
            return Cue("answer", Point("cover", fact.id, fact.cover))
        return self.stock("deflect", "deflect")

    def go_on(self, bearing: Bearing, move: Move) -> Cue | None:
        """More on the present thread, or else where the client's mind goes from it."""
        # An extended answer leans on its core, so it only follows straight after it.
        latest = self.state.told[-1:]
        fresh = (
            fact
            for fact in self._ahead(bearing)
            if not self.told("core", fact.id) or latest == (f"core:{fact.id}",)
        )
        return next(filter(None, (self.tell(fact, move) for fact in fresh)), None)

    def volunteer(self) -> Cue | None:
        """The first thing in the case that they would bring up themselves."""
        offered = (f for f in self.persona.facts if f.depth == "volunteered")
        untold = (self.tell(fact, "answer") for fact in offered if not self.told("core", fact.id))
        return next(filter(None, untold), None)

    def voice(self, entry: LedgerEntry) -> Cue | None:
        state = self.state
        allowed = {
            "cost": True,
            "benefit": state.stage != "precontemplation" or state.openness >= CHANGE_TALK_OPENNESS,
            "step": state.stage == "preparation",
        }[entry.side]
        if not allowed or not state.ledger.get(entry.id) or self.told("ledger", entry.id):
            return None
        return Cue(LEDGER_MOVES[entry.side], Point("ledger", entry.id, entry.says))

    def voice_side(self, side: str, bearing: Bearing) -> Cue | None:
        def pull(entry: LedgerEntry) -> float:
            return bearing.of("ledger", entry.id) + 0.2 * self.state.ledger.get(entry.id, 0)

        entries = sorted((e for e in self.persona.ledger if e.side == side), key=pull, reverse=True)
        return next(filter(None, map(self.voice, entries)), None)

    def stock(self, move: Move, situation: Situation) -> Cue:
        return self.line(move, self.persona.speech.lines.get(situation, ()))

    def line(self, move: Move, lines: Iterable[str]) -> Cue:
        """With every line used, the actor finds its own words."""
        unused = next((line for line in lines if not self.told("line", line)), None)
        return Cue(move, Point("line", unused, unused) if unused else None)

    def _again(self, text: str) -> Cue:
        """Asked twice, people say so, and give only the gist."""
        sentences = sentences_of(text)
        gist = sentences[0] if len(sentences[0].split()) > 3 else " ".join(sentences[:2])
        cue = self.line("repeat", (f"{reminder}: {gist}" for reminder in REMINDERS))
        return cue if cue.point else self.stock("deflect", "deflect")

    def _wanted_facts(self) -> tuple[str, ...]:
        """What the stage's goal still needs told, for itself or for the reason to change in it."""
        progress = self.persona.rules(self.state.stage).progress
        if len(set(progress.facts) & set(self.state.facts_told)) < progress.facts_needed:
            return progress.facts
        benefits = [entry for entry in self.persona.ledger if entry.side == "benefit"]
        if self.state.change_talk < progress.change_talk and not any(map(self.voice, benefits)):
            return tuple(entry.after for entry in benefits if entry.after)
        return ()

    def _ahead(self, bearing: Bearing) -> Iterator[Fact]:
        state = self.state
        wanted = self._wanted_facts()

        def by_pull(facts: Iterable[Fact | None]) -> list[Fact]:
            def pull(fact: Fact) -> float:
                return bearing.of("fact", fact.id) + PRESSING * (fact.id in wanted)

            return sorted(filter(None, facts), key=pull, reverse=True)

        def following(ids: Iterable[str | None]) -> list[Fact]:
            return by_pull(
                self.fact(id) for fact in map(self.fact, ids) if fact for id in fact.leads_to
            )

        if thread := self.fact(state.thread):
            yield thread
        # Someone who has been listened to for long enough brings up what is really on their mind.
        if state.openness >= RIPE_OPENNESS and state.turn - state.stage_since >= RIPE_TURNS:
            yield from (fact for fact in following([state.thread]) if fact.id in wanted)
            yield from by_pull(map(self.fact, wanted))
        yield from following([state.thread])
        yield from following(state.facts_told)
        yield from by_pull(fact for fact in self.persona.facts if fact.depth == "volunteered")
