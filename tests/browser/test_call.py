"""A learner's path, on the tiny preset's real models."""

import re
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.calls import expect_sound, expect_status, heard_ms, lines, new_session, stop
from tests.browser.checks import check_page
from voicesim.store.columns import now

QUESTION = "How have you been sleeping lately?"
NO_CANDIDATES = """
Object.defineProperty(RTCPeerConnection.prototype, "localDescription", {get: () => ({sdp: ""})});
"""
# The server answers, but the browser never acts on it, so no packet passes.
NO_UDP = "RTCPeerConnection.prototype.setRemoteDescription = async () => {};"
KEEP_PLAYER = """() => {
  window.Audio = class extends Audio { constructor() { super(); window.player = this; } };
}"""
IS_READY_AT = """(seconds) =>
  player.readyState >= player.HAVE_CURRENT_DATA && Math.abs(player.currentTime - seconds) < 0.1"""


@pytest.mark.parametrize("carrier", ["webrtc", "socket"])
def test_a_spoken_question_gets_a_spoken_reply_and_is_replayed(page, microphone, carrier):
    if carrier == "socket":
        page.add_init_script(NO_CANDIDATES)
    session = new_session(page)
    page.get_by_role("button", name="Start the call").click()
    expect_sound(page)

    # The mic's file plays from when the mic opens, so a reload sets when the question is asked.
    microphone.play(3, QUESTION)
    page.reload()
    page.get_by_role("button", name="the call").click()
    expect(lines(page, "learner")).to_contain_text(re.compile("sleep", re.I))
    expect_sound(page, since_ms=heard_ms(page))
    assert page.evaluate("links.at(-1) instanceof WebSocket") == (carrier == "socket")
    expect(page.get_by_role("region", name="In your last turn")).to_contain_text("question")

    stop(page)
    stored = page.request.get(f"/api/sessions/{session}").json()
    *_, question, reply = stored["turns"]
    assert stored["ended_at"]
    assert 0 < question["start_ms"] < reply["start_ms"] < stored["audio_ms"]

    page.evaluate(KEEP_PLAYER)
    page.get_by_role("link", name="See the replay and debrief").click()
    page.locator(f"[data-turn='{question['index']}']").get_by_text(question["text"]).first.click()
    page.wait_for_function(IS_READY_AT, arg=question["start_ms"] / 1000, polling=100)


def test_a_learner_picks_a_client_checks_the_mic_and_stops(page, microphone):
    microphone.play(0.5, QUESTION)
    page.goto("/")
    check_page(page, "practice")
    page.get_by_role("button", name="Meet Maya").click()
    expect(page.get_by_role("dialog")).to_contain_text("Heavy drinking")
    check_page(page, "content-note")
    page.get_by_role("button", name="Go on").click()
    expect(page.get_by_text("Your microphone works")).to_be_visible()
    check_page(page, "mic-check")

    stop(page)
    expect(page.get_by_role("heading", name="Take a moment")).to_be_visible()
    expect(page.get_by_text(page.request.get("/api/me").json()["support"])).to_be_visible()
    check_page(page, "out-of-role")
    replay = page.url.removesuffix("/call")
    page.get_by_role("link", name="Later").click()
    page.locator(f"a[href='{urlsplit(replay).path}']", has_text="Replay and debrief").click()
    expect(page).to_have_url(replay)


def test_a_learner_who_types_hears_the_client_even_with_udp_blocked(page):
    page.add_init_script(NO_UDP)
    new_session(page)
    page.get_by_role("button", name="Go on by typing").click()
    expect_sound(page)

    page.get_by_label("What you say to Maya").fill("You should just <b>stop</b> drinking.")
    page.keyboard.press("Enter")
    expect(lines(page, "learner")).to_contain_text("<b>stop</b>")
    expect_sound(page, since_ms=heard_ms(page))
    check_page(page, "call-typing")
    stop(page)


