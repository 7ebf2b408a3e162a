"""Every route, as every kind of person. A route that is not listed here fails the test."""

import asyncio
import json
import re
from contextlib import suppress

import pytest
from fastapi.routing import iter_route_contexts

from tests.teaching.school import ROLES, WORDS, ok, refused
from tests.teaching.sockets import connect
from voicesim.api.app import create_app
from voicesim.teaching import marks

EVERYONE = {"anonymous", *ROLES}
SIGNED_IN = set(ROLES)
STAFF = {"administrator", "teacher", "colleague", "other_teacher"}
COURSE_TEACHERS = STAFF - {"other_teacher"}
REFUSALS = (401, 403, 404)

# `session_id` is the learner's released assessment, except under /rooms, where it is their room.
ALLOWED = {
    "everyone": (
        EVERYONE,
        """GET /healthz, GET /openapi.json, GET /{path:path}, POST /signin, POST /login,
        POST /invitation, POST /invitation/accept, POST /observing""",
    ),
    "only those who have joined a room": (
        set(),
        """GET /observing, GET /observing/events, POST /observing/moments,
        DELETE /observing/moments/{moment_id}, GET /observing/seat, PUT /observing/seat,
        DELETE /observing/seat""",
    ),
    "anyone signed in": (
        SIGNED_IN,
        """POST /signout, GET /me, PUT /me/password, GET /me/tokens, POST /me/tokens, GET /personas,
        GET /labels, GET /sessions, POST /sessions, GET /assignments, GET /progress, POST /drills,
        GET /rooms, POST /rooms""",
    ),
    "administrators": (
        {"administrator"},
        "GET /people, POST /people, PUT /people/{user_id}, DELETE /people/{spare_id}/tokens",
    ),
    "staff": (
        STAFF,
        """GET /courses, POST /courses, GET /task-choices, GET /corrections, GET /knowledge-notes,
        GET /library-forms/{kind}, GET /library/{kind}, POST /library/{kind},
        POST /library/{kind}/import, GET /library/{kind}/{item_id}, PUT /library/{kind}/{item_id},
        POST /library/{kind}/{item_id}/publish, POST /library/{kind}/{item_id}/remove,
        GET /library/{kind}/{item_id}/versions, GET /library/{kind}/{item_id}/versions/{number},
        GET /library/{kind}/{item_id}/file, POST /studio/sketch, POST /studio/voice,
        POST /studio/cases/{item_id}/excerpts, POST /studio/trials/{item_id},
        POST /studio/trials/{item_id}/turns, DELETE /studio/trials/{item_id},
        POST /studio/principles, GET /studio/past-sessions""",
    ),
    "the course's teachers": (
        COURSE_TEACHERS,
        """GET /courses/{course_id}, PUT /courses/{course_id}, DELETE /courses/{course_id},
        GET /courses/{course_id}/members, POST /courses/{course_id}/members,
        PUT /courses/{course_id}/members/{user_id}, DELETE /courses/{course_id}/members/{spare_id},
        POST /courses/{course_id}/roster, POST /courses/{course_id}/invitations,
        GET /courses/{course_id}/tasks, POST /courses/{course_id}/tasks,
        GET /courses/{course_id}/queue, GET /courses/{course_id}/disputes,
        GET /courses/{course_id}/report, GET /courses/{course_id}/report/skills,
        GET /courses/{course_id}/report/moments, GET /courses/{course_id}/grades,
        POST /people/{user_id}/invitation,
        GET /tasks/{task_id}, PUT /tasks/{task_id}, DELETE /tasks/{task_id},
        GET /tasks/{task_id}/recipients, PUT /tasks/{task_id}/recipients,
        PUT /tasks/{task_id}/recipients/{user_id}, POST /tasks/{task_id}/publish,
        GET /tasks/{task_id}/standings, POST /tasks/{task_id}/release,
        GET /attempts/{session_id}, POST /attempts/{session_id}/sign,
        PUT /attempts/{session_id}/void, PUT /attempts/{session_id}/second-marker,
        POST /attempts/{session_id}/second-mark, POST /attempts/{session_id}/release,
        PUT /sessions/{session_id}/turns/{turn}/text,
        PATCH /sessions/{session_id}/turns/{turn}/tags, POST /sessions/{session_id}/comments,
        DELETE /sessions/{session_id}/comments/{comment_id},
        POST /sessions/{session_id}/adjustments, PUT /sessions/{session_id}/disputes/{dispute_id},
        GET /studio/rubrics/{rubric_id}/sessions/{session_id}""",
    ),
    "the learner and their teachers": (
        COURSE_TEACHERS | {"learner"},
        """GET /sessions/{session_id}, GET /sessions/{session_id}/audio,
        GET /sessions/{session_id}/waveform, GET /sessions/{session_id}/events,
        GET /sessions/{session_id}/debrief, GET /sessions/{session_id}/exercise,
        GET /sessions/{session_id}/captions""",
    ),
    "the learner": (
        {"learner"},
        """DELETE /me/tokens/{token_id}, GET /assignments/{task_id},
        POST /assignments/{task_id}/attempts, PUT /attempts/{session_id}/problem,
        POST /sessions/{session_id}/offer, SOCKET /sessions/{session_id}/socket,
        PUT /sessions/{session_id}/controls, POST /sessions/{session_id}/turns,
        POST /sessions/{session_id}/end, PUT /sessions/{session_id}/writings/{writing},
        POST /sessions/{session_id}/disputes, POST /sessions/{practice_id}/retries,
        PUT /rooms/{room_id}, GET /rooms/{room_id}/code, GET /rooms/{room_id}/sound-check,
        PUT /rooms/{room_id}/tags, POST /rooms/{room_id}/seats,
        DELETE /rooms/{room_id}/seats/{guest_id}, PUT /rooms/{room_id}/seats/{guest_id}/consent,
        PUT /rooms/{room_id}/chair""",
    ),
    "the learner and administrators, since free practice belongs to no course": (
        {"learner", "administrator"},
        "GET /rooms/{room_id}, GET /rooms/{room_id}/moments",
    ),
}
ROUTES = {
    route.strip(): people for people, routes in ALLOWED.values() for route in routes.split(",")
}
# Where it is the work itself that refuses, the request has to be well formed to get that far.
BODIES = {
    "PUT /sessions/{session_id}/writings/{writing}": {"text": "I rushed."},
    "POST /sessions/{session_id}/disputes": {"turn": 0, "label": "empathy", "reason": "I did."},
    "POST /sessions/{practice_id}/retries": {"turn": 0},
}


