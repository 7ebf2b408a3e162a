import asyncio
import io
import socket
from contextlib import AsyncExitStack

import httpx
import numpy as np
import pytest
import soundfile
from fastapi import HTTPException
from starlette.requests import Request

from tests.teaching.school import ok, open_school, refused
from tests.teaching.sockets import open_socket
from voicesim.api.addresses import addresses_for_phones
from voicesim.api.app import create_app
from voicesim.api.guesses import WINDOW_S, Guesses
from voicesim.call.socket_line import SocketLine
from voicesim.store import sessions as store
from voicesim.store.tables.accounts import User
from voicesim.teaching import observers, rooms
from voicesim.teaching.accounts import issue_token

QUESTION = "What brings you here today?"


class Hosted:
    """A room, as its host's page drives it."""

    def __init__(self, api, id):
        self.api, self.id, self.url = api, id, f"/api/rooms/{id}"

    async def read(self, path=""):
        return (await self.api.get(self.url + path)).raise_for_status().json()

    async def code(self):
        return (await self.read("/code"))["code"]

    async def seat(self, name, agreed=True):
        (await self.api.post(f"{self.url}/seats", json={"name": name})).raise_for_status()
        learner = (await self.read())["seats"][-1]["learner_id"]
        await self.consent(learner, agreed)
        return learner

    async def consent(self, learner, agreed):
        return await self.api.put(f"{self.url}/seats/{learner}/consent", json={"agreed": agreed})

    async def chair(self, learner):
        return await self.api.put(f"{self.url}/chair", json={"learner_id": learner})

    async def say(self, text=QUESTION):
        turns = f"/api/sessions/{self.id}/turns"
        (await self.api.post(turns, json={"text": text})).raise_for_status()

    async def end(self):
        await self.api.post(f"/api/sessions/{self.id}/end")


async def host(api):
    made = (await api.post("/api/rooms", json={"persona": "maya"})).raise_for_status()
    return Hosted(api, made.json()["session"]["id"])


@pytest.fixture
async def room(api):
    return await host(api)


@pytest.fixture
async def phone(services):
    """Makes a browser that has joined with a code, signed in as a new learner if one is named."""
    app = create_app(services)

    def sign_up(db, name):
        user = User(login=name.lower(), name=name, role="learner")
        db.add(user)
        db.flush()
        return {"Authorization": f"Bearer {issue_token(db, user, 'api')}"}

    async def make(code=None, learner=None, address="192.0.2.1"):
        client = httpx.AsyncClient(
            transport=httpx.ASGITransport(app, client=(address, 1)),
            base_url="http://voicesim.test",
            headers=await services.database.run(sign_up, learner) if learner else {},
        )
        await stack.enter_async_context(client)
        if code:
            joined = await client.post("/api/observing", json={"code": code, "name": "Olu"})
            joined.raise_for_status()
        return client

    async with AsyncExitStack() as stack:
        yield make


async def follow(observer, room, services):
    """Gives a task whose result is the whole stream."""
    live = await services.sessions.live(room.id)
    following = asyncio.create_task(observer.get("/api/observing/events"))
    while not (len(live.audience) or following.done()):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    return following


async def credits(services, room):
    turns = await services.database.run(store.turns_of, room.id)
    return [turn.learner_id for turn in turns if turn.speaker == "learner"]


async def test_each_learner_is_credited_with_their_own_turns(room, services, phone):
    ana, ben = await room.seat("Ana"), await room.seat("Ben")
    for learner in (ana, ben, ana):
        await room.chair(learner)
        await room.say()
    assert await credits(services, room) == [ana, ben, ana]
    assert [seat["turns"] for seat in (await room.read())["seats"]] == [2, 1]
    observed = await (await phone(await room.code())).get("/api/observing")
    names = [line["name"] for line in observed.json()["lines"]]
    assert names[::2] == ["Ana", "Ben", "Ana"]


