"""A course with people in every role, reached through the API."""

from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta

import httpx

from voicesim.api.app import create_app
from voicesim.store.columns import now
from voicesim.store.tables.accounts import User
from voicesim.teaching.accounts import issue_token

ROLES = {
    "administrator": "administrator",
    "teacher": "teacher",
    "colleague": "teacher",
    "other_teacher": "teacher",
    "learner": "learner",
    "classmate": "learner",
    "other_learner": "learner",
}
WORDS = [
    "What brings you here today?",
    "It sounds like you are exhausted after those shifts.",
    "Tell me more about your evenings.",
    "You should just stop drinking.",
    "So sleep matters a lot to you, and it is hard to come by.",
    "How does your sister see it?",
]


def hours(count):
    return (now() + timedelta(hours=count)).isoformat()


async def ok(request):
    response = await request
    assert response.is_success, response.text
    is_json = response.content and "json" in response.headers["content-type"]
    return response.json() if is_json else response


async def refused(request, status, words=""):
    response = await request
    assert response.status_code == status, response.text
    assert words in response.text


class School:
    """Each role in ROLES is an attribute: a client signed in as that person."""

    def __init__(self, services):
        self.services = services
        self.app = create_app(services)
        self.ids, self.tokens = {}, {}

    def client(self, token=None):
        return httpx.AsyncClient(
            transport=httpx.ASGITransport(self.app),
            base_url="http://voicesim.test/api",
            headers={"Authorization": f"Bearer {token}"} if token else {},
        )

    def rules(self, **changes):
        return {
            "title": "First interview",
            "persona_id": "maya",
            "rubric_id": "mi",
            "opens_at": hours(-1),
            "closes_at": hours(24),
        } | changes

    async def draft(self, **changes):
        return (await ok(self.teacher.post(f"{self.course}/tasks", json=self.rules(**changes))))[
            "id"
        ]

    async def task(self, to=("learner", "classmate"), **changes):
        task = await self.draft(**changes)
        recipients = {"user_ids": [self.ids[who] for who in to]}
        await ok(self.teacher.put(f"/tasks/{task}/recipients", json=recipients))
        await ok(self.teacher.post(f"/tasks/{task}/publish"))
        return task

    async def allow(self, task, who="learner", **allowance):
        await ok(self.teacher.put(f"/tasks/{task}/recipients/{self.ids[who]}", json=allowance))

    async def attempt(self, task, who="learner", words=WORDS, end=True):
        client = getattr(self, who)
        session = (await ok(client.post(f"/assignments/{task}/attempts")))["id"]
        for text in words:
            await ok(client.post(f"/sessions/{session}/turns", json={"text": text}))
        if end:
            await ok(client.post(f"/sessions/{session}/end"))
        return session

    async def sign(self, session, total, by="teacher"):
        mark = {"total": total, "comment": "Warm, but rushed."}
        await ok(getattr(self, by).post(f"/attempts/{session}/sign", json=mark))

    async def assignment(self, task, who="learner"):
        return (await ok(getattr(self, who).get(f"/assignments/{task}")))["assignment"]


@asynccontextmanager
async def open_school(services):
    school = School(services)

    def add_people(db):
        for who, role in ROLES.items():
            user = User(login=who, name=who.replace("_", " ").capitalize(), role=role)
            db.add(user)
            db.flush()
            school.ids[who], school.tokens[who] = user.id, issue_token(db, user, "api")

    await services.database.run(add_people)
    async with AsyncExitStack() as stack:
        school.anonymous = await stack.enter_async_context(school.client())
        for who, token in school.tokens.items():
            setattr(school, who, await stack.enter_async_context(school.client(token)))
        for teacher, members in (
            (school.other_teacher, ["other_learner"]),
            (school.teacher, ["colleague", "learner", "classmate"]),
        ):
            school.course_id = (await ok(teacher.post("/courses", json={"name": "MI 101"})))["id"]
            school.course = f"/courses/{school.course_id}"
            for who in members:
                member = {"login": who, "role": ROLES[who]}
                await ok(teacher.post(f"{school.course}/members", json=member))
        yield school
