import json

import pytest
from sqlalchemy import select

from tests.scoring.scripts import BLUNT, SKILLED, hold
from voicesim.scoring.rubric import Rubric
from voicesim.sessions.marking import add_notes
from voicesim.skills.corpus import LabelledExchange
from voicesim.store import sessions as store
from voicesim.store.tables.accounts import User
from voicesim.store.tables.marks import Mark
from voicesim.store.tables.reviews import LlmNotes
from voicesim.teaching import marks
from voicesim.teaching.accounts import issue_token


async def debrief(api, url, **options):
    return (await api.get(f"{url}/debrief", **options)).raise_for_status().json()


async def total(api, url):
    return (await debrief(api, url))["results"]["scorecard"]["total"]


def id_of(url):
    return url.rpartition("/")[2]


async def new_learner(services, name):
    def add(db):
        db.add(user := User(login=name, name=name, role="learner"))
        db.flush()
        return user.id, {"Authorization": f"Bearer {issue_token(db, user, 'api')}"}

    return await services.database.run(add)


async def test_a_skilled_counsellor_scores_high_and_is_rated_higher(api):
    skilled = (await debrief(api, await hold(api, SKILLED)))["results"]
    blunt = (await debrief(api, await hold(api, BLUNT)))["results"]
    assert skilled["scorecard"]["total"] > 75
    assert blunt["scorecard"]["total"] < 40
    assert skilled["client_rating"]["overall"] > blunt["client_rating"]["overall"] + 1
    assert len(skilled["feedback"]["strengths"]) == 3
    assert len(blunt["feedback"]["priorities"]) == 2
    assert all(moment["better"] for moment in blunt["feedback"]["moments"])


@pytest.mark.parametrize("frame", ["{}", "So what I'm hearing is: {} Tell me more."])
async def test_a_parrot_scores_low(api, frame):
    def parrot(heard):
        return frame.format(heard.replace("I ", "you ").replace("My ", "Your "))

    score = await total(api, await hold(api, [SKILLED[0], *[parrot] * 11]))
    assert score < 40


async def test_a_hint_in_the_case_is_a_critical_moment(api):
    lines = ["How do you see your future?", *BLUNT[1:5]]
    results = (await debrief(api, await hold(api, lines, "walter")))["results"]
    assert results["feedback"]["moments"][0]["kind"] == "risk_hint"


async def test_the_case_stays_hidden_until_the_formulation_is_in(api, services):
    url = await hold(api, SKILLED[:2], end=False)
    await services.database.run(marks.set_exercise, id_of(url), mode="diagnostic")
    assert (await api.get(f"{url}/debrief")).status_code == 409
    await api.post(f"{url}/end")
    sealed = await debrief(api, url)
    assert sealed["results"] is None
    assert "Alcohol" not in json.dumps(sealed)
    assert (await api.post(f"{url}/retries", json={"turn": 2})).status_code == 409
    for status in (204, 409):
        sent = await api.put(f"{url}/writings/formulation", json={"text": "Drinks to sleep."})
        assert sent.status_code == status
    case = (await debrief(api, url))["results"]["case"]
    assert "Alcohol" in case["condition"]
    assert all(lead["question"] for lead in case["main_symptoms"])


