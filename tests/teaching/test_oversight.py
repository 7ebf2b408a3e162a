import pytest

from tests.teaching.school import WORDS, hours, ok, refused
from voicesim.teaching import marks
from voicesim.teaching.results import grade


async def marked(school, task, **how):
    session = await school.attempt(task, **how)
    await school.services.database.run(marks.update_marks, session)
    return session


async def queue(school, who="teacher"):
    return await ok(getattr(school, who).get(f"{school.course}/queue"))


@pytest.mark.parametrize(("counting", "expected"), [("best", 70), ("first", 50), ("last", None)])
def test_which_attempt_counts(counting, expected):
    assert grade(counting, [50, 70, None]) == expected


async def test_a_mark_is_signed_and_released_before_the_learner_sees_it(school):
    task = await school.task(kind="assessment")
    session, unsigned = await marked(school, task), await marked(school, task, who="classmate")
    assert [each["status"] for each in await queue(school)] == ["to_sign", "to_sign"]
    await refused(school.teacher.post(f"/attempts/{session}/release"), 409, "Sign the mark first")
    await refused(
        school.teacher.post(f"/attempts/{session}/sign", json={"total": 99}), 422, "reason"
    )
    await school.sign(session, 64.3)
    assert (await school.assignment(task))["grade"] is None

    assert await ok(school.teacher.post(f"/tasks/{task}/release")) == {"attempts": 1}
    assert (await school.assignment(task))["grade"] == 64.3
    assert [each["session_id"] for each in await queue(school)] == [unsigned]


async def test_a_mark_that_changes_after_signing_is_signed_again(school):
    task = await school.task(kind="assessment")
    session = await marked(school, task)
    total = (await queue(school))[0]["total"]
    await school.sign(session, total)
    assert (await queue(school))[0]["status"] == "signed"

    def change_rubric(db):
        marks.set_exercise(db, session, mode="diagnostic", graded=True)

    await school.services.database.run(change_rubric)
    assert (await queue(school))[0]["status"] == "to_sign"


async def test_a_learner_asks_and_a_teacher_voids_the_attempt(school):
    task = await school.task()
    session = await marked(school, task)
    await ok(school.learner.put(f"/attempts/{session}/problem", json={"problem": "Fire alarm"}))
    assert [each["problem"] for each in await queue(school)] == ["Fire alarm"]
    await ok(school.teacher.put(f"/attempts/{session}/void", json={"reason": "Interrupted"}))
    assignment = await school.assignment(task)
    assert (assignment["attempts_left"], assignment["grade"]) == (1, None)
    assert await queue(school) == []
    assert (await ok(school.teacher.get(f"{school.course}/report")))["sessions"] == 0


async def test_a_second_marker_is_given_no_corrected_tags_until_they_have_marked(school):
    session = await marked(school, await school.task(kind="assessment"))
    correction = {"add": {"immediacy": 0}}
    await ok(school.teacher.patch(f"/sessions/{session}/turns/0/tags", json=correction))
    asking = {"marker_id": school.ids["colleague"]}
    await ok(school.teacher.put(f"/attempts/{session}/second-marker", json=asking))
    assert "immediacy" in (await school.teacher.get("/corrections")).text
    assert (await school.colleague.get("/corrections")).text == ""
    await ok(school.colleague.post(f"/attempts/{session}/second-mark", json={"total": 55}))
    assert "immediacy" in (await school.colleague.get("/corrections")).text


async def test_a_second_marker_sees_no_mark_until_they_have_given_theirs(school):
    task = await school.task(kind="assessment")
    session = await marked(school, task)
    await school.sign(session, 61.7)
    attempt = f"/attempts/{session}"
    asking = {"marker_id": school.ids["colleague"]}
    await ok(school.teacher.put(f"{attempt}/second-marker", json=asking))

    course = school.course
    for path in (
        attempt,
        f"/tasks/{task}/standings",
        *(f"{course}/{page}" for page in ("queue", "grades", "report", "report/skills")),
        f"{course}/report/moments",
    ):
        text = (await school.colleague.get(path)).text
        assert '"total":61.7' not in text and ":61.7" not in text and ",61.7" not in text, path
        assert "rushed" not in text and "Mark: 61.7" not in text, path
    await refused(school.colleague.get(f"/sessions/{session}/debrief"), 403, "blind")
    await refused(school.teacher.post(f"{attempt}/sign", json={"total": 61.7}), 409, "second mark")
    await refused(school.teacher.post(f"{attempt}/second-mark", json={"total": 1}), 409)

    await ok(school.colleague.post(f"{attempt}/second-mark", json={"total": 55}))
    review = await ok(school.colleague.get(attempt))
    assert (review["result"]["total"], review["second_total"]) == (61.7, 55)
    assert review["result"]["status"] == "to_sign"


async def test_reports_add_up_narrow_down_and_lead_to_the_moments(school):
    maya, ray = await school.task(), await school.task(title="Ray", persona_id="ray")
    session = await marked(school, maya)
    await marked(school, ray, who="classmate", words=["Do you drink?", *WORDS[:5]])

    def read(page="", **scope):
        return ok(school.teacher.get(f"{school.course}/report{page}", params=scope))

    report = await read()
    grades = [
        (await school.assignment(t, w))["grade"] for t, w in ((maya, "learner"), (ray, "classmate"))
    ]
    assert report["mean"] == pytest.approx(sum(grades) / 2, abs=0.06)
    assert [task["mean"] for task in report["tasks"]] == grades
    assert (await read(learner_id=school.ids["learner"]))["mean"] == grades[0]
    assert (await read(condition=report["conditions"][0]["key"]))["sessions"] == 1
    assert (await read(since=hours(1)))["sessions"] == 0

    heat = await read("/skills", task_id=maya)
    turns = (await ok(school.teacher.get(f"/sessions/{session}")))["turns"]
    asked = [turn for turn in turns if "open_question" in turn.get("skills", ())]
    assert heat["learners"][0]["uses"]["open_question"] == len(asked)
    [moment] = await read("/moments", task_id=maya, skill="open_question")
    assert (moment["turn"], moment["learner_said"]) == (asked[0]["index"], asked[0]["text"])
    weakest = await read("/moments", dimension=report["dimensions"][0]["key"])
    assert len(weakest) == 2 and all(moment["note"] for moment in weakest)

    waiting = await ok(school.teacher.get(f"/tasks/{maya}/standings?unfinished=true"))
    assert [learner["name"] for learner in waiting] == ["Classmate"]


async def test_a_disputed_tag_waits_in_the_queue_until_it_is_answered(school):
    session = await marked(school, await school.task())
    dispute = {"turn": 0, "label": "empathy", "reason": "I named her feeling."}
    await ok(school.learner.post(f"/sessions/{session}/disputes", json=dispute))
    [waiting] = await ok(school.teacher.get(f"{school.course}/disputes"))
    assert dispute.items() <= waiting.items()
    answering = f"/sessions/{session}/disputes/{waiting['id']}"
    await ok(school.teacher.put(answering, json={"answer": "It was a question."}))
    assert await ok(school.teacher.get(f"{school.course}/disputes")) == []
