import io
import time

import pytest
import soundfile

from voicesim.api.routes.studio import trials_of
from voicesim.errors import EngineError, NotFoundError
from voicesim.sessions import trials

TRIAL = "/api/studio/trials/maya"
FEEDBACK = {"counsellor": "What is your favourite colour?", "reply": "I am unsure."}


async def say(api, address, text, **more):
    answer = await api.post(f"{address}/turns", json={"text": text, **more})
    return answer.raise_for_status().json()


@pytest.fixture
def broken_llm(engines, monkeypatch):
    async def fail(*_, **__):
        raise EngineError("The language model could not be reached.")

    monkeypatch.setattr(engines.llm, "complete", fail)


async def test_a_trial_says_why_the_client_answered_and_stores_no_session(api, personas):
    secret = next(fact for fact in personas["maya"].facts if fact.id == "real_amount")
    await api.post(TRIAL, json={})

    told = (await say(api, TRIAL, "What brings you here today?"))[-1]
    kept = (await say(api, TRIAL, secret.questions[0]))[-1]

    assert "open_question" in told["labels"]
    assert f"From the fact “{told['client']}”" in told["why"]
    assert any("helped the client open up" in reason for reason in told["why"])
    assert any(reason.startswith(f"Kept back “{secret.core}”") for reason in kept["why"])
    assert (await api.get("/api/sessions")).json() == []


async def test_a_rewrite_becomes_a_principle_that_changes_the_answer(api, engines):
    draft = (await api.get("/api/library/case/maya")).json()["draft"]
    id = (await api.post("/api/library/case", json={"draft": draft})).json()["id"]
    trial = f"/api/studio/trials/{id}"
    await api.post(trial, json={})
    await say(api, trial, FEEDBACK["counsellor"])
    rewrite = FEEDBACK | {"kind": "rewrite", "text": "Green, like the scrubs."}

    principle = (await api.post("/api/studio/principles", json=rewrite)).json()["principle"]
    draft["limits"]["principles"].append(principle | {"rule": "Bring up the ward."})
    await api.put(f"/api/library/case/{id}", json={"revision": 1, "draft": draft})
    exchanges = await say(api, trial, FEEDBACK["counsellor"], instead=True)

    assert [exchange["client"] for exchange in exchanges[1:]] == ["Green, like the scrubs."]
    assert "Bring up the ward." in engines.llm.prompts[-1]


@pytest.mark.parametrize("kind", ["critique", "rewrite"])
async def test_the_authors_words_stand_when_the_model_fails(api, broken_llm, kind):
    feedback = FEEDBACK | {"kind": kind, "text": "Less formal."}
    proposed = (await api.post("/api/studio/principles", json=feedback)).json()
    assert not proposed["by_model"] and "Less formal." in proposed["principle"]["rule"]
    assert bool(proposed["principle"]["reference"]) == (kind == "rewrite")


async def test_a_failed_turn_leaves_the_trial_as_it_was(api, engines):
    await api.post(TRIAL, json={})
    before = await say(api, TRIAL, "What brings you here today?")
    engines.llm.script = [EngineError("The language model could not be reached.")]

    failed = await api.post(f"{TRIAL}/turns", json={"text": "Go on.", "instead": True})

    assert failed.status_code == 503
    assert (await say(api, TRIAL, "Who sent you?"))[:-1] == before


async def test_trials_end_when_too_many_idle_or_closed(api, services, personas, monkeypatch):
    monkeypatch.setattr(trials, "MAX_TRIALS", 2)
    open_trials = await trials_of(services)
    for author in "abc":
        last = await open_trials.start((author, "maya"), personas["maya"], "contemplation")
    assert last.steps[0].state.stage == "contemplation"
    with pytest.raises(NotFoundError):
        open_trials.get(("a", "maya"))

    await open_trials.end_idle(time.monotonic())
    assert open_trials.get(("c", "maya")) is last
    await open_trials.end_idle(time.monotonic() + trials.IDLE_S + 1)
    with pytest.raises(NotFoundError):
        await last.say(personas["maya"], "Hello.")

    await api.post(TRIAL, json={})
    await api.delete(TRIAL)
    assert (await api.post(f"{TRIAL}/turns", json={"text": "Hello."})).status_code == 404


async def test_a_description_gives_a_draft_even_without_a_model(api, broken_llm):
    text = "Sam is a bus driver of 45. He bets most nights. He has not told anyone of the debt."

    made = (await api.post("/api/studio/sketch", json={"text": text})).json()

    item = (await api.get(f"/api/library/case/{made['entry']['id']}")).json()
    draft = item["draft"]
    assert not made["finished"]
    assert draft["condition"]["history"] == text
    assert (draft["person"]["name"], draft["person"]["age"]) == ("Sam", 45)
    assert [fact.get("depth") for fact in draft["facts"]] == [None, "volunteered", "trust"]
    assert draft["facts"][2]["core"] == "I have not told anyone of the debt."
    assert "debt" not in item["prompt"]
    assert [error["path"] for error in item["errors"]] == [["condition", "name"]]


async def test_a_model_that_makes_things_up_does_not_replace_the_authors_words(api):
    text = "Lives alone since the flood. Nobody knows about the bailiffs."

    made = (await api.post("/api/studio/sketch", json={"text": text})).json()

    draft = (await api.get(f"/api/library/case/{made['entry']['id']}")).json()["draft"]
    assert "I wonder." not in str([draft["person"], draft["condition"], draft["facts"]])
    assert "bailiffs" in draft["facts"][1]["core"]


async def test_the_voice_follows_the_settings(api):
    async def seconds(rate):
        sample = {"text": "I have been up all night, you know.", "voice": {"rate": rate}}
        sound = await api.post("/api/studio/voice", json=sample)
        return soundfile.info(io.BytesIO(sound.content)).duration

    assert await seconds(0.7) > await seconds(1.3) > 0.5
    assert (await api.post("/api/studio/voice", json={"text": "***"})).status_code == 422


async def test_a_transcript_offers_its_exchanges(api):
    transcript = "Counsellor: How was the week?\nClient: Long. Very long.\n"
    found = await api.post("/api/studio/cases/maya/excerpts?name=talk.txt", content=transcript)
    assert found.json()[0] == {"counsellor": "How was the week?", "client": "Long. Very long."}


async def test_an_unpublished_rubric_is_tried_on_a_past_session(api):
    session = (await api.post("/api/sessions", json={"persona": "maya"})).json()["id"]
    await say(api, f"/api/sessions/{session}", "What brings you here today?")
    assert (await api.get("/api/studio/past-sessions")).json() == []
    await api.post(f"/api/sessions/{session}/end")
    dimensions = [
        {"title": s, "weight": weight, "conditions": [{"title": s, "points": 1, "signs": [s]}]}
        for s, weight in (("open_question", 70), ("summarizing", 30))
    ]
    draft = {"title": "Ours", "min_turns": 1, "dimensions": dimensions}
    rubric = (await api.post("/api/library/rubric", json={"draft": draft})).json()["id"]

    [past] = (await api.get("/api/studio/past-sessions")).json()
    card = (await api.get(f"/api/studio/rubrics/{rubric}/sessions/{past['id']}")).json()

    assert card["total"] == 70
