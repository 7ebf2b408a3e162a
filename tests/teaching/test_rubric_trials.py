from tests.teaching.school import WORDS, ok, refused


async def test_a_teacher_tries_a_rubric_only_on_their_own_courses_sessions(school):
    session = await school.attempt(await school.task(), words=WORDS[:1])
    private = (await ok(school.learner.post("/sessions", json={"persona": "ray"})))["id"]
    await ok(school.learner.post(f"/sessions/{private}/end"))

    offered = await ok(school.teacher.get("/studio/past-sessions"))

    assert [past["id"] for past in offered] == [session]
    assert await ok(school.other_teacher.get("/studio/past-sessions")) == []
    await ok(school.teacher.get(f"/studio/rubrics/mi/sessions/{session}"))
    await refused(school.teacher.get(f"/studio/rubrics/mi/sessions/{private}"), 404)
    await refused(school.other_teacher.get(f"/studio/rubrics/mi/sessions/{session}"), 404)
    await refused(school.learner.get(f"/studio/rubrics/mi/sessions/{session}"), 403)
    await refused(school.learner.get("/library/case/maya"), 403)