async def test_the_chair_needs_a_seat_in_this_room_and_consent(room, api):
    refused = await room.chair(await room.seat("Ana", agreed=False))
    assert refused.status_code == 409
    assert "Ana has not agreed" in refused.text
    assert (await room.chair(await (await host(api)).seat("Ben"))).status_code == 404
    assert (await room.read())["chair_id"] is None


async def test_the_chair_survives_the_session_being_loaded_again(room, services):
    ana, ben = await room.seat("Ana"), await room.seat("Ben")
    await room.chair(ana)
    await room.say()
    await room.chair(ben)
    await services.sessions.close()
    assert (await room.read())["chair_id"] == ben
    await room.say()
    assert await credits(services, room) == [ana, ben]


@pytest.mark.parametrize("route", ["turns", "offer", "socket"])
async def test_an_empty_chair_stays_empty_after_a_restart(services, route):
    async with open_school(services) as school, school.client(school.tokens["teacher"]) as api:
        api.base_url = "http://voicesim.test"
        room = await host(api)
        await room.chair(await room.seat("Ana"))
        await room.say()
        await room.chair(None)
        await services.sessions.close()
        path = f"/sessions/{room.id}/{route}"
        if route == "turns":
            await refused(school.teacher.post(path, json={"text": QUESTION}), 409, "chair")
        elif route == "offer":
            await school.teacher.post(path, json={"sdp": "", "type": "offer"})
        else:
            await open_socket(school, "teacher", room.id)
        assert (await services.sessions.live(room.id)).learner_id is None
        await services.switchboard.close()


@pytest.mark.parametrize("withdraws", [False, True])
async def test_nothing_is_recorded_once_consent_is_taken_back(room, services, withdraws):
    ana = await room.seat("Ana")
    await room.chair(ana)
    await room.say()
    packets, heard = asyncio.Queue(), asyncio.Event()

    async def microphone():
        yield await packets.get()
        heard.set()
        await packets.get()

    await services.switchboard.connect(room.id, SocketLine(microphone(), packets.put))
    await asyncio.sleep(0.3)
    await room.consent(ana, not withdraws)
    packets.put_nowait((np.sin(np.arange(3200) / 4) * 9000).astype(np.int16).tobytes())
    await heard.wait()
    await services.switchboard.hang_up(room.id)
    assert (services.sessions.recording(room.id).peaks(100)[0].max() == 0) == withdraws
    assert ((await room.read())["chair_id"] is None) == withdraws


async def test_seats_are_named_bounded_and_removable_until_used(room, api, monkeypatch):
    monkeypatch.setattr(rooms, "MAX_SEATS", 2)
    ana, typo = await room.seat("Ana"), await room.seat("Bne")
    for name, status in [(" ", 422), ("x" * 41, 422), ("a\0b", 422), ("ana", 409), ("Cy", 409)]:
        assert (await api.post(f"{room.url}/seats", json={"name": name})).status_code == status
    await room.chair(ana)
    await room.say()
    await room.chair(None)
    assert (await api.delete(f"{room.url}/seats/{ana}")).status_code == 409
    assert (await api.delete(f"{room.url}/seats/{typo}")).status_code == 204
    assert [seat["name"] for seat in (await room.read())["seats"]] == ["Ana"]


async def test_a_signed_in_learner_sits_from_their_phone_and_keeps_their_turns(room, phone):
    cy = await phone(await room.code(), learner="Cy")
    assert (await cy.get(room.url)).status_code == 404
    await cy.put("/api/observing/seat")
    assert (await cy.get("/api/observing/seat")).json() == {"name": "Cy", "agreed": True}
    await room.chair((await cy.get("/api/me")).json()["id"])
    await room.say()
    await cy.delete("/api/observing/seat")
    seen = (await cy.get(room.url)).json()
    assert (seen["hosting"], seen["chair_id"], seen["seats"][0]["turns"]) == (False, None, 1)
    assert (await cy.put(f"{room.url}/tags", json={"shown": True})).status_code == 404
    assert [found["id"] for found in (await cy.get("/api/rooms")).json()] == [room.id]


