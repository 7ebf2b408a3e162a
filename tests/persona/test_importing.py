import json
import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicesim.dialogue.script import Script
from voicesim.errors import InvalidError
from voicesim.persona.checks import find_errors
from voicesim.persona.files import parse_persona, write_persona
from voicesim.persona.importing import import_personas
from voicesim.persona.importing.first_person import Narrator
from voicesim.persona.importing.transcript import add_excerpts
from voicesim.sessions.interview import open_interview

SAMPLES = Path(__file__).with_name("samples")
SHAPES = ["clientcast", "patient_psi", "consistent_mi", "roleplay_doh"]


def source(shape):
    return (SAMPLES / f"{shape}.json").read_bytes()


def imported(shape):
    return import_personas(source(shape), shape)


def cores(persona):
    return {fact.core: fact.depth for fact in persona.facts}


@pytest.mark.parametrize("shape", SHAPES)
async def test_every_shape_is_playable_and_its_secrets_stay_out_of_the_prompt(shape, engines):
    for persona in imported(shape):
        assert parse_persona(write_persona(persona).encode(), "out") == persona
        assert all(fact.questions for fact in persona.facts)
        async with open_interview(engines, persona) as interview:
            reply = await interview.say("So what brings you in today?")
        assert reply.disclosed == ("reason-1",)
        seen = " ".join(m.content for m in Script(persona, False).prefix("precontemplation", []))
        seen += persona.use.briefing + persona.id
        for secret in ("depression", "disorder", "powerless", "weak", "calm", "gambling", "smok"):
            assert secret not in seen


def test_clientcast():
    [persona] = imported("clientcast")
    person, scales = persona.person, persona.condition.scales
    assert (person.name, person.age, person.big_five.neuroticism) == ("Sam", None, 0.85)
    assert (person.resistance, person.expressiveness) == (0.2, 0.2)
    assert (scales.phq9[:3], scales.gad7[:2], scales.oq45[0].score) == ((0, 0, 2), (0, 1), 3)
    assert cores(persona)["I play poker most nights and worry about my rent."] == "volunteered"
    assert cores(persona)["I have been diagnosed with depression."] == "trust"
    assert "I lie awake until four." in cores(persona)
    assert "Not Specified" not in write_persona(persona)
    assert "never comes up" in persona.use.shape


def test_pasted_spaces_and_accents_change_nothing():
    for shape in SHAPES:
        pasted = re.sub(r"(?<=\w) (?=\w+ |Specified)", "\xa0", source(shape).decode())
        pasted = unicodedata.normalize("NFD", pasted).encode("utf-16")
        assert list(map(cores, import_personas(pasted, "file"))) == list(
            map(cores, imported(shape))
        )


def test_patient_psi():
    first, second = imported("patient_psi")
    assert (first.id, second.id, first.person.resistance) == ("zoe", "zoe-2", 0.8)
    assert first.mind.core_beliefs == ("I am powerless.", "I am a waste of space.")
    assert cores(first)["I must earn my place."] == "trust"
    assert {"I called in sick.", "I stay in bed.", "I felt anxious and ashamed."} <= {*cores(first)}
    assert "My manager asked me to give a talk." in cores(first)
    assert {"I ruin everything.", "They'll sack me.", "I went home."} <= {*cores(second)}
    assert "no point in trying" in first.use.shape


def test_a_locked_reason_and_unclear_pronouns(caplog):
    record = {
        "situation": "He has PTSD. He told his dad he fell.",
        "auto_thought": "They'll laugh.",
    }
    [persona] = import_personas(json.dumps(record | {"history": "He rows."}).encode(), "file")
    assert {"I have PTSD.": "trust", "They'll laugh.": "asked"}.items() <= cores(persona).items()
    assert "record 1: put this in the first person" in caplog.text
    [persona] = import_personas(b'{"description": "She has PTSD."}', "file")
    assert [fact.depth for fact in persona.facts] == ["volunteered", "trust"]


def test_consistent_mi():
    first, second = imported("consistent_mi")
    assert (first.person.resistance, second.person.resistance) == (0.75, 0)
    assert second.use.starting_stage == "contemplation"
    assert [(entry.side, entry.says) for entry in first.ledger] == [
        ("cost", "I think smoking helps me stay calm."),
        ("cost", "I don't believe it has harmed me."),
        ("benefit", "I want to see my daughter grow up."),
        ("step", "I am willing to try patches."),
    ]


