"""Chooses the client's move and point for a turn."""

from dataclasses import dataclass, replace
from random import Random

from voicesim.dialogue.cue import Cue, Move
from voicesim.dialogue.disclosure import Disclosure
from voicesim.dialogue.learner_turn import OUT_OF_BOUNDS, LearnerTurn
from voicesim.dialogue.temperament import Temperament
from voicesim.dialogue.trust import Reception
from voicesim.persona.schema import Fact, Situation
from voicesim.persona.words import share_found
from voicesim.skills.taxonomy import Label

# Cosine similarities. A wrong fact is worse than none, since the actor can improvise.
ANSWERS = 0.55
TOUCHES = 0.48
ON_TOPIC = 0.3
EVOKES = 0.42
MENTIONS, RISK_MARGIN = 0.4, 0.15
SAME_TOPIC = 0.65
SAME_QUESTION = 0.75
ON_THREAD = 0.04
OVERDUE_TURNS = 8
RISK_FACT = "suicide"

COURTESIES: tuple[Situation, ...] = ("greeting", "goodbye", "thanks", "confidentiality", "apology")


@dataclass(frozen=True)
class Moves:
    case: Disclosure
    turn: LearnerTurn
    reception: Reception
    temperament: Temperament
    chance: Random

    def choose(self) -> Cue:
        if not self.turn.text:
            return self._after_silence()
        return (
            self._as_authored()
            or self._out_of_bounds()
            or self._hurt()
            or self._unimpressed()
            or self._courtesy()
            or (self._answer() if self.turn.asks else self._respond())
        )

    def _after_silence(self) -> Cue:
        case = self.case
        more = case.go_on(self.turn.bearing, "follow") if is_painful(case) else None
        return more or case.stock("react", "long_silence")

    def _as_authored(self) -> Cue | None:
        reply, score = self.turn.bearing.best("reference")
        if score >= SAME_QUESTION and not self.case.told("line", reply):
            return self.case.line("answer", [reply])
        return None

    def _out_of_bounds(self) -> Cue | None:
        for situation in OUT_OF_BOUNDS:
            if self.turn.situation == situation:
                move: Move = "deflect" if situation == "asked_for_method" else "puzzled"
                return self.case.stock(move, situation)
        return None

    def _hurt(self) -> Cue | None:
        misstep, case = self.reception.misstep, self.case
        if misstep is None or misstep == "stacked_questions" or self.turn.has("asking_about_risk"):
            return None
        opened_up = case.state.cue is not None and case.state.cue.move in ("confide", "admit")
        argues = not opened_up and self.chance.random() < self.temperament.combativeness + 0.2
        if self.reception.retreat and not argues:
            return replace(case.stock("withdraw", "withdraw"), brief=True)
        return self._reaction("resist", misstep) or Cue("resist")

    def _unimpressed(self) -> Cue | None:
        hollow, case = self.reception.hollow, self.case
        if hollow is None:
            return None
        # Once is let go with a short answer; a habit gets a remark.
        if case.state.cue and case.state.cue.move == "follow" and case.state.cue.point is None:
            return case.stock("resist", hollow)
        return Cue("follow", brief=True)

    def _courtesy(self) -> Cue | None:
        situation = self.turn.situation
        if situation == "say_again" and self.case.state.cue and self.case.state.cue.point:
            return Cue("repeat", self.case.state.cue.point)
        for courtesy in COURTESIES:
            if situation == courtesy and not self.turn.has("open_question", "reflecting"):
                return self.case.stock("react", courtesy)
        return None

    def _answer(self) -> Cue:
        return self._on_risk() or self._on_any_topic() or self._from_case() or Cue("improvise")

    def _on_risk(self) -> Cue | None:
        """A question about suicide is never left to the actor to make up an answer to."""
        if not self.turn.has("asking_about_risk"):
            return None
        nearest, score = self._nearest_fact()
        if nearest and nearest.risk and score >= ANSWERS:
            return self.case.answer(nearest)
        fact = self.case.fact(RISK_FACT)
        asked = self.turn.bearing.of("fact", RISK_FACT) >= max(MENTIONS, score - RISK_MARGIN)
        return self.case.answer(fact) if fact and asked else None

    def _on_any_topic(self) -> Cue | None:
        case, bearing = self.case, self.turn.bearing
        match self.turn.situation:
            case "go_on":
                return self._continue("answer") or Cue("improvise")
            case "open_floor":
                return case.volunteer()
            case "check":
                return self._continue("follow") if self.turn.listens else Cue("react", brief=True)
            case "benefit" | "cost" | "step" as side:
                return case.voice_side(side, bearing) or self._not_ready()
        return None

    def _from_case(self) -> Cue | None:
        case, bearing = self.case, self.turn.bearing
        fact, score = self._nearest_fact()
        secret = fact is not None and fact.depth == "trust" and score >= ANSWERS
        wary = case.state.stage == "precontemplation" and not secret
        if wary and bearing.best("avoided")[1] >= max(SAME_TOPIC, score):
            return case.stock("deflect", "deflect")
        entry_id, entry_score = bearing.best("ledger")
        note, note_score = bearing.best("note")
        if entry_score >= max(SAME_TOPIC, score, note_score):
            entry = next(entry for entry in case.persona.ledger if entry.id == entry_id)
            return case.voice(entry) or case.voice_side(entry.side, bearing) or self._not_ready()
        if note_score >= max(ANSWERS, score) and not case.told("line", note):
            return case.line("answer", [note])
        is_open = self.turn.has("open_question")
        if fact and score >= (TOUCHES if is_open else ANSWERS):
            return case.answer(fact)
        evoking = max(entry_score, bearing.of("situation", "benefit")) >= EVOKES
        if is_open and evoking and (cue := case.voice_side("benefit", bearing)):
            return cue
        following_up = is_open and bearing.of("situation", "go_on") >= EVOKES
        return self._continue("answer") if following_up or self.turn.has("clarifying") else None

    def _not_ready(self) -> Cue | None:
        """Asked for a reason or a step that they do not have yet, they say what holds them back."""
        if self.case.state.stage == "preparation":
            return None
        cue = self.case.voice_side("cost", self.turn.bearing)
        return cue and replace(cue, move="waver")

    def _respond(self) -> Cue:
        case = self.case
        if case.state.guarded:
            return replace(case.stock("withdraw", "withdraw"), brief=True)
        if not self.turn.has("reflecting") and not self._owes_change_talk(OVERDUE_TURNS):
            for skill in self.reception.skills:
                if cue := self._reaction("react", skill):
                    return cue
        # The tagger misses some reflections. A remark on the topic at hand still gets an answer.
        on_topic = self.turn.bearing.of("fact", case.state.thread) >= ON_TOPIC
        invited = self.turn.listens or self.turn.situation == "go_on" or self.reception.skills
        if not (invited or on_topic):
            return Cue("react")
        fact, score = self._nearest_fact()
        last = self.case.state.last_reply
        # A reflection that reaches something untold draws it out.
        reached = score >= (SAME_TOPIC if self._owes_change_talk(OVERDUE_TURNS) else ANSWERS)
        reached = reached and fact is not None and share_found(fact.core, last) < 0.5
        if fact and reached and (cue := case.tell(fact, "follow")):
            return cue
        phrases = case.persona.rules(case.state.stage).phrases
        return self._continue("follow") or case.line("follow", phrases)

    def _continue(self, move: Move) -> Cue | None:
        case, state = self.case, self.case.state
        if state.guarded:
            return replace(case.stock("deflect", "deflect"), brief=True)
        onward = case.go_on(self.turn.bearing, move)
        on_thread = onward and onward.point and onward.point.id == state.thread
        just_weighed = state.cue is not None and state.cue.move in ("waver", "plan")
        planning = state.stage == "preparation"
        urge = self.temperament.planning if planning else self.temperament.curiosity
        wanted, overdue = self._owes_change_talk(), self._owes_change_talk(OVERDUE_TURNS)
        if self.reception.skills and not just_weighed and (overdue or not is_painful(case)):
            urge *= 0.3 if on_thread or not wanted else 1.5
            if onward is None or (overdue and not on_thread) or self.chance.random() < urge:
                side = "step" if planning else "benefit"
                return case.voice_side(side, self.turn.bearing) or onward
        return onward

    def _owes_change_talk(self, after_turns: int = 0) -> bool:
        state = self.case.state
        needed = self.case.persona.rules(state.stage).progress.change_talk
        return state.change_talk < needed and state.turn - state.stage_since >= after_turns

    def _nearest_fact(self) -> tuple[Fact | None, float]:
        def score(fact: Fact) -> float:
            bonus = ON_THREAD if thread and fact.id in (thread.id, *thread.leads_to) else 0
            return self.turn.bearing.of("fact", fact.id) + bonus

        thread = self.case.fact(self.case.state.thread)
        fact = max(self.case.persona.facts, key=score, default=None)
        return fact, score(fact) if fact else 0.0

    def _reaction(self, move: Move, label: Label) -> Cue | None:
        says = [line for r in self.case.persona.reactions if r.to == label for line in r.says]
        cue = self.case.line(move, says)
        return cue if cue.point else None


def is_painful(case: Disclosure) -> bool:
    """The client has just said something that a silence would give room to."""
    cue = case.state.cue
    if cue is None or cue.point is None or case.state.guarded:
        return False
    fact = case.fact(cue.point.id) if cue.point.source == "core" else None
    return fact is not None and (
        fact.depth == "trust" or fact.risk or fact.emotion in ("sad", "ashamed")
    )
