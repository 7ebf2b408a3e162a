import asyncio

import pytest

from voicesim.errors import EngineError
from voicesim.sessions.afterthought import think_through
from voicesim.store import sessions as store
from voicesim.store.tables.sessions import Session
from voicesim.teaching.accounts import first_administrator, issue_token


@pytest.fixture
async def path(api):
    return (
        "/api/sessions/" + (await api.post("/api/sessions", json={"persona": "maya"})).json()["id"]
    )


async def say(api, path, text):
    return await api.post(f"{path}/turns", json={"text": text})


async def test_a_typed_turn_is_tagged_answered_and_stored(api, path):
    exchange = (await say(api, path, "What brings you here today?")).json()
    assert "open_question" in exchange["learner"]["skills"]
    assert exchange["client"]["disclosed"] == ["why_here"]
    assert exchange["client"]["stage"] == "precontemplation"
    assert (await api.get(path)).json()["turns"] == [exchange["learner"], exchange["client"]]


async def test_a_session_resumes_from_the_store(api, path, services):
    await say(api, path, "What brings you here today?")
    await services.sessions.close()
    assert (
        "why_here"
        not in (await say(api, path, "Why did you come in?")).json()["client"]["disclosed"]
    )
    assert "My sister thinks" in services.sessions.engines.llm.prompts[-1]


async def test_turns_sent_at_once_do_not_interleave(api, path):
    await asyncio.gather(*(say(api, path, f"Is it {number} o'clock?") for number in range(4)))
    speakers = [turn["speaker"] for turn in (await api.get(path)).json()["turns"]]
    assert speakers == ["learner", "client"] * 4


async def test_a_failed_reply_keeps_the_words_and_costs_nothing(api, path, engines):
    engines.llm.script = [EngineError("The language model could not be reached.")]
    assert (await say(api, path, "What brings you here today?")).status_code == 503
    assert (await say(api, path, "What brings you here today?")).json()["client"]["openness"] > 0.2
    assert len((await api.get(path)).json()["turns"]) == 3


async def test_an_ended_session_takes_no_more_turns(api, path):
    assert [(await api.post(f"{path}/end")).is_success for _ in range(2)] == [True, True]
    assert (await say(api, path, "Hello?")).status_code == 409


async def test_the_inner_state_is_written_afterwards_and_marked_so(
    api, path, services, monkeypatch
):
    monkeypatch.setattr("voicesim.engines.cores.QUIET_S", 0)
    await say(api, path, "What brings you here today?")
    await api.post(f"{path}/end")
    session = await services.database.run(lambda db: db.get(Session, path.rpartition("/")[2]))
    await think_through(services.sessions.engines, services.database, session)
    _, client = await services.database.run(store.turns_of, session.id)
    assert client.inner.thoughts
    assert client.inner_afterwards


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("/api/sessions", {"persona": "nobody"}, "persona"),
        ("/api/sessions", {}, "persona"),
        ("{}/turns", {"text": "  "}, "text"),
        ("{}/turns", {"text": "a" * 5000}, "text"),
        ("{}/offer", {"sdp": "nonsense", "type": "offer"}, "sdp"),
        ("{}/offer", {"sdp": "", "type": "answer"}, "type"),
    ],
)
async def test_a_bad_request_names_its_field(api, path, route, body, field):
    response = await api.post(route.format(path), json=body)
    assert response.is_client_error
    assert response.json()["detail"].startswith(field)


async def test_an_oversized_request_is_refused(api, path):
    assert (await api.post(f"{path}/turns", content=b" " * 30_000_000)).status_code == 413


async def test_the_condition_and_locked_facts_stay_out_of_the_api(api, path, personas):
    await say(api, path, "How much do you really drink?")
    shown = (await api.get("/api/personas")).text + (await api.get(path)).text
    assert personas["maya"].condition.name not in shown
    assert "whole bottle" not in shown


async def test_a_link_signs_in_once_and_another_site_cannot_use_the_cookie(anonymous, services):
    code = await services.database.run(lambda db: issue_token(db, first_administrator(db), "link"))
    assert (await anonymous.get("/api/personas")).status_code == 401
    signed_in = await anonymous.post("/api/signin", json={"code": code})
    assert "httponly" in signed_in.headers["set-cookie"].lower()
    assert (await anonymous.post("/api/signin", json={"code": code})).status_code == 401

    for headers, status in [
        ({"Origin": "http://voicesim.test"}, 200),
        ({"Origin": "http://voicesim.test:3000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ]:
        response = await anonymous.post("/api/sessions", json={"persona": "maya"}, headers=headers)
        assert response.status_code == status
