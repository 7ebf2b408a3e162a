import asyncio
from datetime import datetime, timedelta

import pytest

from tests.teaching.school import WORDS, hours, ok, refused
from voicesim.api.routes.assignments import end_overdue
from voicesim.errors import EngineError
from voicesim.store.columns import now
from voicesim.teaching import access, assignments, attempts, clock

SAY = {"text": "How are you sleeping?"}


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock that the rules read."""
    waited = timedelta()

    def wait(**time):
        nonlocal waited
        waited += timedelta(**time)

    for module in (access, assignments, attempts, clock):
        monkeypatch.setattr(module, "now", lambda: now() + waited)
    return wait


def start(school, task):
    return school.learner.post(f"/assignments/{task}/attempts")


async def minutes_left(school, session):
    view = await ok(school.learner.get(f"/sessions/{session}"))
    return round((datetime.fromisoformat(view["deadline"]) - clock.now()).total_seconds() / 60)


async def test_publishing_needs_learners_and_dates_and_then_fixes_the_subject(school):
    tasks = f"{school.course}/tasks"
    await refused(school.teacher.post(tasks, json=school.rules(closes_at=hours(-2))), 422, "after")
    naive = school.rules(opens_at="2030-01-01T09:00")
    await refused(school.teacher.post(tasks, json=naive), 422, "timezone")
    draft = await school.draft()
    await refused(school.teacher.post(f"/tasks/{draft}/publish"), 422, "at least one learner")
    outsider = {"user_ids": [school.ids["other_learner"]]}
    await refused(school.teacher.put(f"/tasks/{draft}/recipients", json=outsider), 422)
    await ok(
        school.teacher.put(f"/tasks/{draft}/recipients", json={"user_ids": [school.ids["learner"]]})
    )
    assert await ok(school.learner.get("/assignments")) == []
    await refused(start(school, draft), 404)

    await ok(school.teacher.post(f"/tasks/{draft}/publish"))
    await refused(school.teacher.put(f"/tasks/{draft}", json=school.rules(persona_id="ray")), 409)


async def test_a_task_keeps_the_case_it_was_published_with(school, personas, monkeypatch):
    task = await school.task()
    monkeypatch.setitem(personas, "maya", personas["ray"].model_copy(update={"id": "maya"}))
    session = await school.attempt(task, words=[], end=False)
    assert (await ok(school.learner.get(f"/sessions/{session}")))["persona"]["age"] == 34


async def test_opening_times_hold_across_zones_and_an_allowance_extends_them(school, wait):
    opens = (now() + timedelta(hours=1)).replace(tzinfo=None) + timedelta(hours=-8)
    task = await school.task(opens_at=f"{opens.isoformat()}-08:00", closes_at=hours(2))
    await refused(start(school, task), 409, "not opened")
    assert (await ok(school.learner.get(f"/assignments/{task}")))["client"] is None
    wait(minutes=61)
    assert (await school.assignment(task))["state"] == "due"
    wait(hours=1)
    await refused(start(school, task), 409, "closed")
    await school.allow(task, closes_at=hours(5), persona_id="ray")
    session = (await ok(start(school, task)))["id"]
    assert (await ok(school.learner.get(f"/sessions/{session}")))["persona_id"] == "ray"
    assert (await school.assignment(task, "classmate"))["state"] == "missed"


async def test_attempts_run_out_and_starting_twice_uses_one(school):
    task = await school.task()
    first, second = await asyncio.gather(ok(start(school, task)), ok(start(school, task)))
    assert first == second
    await school.attempt(task, words=WORDS[:1])
    await refused(start(school, task), 409, "all your attempts")
    await school.allow(task, extra_attempts=1)
    await ok(start(school, task))


async def test_a_technical_failure_does_not_use_an_attempt(school, engines, monkeypatch):
    task = await school.task(kind="assessment")
    await school.attempt(task, words=[])
    session = await school.attempt(task, words=WORDS[:2], end=False)

    async def broken(plan):
        raise EngineError("The model stopped.")
        yield

    live = await school.services.sessions.live(session)
    monkeypatch.setattr(live.conversation, "reply", broken)
    await refused(school.learner.post(f"/sessions/{session}/turns", json=SAY), 503)
    await ok(school.learner.post(f"/sessions/{session}/end"))
    assignment = await school.assignment(task)
    assert [bool(attempt["void_reason"]) for attempt in assignment["attempts"]] == [True, True]
    assert (assignment["attempts_left"], assignment["state"]) == (1, "due")


async def test_the_clock_starts_with_the_talk_and_the_server_ends_it(school, wait):
    task = await school.task(minutes=10)
    await school.allow(task, extra_minutes=5)
    session = await school.attempt(task, words=[], end=False)
    wait(minutes=30)
    await ok(school.learner.post(f"/sessions/{session}/turns", json=SAY))
    wait(minutes=14)
    await end_overdue(school.services)
    assert await minutes_left(school, session) == 1
    wait(minutes=2)
    await refused(school.learner.post(f"/sessions/{session}/turns", json=SAY), 409)
    await end_overdue(school.services)
    assert (await ok(school.learner.get(f"/sessions/{session}")))["ended_at"]
    assert (await school.assignment(task))["attempts_left"] == 0


async def test_a_pause_and_an_outage_stop_the_clock_until_the_talk_goes_on(school, wait):
    session = await school.attempt(await school.task(minutes=10), words=WORDS[:1], end=False)
    database = school.services.database
    wait(minutes=2)
    await database.run(clock.pause, session)
    wait(minutes=60)
    await ok(school.learner.post(f"/sessions/{session}/turns", json=SAY))
    wait(minutes=3)
    assert await minutes_left(school, session) == 5
    await end_overdue(school.services)
    await database.run(clock.forgive_outage)
    wait(minutes=60)
    await end_overdue(school.services)
    assert await minutes_left(school, session) == 5


async def test_a_task_can_forbid_pausing(school):
    session = await school.attempt(await school.task(can_pause=False), words=[], end=False)
    assert not (await ok(school.learner.get(f"/sessions/{session}")))["can_pause"]
    pausing = school.learner.put(f"/sessions/{session}/controls", json={"paused": True})
    await refused(pausing, 403, "cannot be paused")


async def test_an_assessed_case_is_closed_for_practice_until_the_last_learner_is_done(school, wait):
    maya = {"persona": "maya"}
    earlier = (await ok(school.learner.post("/sessions", json=maya)))["id"]
    practice = await school.task()
    task = await school.task(kind="assessment", closes_at=hours(1))
    await school.allow(task, "classmate", closes_at=hours(3))
    wait(hours=2)
    assert "maya" not in [case["id"] for case in await ok(school.learner.get("/personas"))]
    await refused(school.learner.post("/sessions", json=maya), 403, "assessment")
    await refused(school.learner.post(f"/sessions/{earlier}/turns", json=SAY), 403)
    await refused(start(school, practice), 403)
    await ok(school.other_learner.post("/sessions", json=maya))
    wait(hours=2)
    await ok(school.learner.post("/sessions", json=maya))