async def test_an_open_session_becomes_a_room_but_an_ended_one_does_not(api, services):
    id = (await api.post("/api/sessions", json={"persona": "maya"})).json()["id"]
    room, me = Hosted(api, id), (await api.get("/api/me")).json()["id"]
    await room.say()
    assert (await api.get(room.url)).status_code == 404
    await api.put(room.url)
    code = await room.code()
    await room.chair(ana := await room.seat("Ana"))
    await api.put(room.url)
    await room.say()
    assert (await room.code(), await credits(services, room)) == (code, [me, ana])
    await room.end()
    assert (await api.put(room.url)).status_code == 409


async def test_another_learner_takes_the_retry(room, api, services):
    await room.chair(await room.seat("Ana"))
    await room.say()
    await room.say("You should just stop.")
    await room.end()
    made = await api.post(f"/api/sessions/{room.id}/retries", json={"turn": 2})
    retry = Hosted(api, made.json()["id"])
    await api.put(retry.url)
    await retry.chair(ben := await retry.seat("Ben"))
    await retry.say()
    assert await credits(services, retry) == [None, ben]


async def test_a_room_is_no_way_around_an_assessment(room, services):
    async with open_school(services) as school:
        attempt = await school.attempt(await school.task(), words=[], end=False)
        await refused(school.learner.put(f"/rooms/{attempt}"), 409, "task")
        await school.task(kind="assessment")
        await refused(school.learner.post("/rooms", json={"persona": "maya"}), 403, "assessment")
        joining = {"code": await room.code()}
        await refused(school.learner.post("/observing", json=joining), 403, "assessment")
        await refused(school.anonymous.post("/observing", json=joining), 403, "Sign in")
        await ok(school.other_learner.post("/observing", json=joining))
        await ok(school.other_learner.get("/observing"))


async def test_an_assessment_closes_a_room_to_those_already_in_it(room, services, phone):
    async with open_school(services) as school:
        olu, learner = await phone(await room.code()), school.learner
        await ok(learner.post("/observing", json={"code": await room.code()}))
        await ok(learner.put("/observing/seat"))
        await room.chair(school.ids["learner"])
        await room.say()
        await room.chair(await room.seat("Ana"))
        following = await follow(olu, room, services)
        await school.task(kind="assessment")
        await room.say("Tell me about your sister.")
        assert "Tell me about your sister." not in (await following).text
        await refused(olu.get("/api/observing"), 403, "Sign in")
        for path in ("/observing", "/observing/seat", f"/sessions/{room.id}"):
            await refused(learner.get(path), 403, "assessment")
        await refused(room.chair(school.ids["learner"]), 409, "assessment")
        await ok(learner.delete("/observing/seat"))


async def test_an_observer_reads_only_this_room_and_only_tags_that_are_shown(room, api, phone):
    another = await host(api)
    await another.chair(await another.seat("Ben"))
    await another.say("This belongs to another room.")
    await room.chair(await room.seat("Ana"))
    await room.say()
    code = await room.code()
    olu = await phone(f" {code[:4]}-{code[4:]} ".lower())
    lines = (await olu.get("/api/observing")).json()["lines"]
    assert [(line["text"], line["tags"]) for line in lines[::2]] == [(QUESTION, [])]
    await api.put(f"{room.url}/tags", json={"shown": True})
    tags = (await olu.get("/api/observing")).json()["lines"][0]["tags"]
    assert {"title": "Open question", "misstep": False} in tags

    secret = olu.cookies["voicesim_observer"]
    session = f"/api/sessions/{room.id}"
    for path in (room.url, session, f"{session}/audio", f"{session}/events", "/api/observing/seat"):
        for headers in (
            {},
            {"Authorization": f"Bearer {secret}"},
            {"Cookie": f"voicesim={secret}"},
        ):
            assert (await olu.get(path, headers=headers)).status_code == 401


