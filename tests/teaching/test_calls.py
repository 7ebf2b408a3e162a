import asyncio

import pytest

from tests.teaching.school import ok, refused
from tests.teaching.sockets import open_socket
from voicesim.call.call import Controls


async def practice(school, who="learner"):
    return (await ok(getattr(school, who).post("/sessions", json={"persona": "maya"})))["id"]


async def on_call(school, session):
    return (await school.services.sessions.live(session)).on_call


async def test_a_socket_opens_only_once_its_own_call_takes_controls(school):
    session, switchboard = await practice(school), school.services.switchboard

    def pause_on_opening(kind):
        if kind == "websocket.accept":
            switchboard.control(session, Controls(paused=True))

    first = await open_socket(school, "learner", session, pause_on_opening)
    second = await open_socket(school, "learner", session, pause_on_opening)
    assert first.done()
    await switchboard.hang_up(session)
    await second


async def test_closing_a_socket_whose_page_has_gone_is_no_error(school):
    def gone(kind):
        if kind == "websocket.close":
            raise ConnectionResetError

    session = await practice(school)
    serving = await open_socket(school, "learner", session, gone)
    await school.services.switchboard.hang_up(session)
    await serving


@pytest.mark.parametrize("added_later", [False, True])
async def test_an_assessment_hangs_up_its_learners_practice_and_nothing_else(school, added_later):
    own, other = await practice(school), await practice(school, "other_learner")
    earlier = await school.task(to=["classmate"], kind="assessment")
    attempt = await school.attempt(earlier, "classmate", words=[], end=False)
    callers = {own: "learner", other: "other_learner", attempt: "classmate"}
    serving = [await open_socket(school, who, session) for session, who in callers.items()]
    if added_later:
        both = {"user_ids": [school.ids["learner"], school.ids["classmate"]]}
        await ok(school.teacher.put(f"/tasks/{earlier}/recipients", json=both))
    else:
        await school.task(kind="assessment")
    assert [await on_call(school, session) for session in callers] == [False, True, True]
    again = school.learner.post(f"/sessions/{own}/offer", json={"sdp": "", "type": "offer"})
    await refused(again, 403, "assessment")
    await school.services.switchboard.close()
    await asyncio.gather(*serving)


async def test_an_attempt_stopped_before_the_learner_speaks_is_not_counted(school):
    task = await school.task(kind="assessment")
    session = await school.attempt(task, words=[], end=False)
    serving = await open_socket(school, "learner", session)
    await ok(school.learner.post(f"/sessions/{session}/end"))
    await serving
    assignment = await school.assignment(task)
    assert (assignment["attempts_left"], assignment["state"]) == (1, "due")