def shape(route):
    return re.sub(r"\{.*?\}", "{}", route)


def test_every_route_is_listed():
    served = {
        shape(f"{method} {route.path.removeprefix('/api')}")
        for route in iter_route_contexts(create_app(None).routes)
        for method in (getattr(route, "methods", None) or ["SOCKET"])
        if method != "HEAD" and route.path != "/assets"
    }
    assert served == set(map(shape, ROUTES))


async def socket_status(school, who, path):
    received = asyncio.Queue()
    call = asyncio.create_task(connect(school, who, "websocket", path, received.put))
    answer = await asyncio.wait_for(received.get(), 30)
    call.cancel()
    with suppress(asyncio.CancelledError):
        await call
    return 101 if answer["type"] == "websocket.accept" else answer.get("status", 403)


@pytest.fixture
async def scene(school):
    """Gives the ids for a route's path, remaking whatever an earlier request may have deleted."""
    teacher, learner = school.teacher, school.learner
    task = await school.task(to=["learner"], kind="assessment", persona_id="ray")
    session = await school.attempt(task)
    await school.sign(session, 60)
    await ok(teacher.post(f"/tasks/{task}/release"))
    recording = school.services.sessions.recording(session).path
    recording.parent.mkdir(exist_ok=True)
    recording.write_bytes(bytes(2880))
    practice = await school.attempt(await school.task(to=["learner"]), words=WORDS[:1])
    room = (await ok(learner.post("/rooms", json={"persona": "maya"})))["session"]["id"]
    maya = (await ok(teacher.get("/library/case/maya")))["draft"]
    item = await ok(teacher.post("/library/case", json={"draft": maya}))
    await ok(teacher.post(f"/library/case/{item['id']}/publish", json={"revision": 1}))
    await ok(
        learner.post(
            f"/sessions/{session}/disputes", json={"turn": 2, "label": "judging", "reason": "No."}
        )
    )
    debrief = f"/sessions/{session}/debrief"
    ids = {
        "course_id": school.course_id,
        "task_id": task,
        "session_id": session,
        "practice_id": practice,
        "room_id": room,
        "user_id": school.ids["classmate"],
        "dispute_id": (await ok(learner.get(debrief)))["disputes"][0]["id"],
        "item_id": item["id"],
        "rubric_id": "mi",
        "kind": "case",
        "writing": "reflection",
        "number": 1,
        "turn": 0,
        "moment_id": "any",
    }

    async def ids_for(route, who):
        if "{spare_id}" in route:
            await teacher.post(f"{school.course}/members", json={"login": "spare", "name": "Spare"})
            [spare] = await ok(school.administrator.get("/people?search=spare"))
            ids["spare_id"] = spare["id"]
        if "{token_id}" in route:
            await ok(learner.post("/me/tokens", json={"label": "Spare"}))
            ids["token_id"] = (await ok(learner.get("/me/tokens")))[0]["id"]
        if "{guest_id}" in route:
            await learner.post(f"/rooms/{room}/seats", json={"name": "Guest"})
            ids["guest_id"] = (await ok(learner.get(f"/rooms/{room}")))["seats"][-1]["learner_id"]
        if "{comment_id}" in route:
            author = getattr(school, who if who in COURSE_TEACHERS else "teacher")
            await ok(author.post(f"/sessions/{session}/comments", json={"turn": 0, "text": "Hm."}))
            ids["comment_id"] = (await ok(author.get(debrief)))["results"]["comments"][-1]["id"]
        return ids

    return ids_for