async def test_the_stream_carries_captions_and_nothing_hidden(room, phone, services):
    await room.chair(await room.seat("Ana"))
    following = await follow(await phone(await room.code()), room, services)
    await room.say()
    await room.end()
    stream = (await following).text
    assert all(shown in stream for shown in (QUESTION, "Ana", '"caption"', '"ended"'))
    assert not any(hidden in stream.lower() for hidden in ("open", "stage", "disclosed"))


async def test_moments_are_bounded_private_and_outlast_the_code(room, phone, monkeypatch):
    monkeypatch.setattr(observers, "MAX_MOMENTS_EACH", 2)
    await room.chair(await room.seat("Ana"))
    await room.say()
    code = await room.code()
    olu, other = await phone(code), await phone(code)

    async def mark(**fields):
        return await olu.post("/api/observing/moments", json={"turn": 0, "kind": "worked"} | fields)

    assert (await mark(turn=2)).status_code == 422
    assert (await mark(note="x" * 281)).status_code == 422
    marked = await asyncio.gather(*(mark(note="<b>Nice</b>") for _ in range(4)))
    assert sorted(answer.status_code for answer in marked) == [200, 200, 409, 409]
    first, second = (await olu.get("/api/observing")).json()["moments"]
    assert (await other.get("/api/observing")).json()["moments"] == []
    await other.delete(f"/api/observing/moments/{first['id']}")
    await olu.delete(f"/api/observing/moments/{second['id']}")

    await room.end()
    [found] = await room.read("/moments")
    assert (found["line"]["text"], found["moments"]) == (QUESTION, [first | {"observer": "Olu"}])
    assert (await mark()).status_code == 404
    assert (await olu.get("/api/observing")).status_code == 404
    assert (await olu.post("/api/observing", json={"code": code})).status_code == 404


async def test_guessing_is_slowed_but_a_class_can_join_at_once(room, phone):
    code, guesser = await room.code(), await phone(address="192.0.2.9")
    await asyncio.gather(*(phone(code) for _ in range(25)))
    guesses = [guesser.post("/api/observing", json={"code": f"WRONG{n}"}) for n in range(40)]
    assert {answer.status_code for answer in await asyncio.gather(*guesses)} == {404, 429}
    assert (await guesser.post("/api/observing", json={"code": code})).status_code == 429
    await phone(code)
    assert (await room.read())["observers"] == 26


def test_wrong_guesses_are_forgotten():
    guesses = Guesses(most=1)
    guesses.count_wrong("192.0.2.9")
    with pytest.raises(HTTPException):
        guesses.check("192.0.2.9", now_s=WINDOW_S - 1)
    guesses.check("192.0.2.9", now_s=WINDOW_S)


async def test_the_sound_check_is_speech_at_the_usual_loudness(room, api):
    audio, rate = soundfile.read(io.BytesIO((await api.get(f"{room.url}/sound-check")).content))
    assert len(audio) > 2 * rate
    assert 20 * np.log10(audio.std()) == pytest.approx(-24, abs=1.5)


async def test_phones_are_sent_to_the_address_that_the_host_used(room):
    assert (await room.read("/code"))["addresses"] == ["http://voicesim.test"]


@pytest.mark.parametrize(("listens_on", "reachable"), [("127.0.0.1", False), ("0.0.0.0", True)])
def test_localhost_is_never_offered_to_phones(listens_on, reachable, monkeypatch):
    monkeypatch.setattr("voicesim.api.addresses._network_addresses", lambda: ["192.0.2.7"])
    with socket.create_server((listens_on, 0)) as listening:
        port = listening.getsockname()[1]
        headers = [(b"host", f"localhost:{port}".encode())]
        scope = {"type": "http", "path": "/", "headers": headers, "server": ("127.0.0.1", port)}
        assert addresses_for_phones(Request(scope)) == [f"http://192.0.2.7:{port}"] * reachable
