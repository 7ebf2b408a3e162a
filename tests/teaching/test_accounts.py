import asyncio

from tests.teaching.school import ok, refused

PASSWORD = "tide lantern café"


async def join(school, browser, who="learner", by="teacher", password=PASSWORD):
    link = await ok(getattr(school, by).post(f"/people/{school.ids[who]}/invitation"))
    await ok(browser.post("/invitation/accept", json=link | {"password": password}))
    return link


def log_in(browser, password=PASSWORD, login="learner"):
    return browser.post("/login", json={"login": login, "password": password})


async def test_an_invitation_sets_a_password_once_and_a_reset_signs_everyone_out(school):
    async with school.client() as first, school.client() as second:
        link = await join(school, first)
        assert (await ok(first.get("/me")))["login"] == "learner"
        await refused(second.post("/invitation/accept", json=link | {"password": PASSWORD}), 404)
        await ok(log_in(second, "tide lantern cafe\u0301", " LEARNER "))

        await join(school, second, password="another long one")
        await refused(first.get("/me"), 401)
        await refused(school.learner.get("/me"), 401)
        await refused(log_in(first), 401)


async def test_a_weak_password_is_refused_and_the_link_still_works(school):
    link = await ok(school.teacher.post(f"/people/{school.ids['learner']}/invitation"))
    for weak in ("short", "aaaaaaaaaaaa"):
        accepting = school.anonymous.post("/invitation/accept", json=link | {"password": weak})
        await refused(accepting, 422, "password")
    assert (await ok(school.anonymous.post("/invitation", json=link)))["name"] == "Learner"


async def test_tries_are_limited_even_when_made_at_once_and_a_reset_unlocks(school):
    async with school.client() as browser:
        await join(school, browser)
        tries = await asyncio.gather(*(log_in(browser, "wrong") for _ in range(7)))
        assert sorted(t.status_code for t in tries) == [401] * 5 + [429] * 2
        await refused(log_in(browser), 429, "Wait 15 minutes")
        await join(school, browser)
        await ok(log_in(browser))


async def test_changing_a_password_needs_the_present_one(school):
    async with school.client() as browser:
        await join(school, browser)
        change = {"current": "wrong", "password": "a brand new phrase"}
        await refused(browser.put("/me/password", json=change), 422, "present password")
        await ok(browser.put("/me/password", json=change | {"current": PASSWORD}))
        await ok(browser.get("/me"))


async def test_a_token_works_until_its_owner_revokes_it(school):
    issued = await ok(school.learner.post("/me/tokens", json={"label": "Notebook"}))
    [token] = [t for t in await ok(school.learner.get("/me/tokens")) if t["label"] == "Notebook"]
    async with school.client(issued["secret"]) as script:
        await refused(school.classmate.delete(f"/me/tokens/{token['id']}"), 404)
        await ok(script.get("/me"))
        await ok(school.learner.delete(f"/me/tokens/{token['id']}"))
        await refused(script.get("/me"), 401)


async def test_enrolling_someone_does_not_let_a_teacher_take_their_account(school):
    async with school.client() as browser:
        await join(school, browser, "other_learner", by="other_teacher")
    for who in ("other_learner", "administrator"):
        await ok(school.teacher.post(f"{school.course}/members", json={"login": who}))
        inviting = school.teacher.post(f"/people/{school.ids[who]}/invitation")
        await refused(inviting, 403, "Ask an administrator")


async def test_a_closed_account_stops_at_once_but_nobody_closes_their_own(school):
    closed = {"name": "Gone", "role": "teacher", "active": False}
    await ok(school.administrator.put(f"/people/{school.ids['teacher']}", json=closed))
    await refused(school.teacher.get("/me"), 401)
    own = f"/people/{school.ids['administrator']}"
    await refused(school.administrator.put(own, json=closed), 409)
