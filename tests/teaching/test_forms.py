import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicesim.persona.schema import Persona
from voicesim.scoring.rubric import Rubric
from voicesim.teaching.draft_files import write_draft
from voicesim.teaching.draft_review import MODELS, review_draft
from voicesim.teaching.drafts import headings
from voicesim.teaching.forms import form_of, form_words

NAMES = [*Persona.model_fields, *Rubric.model_fields, "name", "openings", "core"]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(NAMES), inner),
    max_leaves=10,
)


def every_field(fields):
    for field in fields:
        yield field
        yield from every_field(field.fields)


@pytest.mark.parametrize("kind", MODELS)
def test_every_field_has_plain_words(kind):
    root = MODELS[kind].model_json_schema()
    for name, model in {root["title"]: root, **root.get("$defs", {})}.items():
        words = form_words().get(f"{root['title']}.{name}") or form_words()[name]
        assert set(words) == set(model["properties"]) - {"id"}, name
        # An unquoted comma would cut a hint short.
        assert all(len(entry) <= 2 for entry in words.values() if isinstance(entry, list)), name


@pytest.mark.parametrize("kind", MODELS)
def test_every_control_has_what_it_needs(kind):
    for field in every_field(form_of(kind, ("kristin",))):
        if field.widget in ("choice", "choices"):
            assert field.options, field.name
        if field.widget == "slider":
            assert field.minimum <= field.default <= field.maximum, field.name
        if field.widget == "list":
            assert field.item and field.heading in [part.name for part in field.fields]
        if field.name in ("leads_to", "facts", "after") and kind == "case":
            assert field.widget in ("fact", "facts", "list"), "facts are picked, never typed"


@given(st.sampled_from(list(MODELS)), st.dictionaries(st.sampled_from(NAMES), VALUES))
def test_a_draft_of_any_shape_can_be_listed_checked_and_exported(kind, draft):
    review = review_draft(kind, "x", draft)
    assert (review.document is None) == bool(review.errors)
    assert headings(kind, draft)["title"] and write_draft(kind, "x", draft)