def test_roleplay_doh_takes_no_shipped_or_taken_id():
    [persona] = import_personas(source("roleplay_doh"), "file", taken={"marcus-2"})
    assert (persona.id, persona.person.age, persona.person.voice.model) == ("marcus-3", 52, "john")
    assert "I live alone and rarely go out." in cores(persona)


@pytest.mark.parametrize(
    ("pronoun", "sentence", "told"),
    [
        ("you", "Your boss may fire you if you're late", "My boss may fire me if I'm late."),
        ("you", "You were told you are not well.", "I was told I am not well."),
        ("you", "You enjoy wine and craves a smoke.", "I enjoy wine and crave a smoke."),
        ("she", "Her son visits her on Sundays.", "My son visits me on Sundays."),
        ("he", "He doesn't sleep and is tired.", "I don't sleep and am tired."),
        ("he", "He has a dog that barks and runs off.", "I have a dog that barks and runs off."),
        ("he", "He told his father that he was ill.", None),
        (None, "Patient fears others as they judge.", None),
        (None, "The client's friends have left them.", None),
        (None, "The client drinks, which makes them sad.", "I drink, which makes me sad."),
        (None, "Often avoids work, gets bored.", "I often avoid work, get bored."),
        (None, "They don't want me there.", "They don't want me there."),
    ],
)
def test_sentences_are_retold_only_where_it_is_safe(pronoun, sentence, told):
    assert Narrator(pronoun).retell(sentence) == told


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"[]", "0 records"),
        (b'[\n{"description": }]', "line 2: not valid JSON"),
        (b'[{"description": "He is sad."}, {"colour": 1}]', "record 2: not a PatientHub"),
        (b'{"description": "Not Specified"}', "says nothing"),
        (b'{"description": "a", "description": "b"}', "twice"),
        (b'{"Personas": ["You run."], "suggestibilities": [9]}', "suggestibilities.0"),
        (b'{"Personas": ["You run."], "initial_stage": "Action"}', "initial_stage"),
        (b'{"basic_profile": {}, "symptoms": {"GAD-7": {"8": {}}}}', "GAD-7.8"),
        (b"[" * 100_000, "nested"),
        (b'{"description": "caf\xe9"}', "UTF-8"),
        (b" " * 1_000_001, "limit"),
        (b'{"description": "%s"}' % (b"a " * 3000), "description: is over the limit"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_refused_by_name(content, message):
    with pytest.raises(InvalidError, match=message):
        import_personas(content, "file")


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@pytest.mark.parametrize("shape", SHAPES)
@given(data=st.data())
def test_any_value_in_any_field_gives_a_playable_case_or_a_message(shape, data):
    content = json.loads(source(shape))
    record = content[0] if isinstance(content, list) else content
    part = data.draw(st.sampled_from([record, record.get("basic_profile", record)]))
    part[data.draw(st.sampled_from(list(part)))] = data.draw(st.text() | VALUES)
    try:
        [persona] = import_personas(json.dumps(record).encode(), "file")
    except InvalidError as error:
        assert "file" in str(error)
    else:
        assert not find_errors(parse_persona(write_persona(persona).encode(), "out"))


def test_a_transcript_becomes_excerpts_without_its_secrets(personas, caplog):
    maya = add_excerpts(personas["maya"], (SAMPLES / "transcript.txt").read_bytes(), "talk")
    answers = [excerpt.client for excerpt in maya.speech.excerpts]
    assert answers[:2] == ["Slow. I hit every light on the way.", "I'm always cold."]
    assert maya.speech.excerpts[2:] == personas["maya"].speech.excerpts
    assert "line 7: left out: it gives away the locked fact 'real_amount'" in caplog.text


def test_a_simulated_transcript_is_read_too(personas):
    lines = b'{"speaker": "learner", "text": "Tea?"}\n{"speaker": "client", "text": "Please."}'
    assert add_excerpts(personas["maya"], lines, "talk").speech.excerpts[0].client == "Please."
    with pytest.raises(InvalidError, match="line 2: who is 'Bob'"):
        add_excerpts(personas["maya"], b"Client: Hi.\nBob: Hello.", "talk")
