from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicesim.dialogue.director import direct, remember
from voicesim.dialogue.learner_turn import LearnerTurn
from voicesim.dialogue.retrieval import Bearing
from voicesim.dialogue.state import Verdict, starting_state
from voicesim.persona.schema import STAGES
from voicesim.skills.tagging import Tag, Tagging
from voicesim.skills.taxonomy import MISSTEPS, SKILLS

IDS = ["daniel", "elena", "marcus", "maya", "priya", "ray", "tasha", "walter"]
MI = [
    ("open_question",),
    ("reflecting", "complex_reflection"),
    ("reflecting", "paraphrasing"),
    ("affirming",),
    ("reflecting", "summarizing"),
]


def turn(text, *labels, fact=None):
    tagging = Tagging(tuple(Tag(label, 1, 0, len(text)) for label in labels))
    return LearnerTurn(text, tagging, Bearing({"fact": {fact: 0.9}} if fact else {}))


def fresh(number):
    return f"alpha{number} beta{number} gamma{number} delta{number}"


def step(persona, state, learner):
    cue, state = direct(persona, state, learner)
    return cue, remember(persona, state, cue.point.text if cue.point else f"Reply {state.turn}.")


sessions = st.lists(
    st.tuples(
        st.lists(st.sampled_from(SKILLS * 3 + MISSTEPS), max_size=3, unique=True),
        st.integers(0, 60),
    ),
    max_size=50,
)


@given(st.sampled_from(IDS), sessions)
def test_whatever_is_said_secrets_ranges_and_reasons_hold(personas, id, moves):
    persona = personas[id]
    state, facts = starting_state(persona), {fact.id: fact for fact in persona.facts}
    for number, (labels, at) in enumerate(moves):
        target = persona.facts[at].id if at < len(facts) else None
        learner, before = turn(fresh(number), *labels, fact=target), state
        assert direct(persona, state, learner) == direct(persona, state, learner)
        cue, state = step(persona, state, learner)

        if cue.point and cue.point.source in ("core", "extended"):
            fact = facts[cue.point.id]
            assert fact.depth != "trust" or (state.openness >= fact.trust and not state.guarded)
            assert not fact.stage or STAGES.index(state.stage) >= STAGES.index(fact.stage)
        if cue.point:
            assert cue.point.key not in before.told
        floor, ceiling = persona.rules(state.stage).openness
        assert floor <= state.openness <= ceiling
        assert STAGES.index(state.stage) - STAGES.index(before.stage) in (0, 1)
        explained = sum(change.openness for change in state.changes)
        assert state.openness - before.openness == pytest.approx(explained, abs=1e-6)


def stages_over(persona, turns):
    state, stages = starting_state(persona), []
    for learner in turns:
        _, state = step(persona, state, learner(state) if callable(learner) else learner)
        stages.append(state.stage)
    return stages


@pytest.mark.parametrize("id", IDS)
def test_plain_mi_gets_through_and_takes_a_while(personas, id):
    stages = stages_over(personas[id], [turn(fresh(n), *MI[n % 5]) for n in range(40)])
    assert 8 <= stages.index("contemplation") + 1 <= 20
    assert stages[-1] == "preparation"


@pytest.mark.parametrize("id", IDS)
def test_stock_phrases_echoes_and_advice_get_nowhere(personas, id):
    stock = [turn(fresh(n % 5), *MI[n % 5]) for n in range(40)]
    echoes = [lambda state: turn(f"So you say {state.last_reply}", "reflecting")] * 40
    advice = [turn(fresh(n), *(["unasked_advice"] if n % 2 else MI[0])) for n in range(40)]
    for turns in (stock, echoes, advice):
        assert set(stages_over(personas[id], turns)) == {"precontemplation"}


def test_a_cover_story_is_told_and_later_owned_up_to(personas):
    maya = personas["maya"]
    cue, state = step(
        maya, starting_state(maya), turn("How much?", "closed_question", fact="real_amount")
    )
    assert cue.point.source == "cover"
    assert state.facts_told == ()

    trusting = replace(state, openness=0.55)
    cue, state = step(maya, trusting, turn("And truly?", "closed_question", fact="real_amount"))
    assert (cue.move, state.facts_told) == ("admit", ("real_amount",))


def test_judgement_after_a_disclosure_brings_a_retreat(personas):
    maya = personas["maya"]
    trusting = replace(starting_state(maya), openness=0.58)
    _, told = step(maya, trusting, turn("How much?", "open_question", fact="real_amount"))
    cue, state = step(maya, told, turn("That is shameful.", "judging"))
    assert (cue.move, cue.brief) == ("withdraw", True)
    assert state.openness < told.openness - 0.08

    cue, _ = step(maya, state, turn("And the bottles?", "open_question", fact="bottles"))
    assert cue.point is None or cue.point.source != "core"


def test_a_delayed_reaction_arrives_two_turns_later(personas):
    maya, state = personas["maya"], replace(starting_state(personas["maya"]), openness=0.5)
    later = []
    for learner in (turn("It is nothing.", "minimizing"), turn("Hm."), turn("Ah."), turn("Oh.")):
        _, state = step(maya, state, learner)
        later.append(any("sunk in" in change.reason for change in state.changes))
    assert later == [False, False, True, False]


def test_a_fact_that_was_cut_off_is_not_told(personas):
    maya = personas["maya"]
    cue, state = direct(maya, starting_state(maya), turn("Why?", "open_question", fact="why_here"))
    assert remember(maya, state, "My").facts_told == ()
    assert remember(maya, state, cue.point.text).facts_told == ("why_here",)


def test_a_yes_alone_passes_no_gate_and_a_no_delays_one(personas):
    maya = personas["maya"]

    def turns_needed(met):
        state = starting_state(maya)
        while state.stage == "precontemplation":
            state = replace(state, verdict=Verdict(state.stage, met, "Because."))
            _, state = step(maya, state, turn(fresh(state.turn), *MI[state.turn % 5]))
        return state.turn

    assert 8 <= turns_needed(True) < turns_needed(False)
