import asyncio
import json

import pytest

from voicesim.persona.files import parse_persona
from voicesim.teaching.library import available_rubrics, playable_cases

CASE = {
    "person": {"name": "Noor"},
    "condition": {"name": "Grief"},
    "speech": {"openings": ["Hello.", "", " "]},
    "facts": [{"id": "a", "depth": "trust", "core": "I burned all his letters last week."}],
}


async def create(api, draft, kind="case"):
    made = await api.post(f"/api/library/{kind}", json={"draft": draft})
    return f"/api/library/{kind}/{made.raise_for_status().json()['id']}"


def said(problems):
    return {".".join(map(str, problem["path"])): problem["message"] for problem in problems}


async def playable(services):
    return await services.database.run(playable_cases, {})


async def test_an_incomplete_draft_is_saved_and_says_what_it_lacks(api, services):
    address = await create(api, None)
    draft = {"person": {"age": 200}, "facts": [{"id": "a"}]}

    saved = (await api.put(address, json={"revision": 1, "draft": draft})).json()

    assert (await api.get(address)).json()["draft"] == draft
    assert said(saved["errors"]) == {
        "person.name": "Fill this in.",
        "person.age": "Give 110 or less.",
        "condition.name": "Fill this in.",
        "speech.openings": "Fill this in.",
        "facts.0.core": "Fill this in.",
    }
    refused = await api.post(f"{address}/publish", json={"revision": 2})
    assert refused.status_code == 422 and "person.name" in refused.text
    assert await playable(services) == {}


async def test_warnings_come_before_the_draft_is_complete_and_name_facts_by_their_words(api):
    draft = CASE | {
        "condition": {},
        "speech": {"openings": ["I have insomnia."]},
        "prompt": "You burned all his letters last week.",
    }
    item = (await api.get(await create(api, draft))).json()

    warnings = said(item["warnings"])
    assert "textbook" in warnings["speech.openings.0"]
    assert warnings["prompt"].endswith("locked fact “I burned all his letters last week.”")
    assert item["prompt"].startswith("Noor")


async def test_learners_get_the_published_version_and_never_the_draft(api, services):
    address = await create(api, CASE)
    id = (await api.post(f"{address}/publish", json={"revision": 1})).json()["id"]
    await api.put(address, json={"revision": 1, "draft": CASE | {"person": {"name": "Nora"}}})
    assert (await playable(services))[id].person.name == "Noor"

    for _ in range(2):
        assert (await api.post(f"{address}/publish", json={"revision": 2})).json()["version"] == 2

    assert (await playable(services))[id].person.name == "Nora"
    assert [v["number"] for v in (await api.get(f"{address}/versions")).json()] == [2, 1]
    assert (await api.get(f"{address}/versions/1")).json()["person"]["name"] == "Noor"
    assert (await api.get(f"{address}/versions/3")).status_code == 404


async def test_of_editors_who_save_at_once_only_one_wins(api):
    address = await create(api, CASE)
    edits = [{"revision": 1, "draft": {"person": {"name": f"Editor {n}"}}} for n in range(6)]

    answers = await asyncio.gather(*(api.put(address, json=edit) for edit in edits))

    assert sorted(answer.status_code for answer in answers) == [200, *[409] * 5]
    winner = next(answer for answer in answers if answer.is_success)
    assert (await api.get(address)).json()["draft"] == winner.json()["draft"]
    for action in ("publish", "remove"):
        assert (await api.post(f"{address}/{action}", json={"revision": 1})).status_code == 409


async def test_a_draft_is_deleted_but_a_published_case_only_retired(api, services):
    draft, published = await create(api, CASE), await create(api, CASE)
    await api.post(f"{published}/publish", json={"revision": 1})

    for address in (draft, published):
        assert (await api.post(f"{address}/remove", json={"revision": 1})).status_code == 204

    assert (await api.get(draft)).status_code == 404
    assert (await api.get(published)).json()["retired"]
    assert await playable(services) == {}
    await api.post(f"{published}/publish", json={"revision": 1})
    assert len(await playable(services)) == 1


async def test_a_shipped_case_goes_out_and_back_in_unchanged_but_is_not_edited(api, personas):
    maya = "/api/library/case/maya"
    assert (await api.put(maya, json={"revision": 1, "draft": {}})).status_code == 409
    file = await api.get(f"{maya}/file")
    assert parse_persona(file.content, "maya.yaml") == personas["maya"]

    imported = await api.post("/api/library/case/import?name=maya.yaml", content=file.content)

    [id] = [entry["id"] for entry in imported.json()]
    again = parse_persona((await api.get(f"/api/library/case/{id}/file")).content, "copy.yaml")
    assert id != "maya" and again == personas["maya"].model_copy(update={"id": id})


async def test_a_file_with_a_bad_record_imports_nothing(api, personas):
    good = {"description": "Kim is a 40-year-old woman. She cannot sleep."}
    address = "/api/library/case/import?name=people.json"

    refused = await api.post(address, content=json.dumps([good, {"colour": "red"}]))

    assert refused.status_code == 422 and "record 2" in refused.text
    assert len((await api.get("/api/library/case")).json()) == len(personas)
    assert len((await api.post(address, content=json.dumps([good, good]))).json()) == 2


@pytest.mark.parametrize(
    ("draft", "cause"),
    [
        ('{"a":' * 30 + "1" + "}" * 30, "nested"),
        ('{"a": NaN}', "NaN"),
        ('{"a": "\\ud800"}', "broken character"),
        ('{"a": "' + "x" * 1_000_000 + '"}', "limit"),
    ],
    ids=["deep", "nan", "surrogate", "large"],
)
async def test_a_draft_past_the_limits_is_refused(api, draft, cause):
    headers = {"Content-Type": "application/json"}
    refused = await api.post("/api/library/case", content=f'{{"draft": {draft}}}', headers=headers)
    assert refused.status_code == 422 and cause in refused.text


async def test_a_rubric_is_published_only_when_its_weights_total_100(api, services):
    draft = (await api.get("/api/library/rubric/mi")).json()["draft"]
    short = await create(api, draft | {"dimensions": draft["dimensions"][1:]}, "rubric")
    whole = await create(api, draft | {"title": "Ours", "openness_arc": {}}, "rubric")

    assert "total 100" in (await api.post(f"{short}/publish", json={"revision": 1})).text
    id = (await api.post(f"{whole}/publish", json={"revision": 1})).json()["id"]

    rubrics = await services.database.run(available_rubrics)
    assert rubrics["mi"].title != rubrics[id].title == "Ours"
    assert rubrics[id].id == id and rubrics[id].openness_arc


async def test_only_published_notes_are_offered(api):
    note = {"title": "What is a panic attack like?", "text": "Like missing a stair, for minutes."}
    await create(api, {"title": "Unfinished"}, "note")
    await api.post(f"{await create(api, note, 'note')}/publish", json={"revision": 1})
    assert (await api.get("/api/knowledge-notes")).json() == [note]
