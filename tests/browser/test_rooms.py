import re
from base64 import b64encode
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, check_page
from voicesim.speech.expression import Expression
from voicesim.speech.voice import load_voice, say_line
from voicesim.speech.voice_settings import VoiceSettings
from voicesim.store import sessions as store
from voicesim.store.database import Database
from voicesim.store.tables.accounts import User
from voicesim.teaching.accounts import issue_token


@pytest.fixture
def database(server):
    with closing(Database(server.data)) as database:
        yield database


@pytest.fixture
def speak(page, tiny, models):
    """Says something aloud in the host's classroom."""
    page.add_init_script(path=Path(__file__).with_name("room.js"))
    voice = load_voice(tiny, models)

    def speak(text):
        wav = say_line(voice, [text], VoiceSettings(), Expression())
        page.evaluate("wav => speak(wav)", b64encode(wav).decode())

    return speak


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_room(page):
    page.goto("/rooms")
    page.get_by_label("Client").select_option("persona:maya")
    check_page(page, "rooms")
    press(page, "Open a room")
    expect(page.get_by_text("Phones cannot reach this server")).to_be_visible()
    return page.url.rpartition("/")[2]


def check_sound(page, speak, echo_gain):
    page.evaluate("gain => { window.echoGain = gain }", echo_gain)
    page.get_by_role("button", name=re.compile("^Check")).click()
    expect(page.get_by_text("Now, from the chair")).to_be_visible()
    speak("Tell me what has been on your mind, and take your time.")
    page.evaluate("window.echoGain = 0")


def test_three_learners_take_turns_while_an_observer_follows(page, new_page, speak, database):
    id = open_room(page)
    status = page.get_by_role("heading", level=1)
    for name in ("Ana", "Ben"):
        page.get_by_label("Add a learner by name").fill(name)
        press(page, "Add")
        expect(page.get_by_role("button", name=f"Remove {name}")).to_be_visible()
    check_sound(page, speak, echo_gain=1)
    expect(page.get_by_text(re.compile(r"The echo is ([7-9]|1[0-3]) dB too loud"))).to_be_visible()
    check_page(page, "room-setup")
    press(page, "Use push-to-talk instead")
    code = page.locator(".rooms-code").inner_text()

    observer, cy = (new_page(signed_in=False, viewport=PHONE) for _ in range(2))
    observer.goto("/join")
    observer.get_by_label("Code").fill(code.lower())
    observer.get_by_label("Your name").fill("Olu")
    check_page(observer, "room-join")
    press(observer, "Join")

    with database.begin() as db:
        db.add(user := User(login="cy-in-a-room", name="Cy", role="learner"))
        db.flush()
        link = issue_token(db, user, "link")
    assert cy.request.post("/api/signin", data={"code": link}).ok
    cy.goto(f"/join#{code.replace(' ', '')}")
    for button in ("Join", "Take a seat", "I agree to be recorded"):
        press(cy, button)

    for button in ("Go to the projector view", "Ana", "Not now"):
        press(page, button)
    expect(page.get_by_role("button", name="Begin (T)")).to_be_disabled()
    assert page.request.get(f"/api/sessions/{id}").json()["audio_ms"] == 0
    for button in ("Ana", "I agree to be recorded", "Begin (T)"):
        press(page, button)
    lines = observer.get_by_role("listitem")
    expect(lines.get_by_role("button", name="Mark")).to_have_count(1)
    with_space_held(page, speak, "What brings you here today?")
    expect(lines.filter(has_text="Ana")).to_contain_text("brings")
    expect(page.locator(".rooms-said.learner")).to_contain_text("brings")
    expect(page.locator(".badge")).to_have_count(0)
    press(page, "Show skill tags")
    expect(page.get_by_text("Open question")).to_be_visible()
    check_page(page, "room-projector")

    page.keyboard.press("t")
    expect(status).to_have_text("Time out")
    with_space_held(page, speak, "Ask about bananas.")
    press(page, "Ben")
    press(page, "I agree to be recorded")
    expect(status).to_contain_text("Ben, begin")
    page.keyboard.press("t")
    page.get_by_label("Type a turn").fill("That sounds exhausting.")
    page.keyboard.press("Enter")
    line = lines.filter(has_text="That sounds exhausting.")
    line.get_by_role("button", name="Mark").click()
    observer.get_by_label("Note").fill("<b>Good</b> empathy")
    check_page(observer, "room-mark")
    press(observer, "Save")
    expect(line).to_contain_text("<b>Good</b> empathy")
    check_page(observer, "room-observer")

    press(page, "Cy")
    press(page, "Begin (T)")
    expect(status).to_contain_text("Cy, hold the space bar")
    with_space_held(page, speak, "Tell me about your sister.")
    expect(lines.filter(has_text="Cy")).to_contain_text("sister")
    press(cy, "Withdraw")
    expect(status).to_have_text("Choose who takes the chair")

    press(page, "Stop")
    press(page, "End the session")
    expect(observer.get_by_role("heading", name="The session has ended")).to_be_visible()
    expect(page.get_by_text("<b>Good</b> empathy")).to_be_visible()
    check_page(page, "room-afterwards")
    with database.begin() as db:
        turns = [turn for turn in store.turns_of(db, id) if turn.speaker == "learner"]
    assert turns[-1].learner_id == user.id
    words = {"Ana": "brings", "Ben": "exhausting", "Cy": "sister"}
    for turn, (name, word) in zip(turns, words.items(), strict=True):
        assert word in turn.text
        debrief = page.get_by_role("link", name=f"{name}'s debrief")
        expect(debrief).to_have_attribute("href", f"/sessions/{id}?learner={turn.learner_id}")
    replay = page.get_by_role("link", name="Replay from here")
    expect(replay).to_have_attribute("href", f"/sessions/{id}?turn={turns[1].index}")


def with_space_held(page, speak, text):
    page.keyboard.down("Space")
    speak(text)
    page.keyboard.up("Space")


def test_carrying_on_with_an_open_room_leads_to_the_room(page):
    id = page.request.post("/api/rooms", data={"persona": "maya"}).json()["session"]["id"]
    page.goto("/")
    page.get_by_role("link", name="Carry on").first.click()
    expect(page).to_have_url(re.compile(f"/rooms/{id}$"))


def test_a_marked_moment_is_tried_again_in_a_new_room(page):
    def send(method, path, **body):
        response = page.request.fetch(f"/api{path}", method=method, data=body or None)
        assert response.ok, response.text()
        return response.json() if response.body() else None

    id = send("POST", "/sessions", persona="maya")["id"]
    send("POST", f"/sessions/{id}/turns", text="You should just stop.")
    send("PUT", f"/rooms/{id}")
    send("POST", "/observing", code=send("GET", f"/rooms/{id}/code")["code"])
    send("POST", "/observing/moments", turn=0, kind="missed")
    send("POST", f"/sessions/{id}/end")
    page.goto(f"/rooms/{id}")
    press(page, "Try this again in a new room")
    expect(page.get_by_role("button", name="Go to the projector view")).to_be_visible()
    assert id not in page.url