async def test_every_route_admits_exactly_those_it_should(school, scene):
    wrong = []
    for route, allowed in ROUTES.items():
        method, template = route.split()
        for who in sorted(EVERYONE):
            path = template.replace("{path:path}", "healthz").format(**await scene(route, who))
            if method == "SOCKET":
                status = await socket_status(school, who, path)
            else:
                outside = path in ("/healthz", "/openapi.json")
                url = f"http://voicesim.test{path}" if outside else path
                # A list is no route's body, so an admitted request changes nothing.
                body = None if method in ("GET", "DELETE") else BODIES.get(route, [])
                response = await getattr(school, who).request(method, url, json=body)
                # Disputing someone else's turn is refused as a wrong field.
                status = 403 if b"your own turns" in response.content else response.status_code
            if (status not in REFUSALS) != (who in allowed) or status >= 500:
                wrong.append(f"{route} as {who}: {status}")
    assert not wrong, "\n".join(wrong)


def filled_keys(value):
    if isinstance(value, list):
        return {key for item in value for key in filled_keys(item)}
    if isinstance(value, dict):
        own = {key for key, item in value.items() if item not in (None, [])}
        return own | filled_keys(list(value.values()))
    return set()


async def test_nothing_that_an_assessment_hides_reaches_its_learner(school, personas):
    task = await school.task(kind="assessment", mode="diagnostic")
    session = await school.attempt(task, words=[], end=False)
    ids = dict.fromkeys(("session_id", "room_id"), session)
    ids |= {"task_id": task, "course_id": school.course_id, "kind": "case", "item_id": "maya"}
    ids |= {"rubric_id": "mi", "number": 1}
    answers = []

    async def read_everything():
        for route in ROUTES:
            if route.startswith("GET") and not re.search("events|labels|path", route):
                answers.append((await school.learner.get(route[4:].format(**ids))).text)

    stream = asyncio.Queue()
    events = f"/sessions/{session}/events"
    following = asyncio.create_task(connect(school, "learner", "http", events, stream.put))
    assert (await stream.get())["status"] == 200
    await stream.get()
    for text in WORDS:
        turn = school.learner.post(f"/sessions/{session}/turns", json={"text": text})
        answers.append(json.dumps(await ok(turn)))
    await read_everything()
    await ok(school.learner.post(f"/sessions/{session}/end"))
    await following
    streamed = b"".join(stream.get_nowait().get("body", b"") for _ in range(stream.qsize()))
    answers += re.findall("data: (.*)", streamed.decode())
    assert streamed.count(b'"kind":"turn"') == 2 * len(WORDS)
    await ok(
        school.learner.put(f"/sessions/{session}/writings/formulation", json={"text": "Stress"})
    )
    await school.services.database.run(marks.update_marks, session)
    await school.sign(session, 61.7)
    await read_everything()

    hidden = {"skills", "missteps", "tags", "behaviour", "stage", "starting_stage", "openness"}
    hidden |= {"disclosed", "condition", "total", "grade", "scorecard", "inner"}
    assert not hidden & filled_keys([json.loads(answer) for answer in answers])
    everything = " ".join(answers)
    assert personas["maya"].condition.name not in everything and "rushed" not in everything

    await ok(school.teacher.post(f"/tasks/{task}/release"))
    await read_everything()
    assert {"skills", "stage", "grade", "scorecard"} <= filled_keys(list(map(json.loads, answers)))
    retry = await school.learner.post(f"/sessions/{session}/retries", json={"turn": 0})
    assert retry.status_code == 403


async def test_diagnostic_practice_hides_the_stage_until_the_formulation_is_in(school):
    session = await school.attempt(await school.task(mode="diagnostic"), words=WORDS[:1])
    assert "stage" not in filled_keys(await ok(school.learner.get(f"/sessions/{session}")))
    await ok(school.learner.put(f"/sessions/{session}/writings/formulation", json={"text": "Hm"}))
    assert "stage" in filled_keys(await ok(school.learner.get(f"/sessions/{session}")))


async def test_speaking_in_a_session_lets_someone_view_it_but_not_hold_it(school):
    session = (await ok(school.learner.post("/sessions", json={"persona": "maya"})))["id"]
    (await school.services.sessions.live(session)).learner_id = school.ids["classmate"]
    await refused(school.classmate.get(f"/sessions/{session}"), 404)
    await ok(school.learner.post(f"/sessions/{session}/turns", json={"text": WORDS[0]}))
    await ok(school.classmate.get(f"/sessions/{session}"))
    await refused(school.classmate.post(f"/sessions/{session}/end"), 404)
    await refused(school.teacher.get(f"/sessions/{session}"), 404)