async def test_the_mark_follows_corrections_and_adjustments(api, services):
    url = await hold(api, BLUNT)
    before, turns = await total(api, url), (await api.get(url)).json()["turns"]
    await api.post(f"{url}/disputes", json={"turn": 2, "label": "affirming", "reason": "Kind."})
    change = {"add": {"affirming": 0}, "remove": turns[2]["missteps"]}
    (await api.patch(f"{url}/turns/2/tags", json=change)).raise_for_status()
    (await api.put(f"{url}/turns/6/text", json={"text": SKILLED[4]})).raise_for_status()
    after = await debrief(api, url)
    assert after["results"]["scorecard"]["total"] > before
    assert after["turns"][6]["original"]["text"] == BLUNT[3]
    assert not after["disputes"][0]["open"]
    assert (await api.get(url)).json()["turns"] == turns
    [line] = (await api.get("/api/corrections")).text.splitlines()
    assert "affirming" in LabelledExchange.model_validate_json(line).sentences[0].labels

    for points, expected in ((88, 88), (None, after["results"]["scorecard"]["total"])):
        await api.post(f"{url}/adjustments", json={"points": points, "reason": "Heard it."})
        assert await services.database.run(lambda db: db.scalar(select(Mark.total))) == expected
    too_many = {"dimension": "Pace", "points": 99, "reason": "No."}
    assert (await api.post(f"{url}/adjustments", json=too_many)).status_code == 422
    assert (await api.patch(f"{url}/turns/1/tags", json=change)).status_code == 422


async def test_a_retry_starts_from_the_client_as_they_were(api, services):
    url = await hold(api, BLUNT[:3])
    original = (await api.get(url)).json()["turns"]
    retry = (await api.post(f"{url}/retries", json={"turn": 2})).json()["id"]
    again = await debrief(api, await hold(api, BLUNT[1:2], session=retry))
    first, second = [await services.database.run(store.turns_of, id) for id in (id_of(url), retry)]
    assert [turn.state for turn in second[:3]] == [turn.state for turn in first[:3]]
    assert again["first_attempt"]["turns"][0]["text"] == BLUNT[1]
    assert not again["graded"]
    assert (await api.get(url)).json()["turns"] == original


async def test_each_learner_sees_only_their_own_debrief(api, services):
    (ann, as_ann), (bo, _) = [await new_learner(services, name) for name in ("ann", "bo")]
    url = await hold(api, BLUNT[:2])
    assert (await api.get(f"{url}/debrief", headers=as_ann)).status_code == 404
    for index, learner in ((0, ann), (2, bo)):
        await services.database.run(store.amend_turn, id_of(url), index, learner_id=learner)
    skills = (await debrief(api, url, headers=as_ann))["results"]["scorecard"]["skills"]
    assert {turn for turns in skills.values() for turn in turns} == {0}
    assert (await api.get(f"{url}/debrief?learner={bo}", headers=as_ann)).status_code == 404
    assert (await api.patch(f"{url}/turns/0/tags", json={}, headers=as_ann)).status_code == 403


async def test_an_unfounded_judgement_leaves_its_condition_unmarked(api, services):
    conditions = [{"title": "Explains privacy", "points": 1, "judged": "Is privacy explained?"}]
    dimensions = [{"title": "Contract", "weight": 100, "conditions": conditions}]
    rubric = Rubric(id="x", title="X", min_turns=1, dimensions=dimensions)
    url = await hold(api, BLUNT[:2])
    await services.database.run(marks.set_exercise, id_of(url), rubric=rubric)
    notes = await services.database.run(lambda db: db.scalar(select(LlmNotes)))
    services.sessions.engines.cores.when_quiet = services.sessions.engines.cores.when_idle
    await add_notes(services.sessions.engines, services.database, notes)
    assert not await services.database.run(lambda db: db.scalar(select(LlmNotes.waiting)))
    assert (await debrief(api, url))["results"]["scorecard"]["not_marked"] == ["Explains privacy"]


async def test_a_drill_starts_at_its_stage_and_shows_in_progress(api, services):
    drill = {"persona": "maya", "stage": "contemplation", "skill": "open_question"}
    session = (await api.post("/api/drills", json=drill)).json()["id"]
    url = await hold(api, BLUNT[:5:2], session=session)
    assert (await debrief(api, url))["turns"][0]["stage"] == "contemplation"
    await services.database.run(marks.update_marks, session)
    progress = (await api.get("/api/progress")).json()
    assert progress["steps"][0]["total"] > 60
    assert progress["suggestion"]["skill"] == "reflecting"
