import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicesim.errors import InvalidError
from voicesim.persona.checks import find_warnings
from voicesim.persona.files import check_file, parse_persona, read_personas, write_persona
from voicesim.persona.schema import Persona

CASE = """\
id: ana
person:
  name: Ana
condition:
  name: Panic disorder
speech:
  openings:
    - No
facts:
  - id: bus
    depth: trust
    core: I fainted on the bus last winter.
"""


def test_shipped_cases_have_no_warnings_and_survive_saving(personas):
    for persona in personas.values():
        assert find_warnings(persona) == []
        assert parse_persona(write_persona(persona).encode(), "saved") == persona


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_stays_text_however_it_was_saved(encoding):
    persona = parse_persona(CASE.replace("\n", "\r\n").encode(encoding), "ana.yaml")
    assert persona.speech.openings == ("No",)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("  name: Ana", "  name: Ana\n  agee: 3", "line 4: person.agee: is not a field"),
        ("  name: Ana", "  age: 30", "line 2: person.name: is required"),
        ("  name: Ana", "  name: Ana\n  name: Bo", "line 4: name is given twice"),
        ("- No", "- Well: no", "line 8: speech.openings.0: should be text. Put it in quotes"),
        ("- No", "- *sighs", "line 8: aliases"),
        ("- No", "- " + "[" * 30, "nested"),
        ("  name: Ana", "\tname: Ana", "line 3: not valid YAML"),
        ("depth: trust", "leads_to: [car]", "line 11: facts.0.leads_to: there is no fact 'car'"),
        ("facts:", "facts:\n  - {id: bus, core: Hi.}", "line 11: facts.1.id: 'bus' is used twice"),
        ("facts:", "stages:\n  preparation: {openness: [1, 0]}\nfacts:", "line 10: stages.prep"),
    ],
)
def test_an_error_names_its_line_and_field(tmp_path, old, new, problem):
    (path := tmp_path / "ana.yaml").write_text(CASE.replace(old, new))
    [error], _ = check_file(path)
    assert problem in error


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("name: Ana", "name: Ana\n  background: Has panic disorder.", "line 4: person.background"),
        ("- No", "- Last winter I fainted on a bus.", "gives away the locked fact 'bus'"),
        ("I fainted", "I had insomnia", "line 12: facts.0.core: 'insomnia'"),
        ("I fainted", "The client fainted", "line 12: facts.0.core: is about the client"),
        ("depth: trust", "cover: I walk.", "line 11: facts.0.cover: is never told"),
    ],
)
def test_a_warning_names_its_line_and_field(tmp_path, old, new, problem):
    (path := tmp_path / "ana.yaml").write_text(CASE.replace(old, new))
    errors, [warning] = check_file(path)
    assert not errors and problem in warning


def test_two_files_cannot_share_an_id(tmp_path):
    (folder := tmp_path / "personas").mkdir()
    for name in ("a.yaml", "b.YML"):
        (folder / name).write_text(CASE)
    with pytest.raises(InvalidError, match="is also in"):
        read_personas(tmp_path)


@given(st.sampled_from(["null", "~", "yes", "1e3", "a: b", "*x"]) | st.text(max_size=200))
def test_any_words_survive_saving(words):
    fields = parse_persona(CASE.encode(), "ana.yaml").model_dump() | {"prompt": words}
    persona = Persona.model_validate(fields)
    assert parse_persona(write_persona(persona).encode(), "saved") == persona


@given(st.integers(0, len(CASE)), st.integers(0, 9), st.binary(max_size=4) | st.text(":-[{!&?\n "))
def test_a_damaged_file_gives_a_case_or_a_message(at, cut, junk):
    junk = junk if isinstance(junk, bytes) else junk.encode()
    try:
        parse_persona(CASE.encode()[:at] + junk + CASE.encode()[at + cut :], "ana.yaml")
    except InvalidError as error:
        assert str(error).startswith("ana.yaml")
