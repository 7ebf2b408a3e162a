"""How a learner's turn moves the client's openness."""

from dataclasses import dataclass, replace
from typing import Literal

from voicesim.dialogue.learner_turn import OUT_OF_BOUNDS, LearnerTurn
from voicesim.dialogue.state import Change, ClientState, Delayed
from voicesim.dialogue.temperament import Temperament
from voicesim.persona.schema import Persona
from voicesim.persona.words import is_echo, normalized, same_phrase, sentences_of, words_of
from voicesim.skills.taxonomy import Label, title

# fmt: off
GAINS: dict[Label, float] = {
    "complex_reflection": 0.04, "advanced_empathy": 0.04, "affirming": 0.04,
    "supporting_autonomy": 0.04, "summarizing": 0.035, "empathy": 0.035, "validating": 0.035,
    "reflecting": 0.03, "paraphrasing": 0.03, "normalizing": 0.025, "immediacy": 0.025,
    "open_question": 0.022, "asking_permission": 0.02, "asking_about_risk": 0.02,
    "reframing": 0.02, "encouraging": 0.015, "clarifying": 0.012, "focusing": 0.012,
    "active_listening": 0.008, "self_disclosure": 0.008, "exploring_options": 0.015,
    "goal_setting": 0.015, "confronting": 0.015, "providing_feedback": 0.008,
}
LOSSES: dict[Label, float] = {
    "judging": 0.08, "boundary_crossing": 0.08, "premature_interpretation": 0.05,
    "minimizing": 0.05, "unasked_advice": 0.04, "interrupting": 0.03, "stacked_questions": 0.01,
}
# fmt: on
# These press for change, which someone who sees no problem hears as pushing.
TOO_EARLY: tuple[Label, ...] = ("goal_setting", "confronting")
FURTHER_SKILL = 0.15
GUARDED_TURNS = 3
DELAY_TURNS = 2
INTERROGATION = 3
REMEMBERED_SENTENCES = 60


@dataclass(frozen=True)
class Reception:
    """How the turn came across."""

    skills: tuple[Label, ...] = ()
    misstep: Label | None = None
    hollow: Literal["stock_phrase", "parroted"] | None = None
    retreat: bool = False


def receive(persona: Persona, state: ClientState, turn: LearnerTurn) -> Reception:
    def repeated(sentence: str) -> bool:
        return any(same_phrase(sentence, earlier) for earlier in state.heard)

    tags = [tag for tag in turn.tagging.tags if tag.label in turn.tagging.skills]
    fresh = [tag.label for tag in tags if not repeated(turn.text[tag.start : tag.end])]
    misstep = max(turn.tagging.missteps, key=LOSSES.__getitem__, default=None)
    if misstep:
        hurt = (
            misstep == "judging"
            and state.cue is not None
            and state.cue.move in ("confide", "admit")
        )
        ruled = any(
            label in persona.rules(state.stage).retreat_on for label in turn.tagging.missteps
        )
        slight = misstep == "stacked_questions"
        return Reception(
            tuple(dict.fromkeys(fresh)) if slight else (), misstep, retreat=hurt or ruled
        )
    if turn.situation in OUT_OF_BOUNDS:
        return Reception()
    if is_echo(turn.text, state.last_reply):
        return Reception(hollow="parroted")
    # "Mm-hm" and "go on" earn nothing the second time, but nobody minds them.
    wordy = len(words_of(turn.text)) > 3 and not turn.asks and turn.situation != "go_on"
    if wordy and all(map(repeated, sentences_of(turn.text))):
        return Reception(hollow="stock_phrase")
    return Reception(tuple(dict.fromkeys(fresh)))


def move_openness(
    persona: Persona, state: ClientState, turn: LearnerTurn, reception: Reception
) -> ClientState:
    bare = turn.asks and not turn.listens
    state = replace(state, bare_questions=state.bare_questions + 1 if bare else 0)
    changes = [
        *_effects(persona, state, turn, reception),
        *(waiting.change for waiting in state.delayed if waiting.due_turn <= state.turn),
    ]
    delayed = [waiting for waiting in state.delayed if waiting.due_turn > state.turn]
    for reaction in persona.reactions:
        if reaction.to in (*reception.skills, reception.misstep):
            name = title(reaction.to)
            if reaction.now:
                reason = f"{name} matters to this client in particular."
                changes.append(Change(reason, reaction.now, reaction.to))
            if reaction.later:
                later = Change(f"{name} earlier has sunk in.", reaction.later, reaction.to)
                delayed.append(Delayed(state.turn + DELAY_TURNS, later))

    floor, ceiling = persona.rules(state.stage).openness
    total = sum(change.openness for change in changes)
    openness = max(floor, min(ceiling, state.openness + min(total, persona.limits.max_gain)))
    # The reasons add up to what happened, also at the edge of the stage's range.
    scale = (openness - state.openness) / total if abs(total) > 1e-9 else 1.0
    changes = [replace(change, openness=change.openness * scale) for change in changes]
    guarded_until = state.guarded_until
    if reception.retreat:
        guarded_until = state.turn + GUARDED_TURNS
        changes.append(Change("The client pulled back.", label=reception.misstep))
    elif state.guarded and turn.situation == "apology":
        guarded_until = state.turn
        changes.append(Change("The apology mended things."))
    heard = (*state.heard, *map(normalized, sentences_of(turn.text)))
    return replace(
        state,
        openness=openness,
        changes=tuple(changes),
        delayed=tuple(delayed),
        guarded_until=guarded_until,
        heard=heard[-REMEMBERED_SENTENCES:],
    )


def _effects(
    persona: Persona, state: ClientState, turn: LearnerTurn, reception: Reception
) -> list[Change]:
    temperament = Temperament.of(persona)
    if reception.hollow == "parroted":
        return [Change("Hearing their own words back added nothing.")]
    if reception.hollow == "stock_phrase":
        return [Change("The client had heard that phrase already.", -0.01)]
    changes = [
        Change(f"{title(label)} put the client off.", -LOSSES[label] * temperament.bruising, label)
        for label in turn.tagging.missteps
    ]
    if state.bare_questions >= INTERROGATION:
        cost = -0.01 if turn.has("closed_question") and not turn.has("asking_about_risk") else 0
        return [
            *changes,
            Change("Question after question, with no reflection, felt like a form.", cost),
        ]
    share = temperament.warming * (0.5 if state.guarded else 1.0)
    helpful = sorted(set(reception.skills) & GAINS.keys(), key=lambda label: (-GAINS[label], label))
    for rank, label in enumerate(helpful[:3]):
        if label in TOO_EARLY and state.stage == "precontemplation":
            changes.append(Change(f"{title(label)} came too early.", -0.01, label))
        else:
            gain = GAINS[label] * share * (FURTHER_SKILL if rank else 1.0)
            changes.append(Change(f"{title(label)} helped the client open up.", gain, label))
    return changes