def test_a_dropped_call_reconnects_with_its_history_and_controls(page):
    new_session(page)
    page.get_by_role("button", name="Start the call").click()
    expect_status(page, "Speaking")

    def controls(**wanted):
        return page.expect_response(
            lambda r: (
                r.url.endswith("/controls")
                and r.ok
                and wanted.items() <= r.request.post_data_json.items()
            )
        )

    with controls(muted=True):
        page.get_by_role("button", name="Mute").click()
    page.get_by_text("Need more time to speak?").click()
    with controls(patience_ms=2000):
        page.get_by_label("answers").select_option("2000")
    page.get_by_label("Push to talk").check()
    with controls(push_to_talk=True, talking=True):
        page.keyboard.down("Space")
    with controls(push_to_talk=True, talking=False):
        page.keyboard.up("Space")
    check_page(page, "call-push-to-talk")

    # Another caller takes the session over, so the server hangs up on this page.
    page.evaluate("""() => new Promise((opened) => {
        const path = location.pathname.replace("/call", "/socket");
        new WebSocket(`ws://${location.host}/api${path}`).onopen = opened;
    })""")
    expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
    with controls(patience_ms=2000, push_to_talk=True):
        expect(page.get_by_role("alert")).to_have_count(0)

    page.reload()
    with controls(patience_ms=2000, push_to_talk=True):
        page.get_by_role("button", name="Rejoin the call").click()
    expect(lines(page, "client")).to_have_count(1)
    stop(page)


def test_a_timed_task_counts_down_pauses_and_hides_the_stage(page, new_page):
    def post(who, path, **body):
        response = who.request.post(f"/api{path}", data=body)
        assert response.ok, response.text()
        return response.json() if response.body() else None

    learner = new_page(signed_in=False)
    person = post(page, "/people", name="Timed learner", login="timed", role="learner")["id"]
    code = post(page, f"/people/{person}/invitation")["code"]
    post(learner, "/invitation/accept", code=code, password="four quiet words here")
    course = post(page, "/courses", name="Timed course")["id"]
    post(page, f"/courses/{course}/members", login="timed", role="learner")
    dates = {"opens_at": now().isoformat(), "closes_at": (now() + timedelta(days=1)).isoformat()}
    rules = {"title": "Five minutes", "persona_id": "maya", "rubric_id": "mi", "minutes": 5}
    task = post(page, f"/courses/{course}/tasks", **rules, **dates)["id"]
    assert page.request.put(f"/api/tasks/{task}/recipients", data={"user_ids": [person]}).ok
    post(page, f"/tasks/{task}/publish")
    session = post(learner, f"/assignments/{task}/attempts")["id"]

    learner.goto(f"/sessions/{session}/call")
    expect(learner.get_by_role("timer")).to_have_text(re.compile("5:00|4:59"))
    learner.get_by_role("button", name="Start the call").click()
    expect(lines(learner, "client")).to_have_count(1)
    expect(learner.get_by_role("timer")).to_have_text(re.compile("4:(5[0-7]|[0-4])"))
    expect(learner.get_by_text("Stage of change")).to_have_count(0)
    with learner.expect_response(f"**/api/sessions/{session}") as refreshed:
        learner.get_by_role("button", name="Pause").click()
    assert refreshed.value.json()["clock_stopped"]
    check_page(learner, "call-paused")

    # The server ends a session in the same way when its time is up.
    post(learner, f"/sessions/{session}/end")
    expect(learner.get_by_role("heading", name="The session is over")).to_be_visible()

    # Only the client spoke, so the one attempt is still there to use.
    learner.get_by_role("link", name="Back to the task").click()
    learner.get_by_role("button", name="Start", exact=True).click()
    learner.wait_for_url("**/call")
    session = learner.url.split("/")[-2]
    post(learner, f"/sessions/{session}/turns", text="What brings you here?")
    stop(learner)
    expect(learner.get_by_text("If this case hit home")).to_be_visible()
    check_page(learner, "call-stopped-attempt")
    learner.get_by_role("button", name="Ask for this attempt back").click()
    expect(learner.get_by_text("Your teacher has your request")).to_be_visible()
    assert session in page.request.get(f"/api/courses/{course}/queue").text()
