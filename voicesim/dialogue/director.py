"""Decides what the client does with a turn. No I/O, no clock, and the same answer every time."""

from dataclasses import replace
from random import Random

from voicesim.dialogue.cue import Cue, Move
from voicesim.dialogue.disclosure import Disclosure
from voicesim.dialogue.learner_turn import LearnerTurn
from voicesim.dialogue.moves import Moves
from voicesim.dialogue.stages import advance, note_progress
from voicesim.dialogue.state import ClientState
from voicesim.dialogue.temperament import Temperament
from voicesim.dialogue.trust import Reception, move_openness, receive
from voicesim.persona.schema import Persona
from voicesim.persona.words import normalized, sentences_of, share_found
from voicesim.speech.expression import Emotion

# How much of a point must be heard for it to count as told.
TOLD_SHARE = 0.5
REMEMBERED_SENTENCES = 400

MOVE_EMOTIONS: dict[Move, tuple[Emotion, ...]] = {
    "resist": ("irritated", "angry"),
    "withdraw": ("sad", "ashamed", "irritated"),
    "confide": ("sad", "ashamed", "anxious"),
    "admit": ("ashamed", "anxious"),
    "puzzled": ("neutral", "irritated", "amused"),
}
USUAL_EMOTIONS: tuple[Emotion, ...] = ("neutral", "tired", "anxious")


def direct(persona: Persona, state: ClientState, turn: LearnerTurn) -> tuple[Cue, ClientState]:
    reception = Reception()
    if turn.text:
        state = replace(state, turn=state.turn + 1)
        reception = receive(persona, state, turn)
        state = move_openness(persona, state, turn, reception)
        state = advance(persona, note_progress(persona, state, reception))
    else:
        state = replace(state, changes=())
    # Not seeded by the words, so that a partial transcript and the final one draw alike.
    chance = Random(f"{persona.id} {state.turn} {state.last_reply}")
    temperament = Temperament.of(persona)
    terse, swings = chance.random(), chance.random() < temperament.swing
    cue = Moves(Disclosure(persona, state), turn, reception, temperament, chance).choose()
    brief = state.guarded or terse > temperament.talkativeness + state.openness
    if not brief and chance.random() < temperament.talkativeness * state.openness:
        cue = _at_length(persona, cue, turn)
    cue = replace(
        cue,
        brief=cue.brief or (brief and cue.move not in ("confide", "admit")),
        emotions=cue.emotions or _emotions(persona, state, cue, reception, swings),
        intensity=min(1.0, temperament.intensity + (0.2 if cue.move in MOVE_EMOTIONS else 0)),
    )
    return cue, replace(state, cue=cue)


def remember(persona: Persona, state: ClientState, heard: str) -> ClientState:
    """Takes in what the learner really heard, which an interruption may have cut short."""
    said = (*state.said, *map(normalized, sentences_of(heard)))
    state = replace(state, said=said[-REMEMBERED_SENTENCES:], last_reply=heard or state.last_reply)
    point = state.cue.point if state.cue else None
    fact = Disclosure(persona, state).fact(point.id) if point and point.source == "core" else None
    if point is None or point.key in state.told:
        return state
    # A stock line is spent even if the actor passed it over; a fact waits to be told.
    if (
        point.source != "line"
        and share_found(fact.core if fact else point.text, heard) < TOLD_SHARE
    ):
        return state
    keys = [point.key]
    if fact and point.text != fact.core and share_found(fact.extended, heard) >= TOLD_SHARE:
        keys.append(f"extended:{fact.id}")
    entry = next((e for e in persona.ledger if point.key == f"ledger:{e.id}"), None)
    return replace(
        state,
        told=(*state.told, *keys),
        thread=point.id if point.source in ("core", "extended", "cover") else state.thread,
        change_talk=state.change_talk + (entry is not None and entry.side != "cost"),
    )


def credit_listening(state: ClientState) -> ClientState:
    """For an "mm-hm" that the client talked through."""
    uses = state.skill_counts.get("active_listening", 0) + 1
    return replace(state, skill_counts=state.skill_counts | {"active_listening": uses}, changes=())


def _at_length(persona: Persona, cue: Cue, turn: LearnerTurn) -> Cue:
    """Given room, a client at ease tells the whole of a fact at once."""
    point = cue.point
    fact = next((f for f in persona.facts if point and point.key == f"core:{f.id}"), None)
    if point is None or fact is None or cue.move == "repeat" or turn.has("closed_question"):
        return cue
    return replace(cue, point=replace(point, text=f"{fact.core} {fact.extended}".strip()))


def _emotions(
    persona: Persona, state: ClientState, cue: Cue, reception: Reception, swings: bool
) -> tuple[Emotion, ...]:
    provoked = [
        reaction.emotion
        for reaction in persona.reactions
        if reaction.emotion and reaction.to in (reception.misstep, *reception.skills)
    ]
    usual = MOVE_EMOTIONS.get(cue.move) or (
        *(persona.rules(state.stage).emotions or USUAL_EMOTIONS),
        "neutral",
    )
    if provoked and swings and cue.move in ("resist", "react"):
        return (provoked[0],)
    return tuple(dict.fromkeys(usual if swings else usual[:2] + usual[-1:]))
