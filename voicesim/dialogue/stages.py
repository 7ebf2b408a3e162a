"""The stages of change: the ledger, and the two gates between one stage and the next."""

import math
from dataclasses import replace
from functools import cache
from pathlib import Path

from pydantic import RootModel

from voicesim.dialogue.state import Change, ClientState
from voicesim.dialogue.trust import Reception
from voicesim.documents import Document, read_document
from voicesim.persona.schema import STAGES, Persona, Stage
from voicesim.skills.taxonomy import Label

SCORE_TO_ENTER: dict[Stage, float] = {"contemplation": 0.4, "preparation": 0.6}
# A verdict that is late, or a small model's stubborn no, holds the client back only this long.
VERDICT_TURNS = 2
OBJECTION_TURNS = 3
LEDGER_STEP = 0.1


class Weights(Document):
    divisor: float
    other: float
    opening: dict[float, tuple[Label, ...]]
    planning: dict[float, tuple[Label, ...]]


@cache
def _weight_sets() -> dict[str, Weights]:
    path = Path(__file__).with_name("stage_weights.yaml")
    return read_document(RootModel[dict[str, Weights]], path).root


def skill_score(persona: Persona, state: ClientState) -> float:
    weights = _weight_sets()[persona.use.weights]
    groups = weights.planning if state.stage == "preparation" else weights.opening
    weight_of = {label: weight for weight, labels in groups.items() for label in labels}
    total = sum(
        weight_of.get(label, weights.other) * math.log1p(uses)
        for label, uses in state.skill_counts.items()
    )
    return total / (weights.divisor * (0.85 + 0.05 * persona.use.difficulty))


def note_progress(persona: Persona, state: ClientState, reception: Reception) -> ClientState:
    """Counts the skills that landed, and reweighs the ledger."""
    counts = state.skill_counts | {
        label: state.skill_counts.get(label, 0) + 1 for label in reception.skills
    }
    ledger, changes = dict(state.ledger), list(state.changes)
    just_said = state.cue.point.key if state.cue and state.cue.point else None
    for entry in persona.ledger:
        if entry.id not in ledger:
            if entry.after in state.facts_told:
                ledger[entry.id] = entry.weight
                changes.append(Change("What the client told has given them more to weigh."))
        elif reception.misstep in ("unasked_advice", "judging") and entry.side == "cost":
            ledger[entry.id] = min(1.0, ledger[entry.id] + LEDGER_STEP)
        elif just_said == f"ledger:{entry.id}" and "reflecting" in reception.skills:
            # Being heard strengthens a reason to change, and loosens a reason not to.
            step = -2 * LEDGER_STEP if entry.side == "cost" else LEDGER_STEP
            ledger[entry.id] = max(0.0, min(1.0, ledger[entry.id] + step))
            changes.append(Change("The reflection tipped the balance towards change."))
    return replace(state, skill_counts=counts, ledger=ledger, changes=tuple(changes))


def advance(persona: Persona, state: ClientState) -> ClientState:
    following = _next_stage(persona, state)
    if following is None or not _indicators_hold(persona, state, following):
        return replace(state, ready_since=None, verdict=None)
    ready_since = state.turn if state.ready_since is None else state.ready_since
    verdict = state.verdict if state.verdict and state.verdict.stage == state.stage else None
    wait = VERDICT_TURNS if verdict is None else 0 if verdict.met else OBJECTION_TURNS
    if state.turn - ready_since < wait:
        return replace(state, ready_since=ready_since)
    why = verdict.reason if verdict and verdict.met else persona.rules(state.stage).progress.goal
    floor, ceiling = persona.rules(following).openness
    openness = max(floor, min(ceiling, state.openness))
    change = Change(f"The client moved to {following}. {why}".strip(), openness - state.openness)
    return replace(
        state,
        stage=following,
        openness=openness,
        stage_since=state.turn,
        skill_counts={},
        change_talk=max(0, state.change_talk - persona.rules(state.stage).progress.change_talk),
        ready_since=None,
        verdict=None,
        changes=(*state.changes, change),
    )


def ledger_balance(persona: Persona, state: ClientState) -> float:
    """Above zero when the benefits of changing outweigh its costs."""
    sign = {"benefit": 1, "cost": -1, "step": 0}
    return sum(sign[entry.side] * state.ledger.get(entry.id, 0) for entry in persona.ledger)


def _next_stage(persona: Persona, state: ClientState) -> Stage | None:
    index = STAGES.index(state.stage)
    return STAGES[index + 1] if index < STAGES.index(persona.limits.last_stage) else None


def _indicators_hold(persona: Persona, state: ClientState, following: Stage) -> bool:
    progress, entry = persona.rules(state.stage).progress, persona.rules(following).entry
    benefits = sum(item.side == "benefit" and item.id in state.ledger for item in persona.ledger)
    return (
        not state.guarded
        and skill_score(persona, state) >= SCORE_TO_ENTER[following]
        and state.openness >= entry.openness
        and state.turn - state.stage_since >= entry.turns
        and len(set(progress.facts) & set(state.facts_told)) >= progress.facts_needed
        and state.change_talk >= min(progress.change_talk, benefits)
        and (following != "preparation" or ledger_balance(persona, state) >= 0)
    )
