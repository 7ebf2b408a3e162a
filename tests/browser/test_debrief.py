import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_accessible, check_page
from tests.doubles import CueReadingLlm
from tests.scoring.recorded import TURN_MS, add_recording, add_session
from tests.scoring.scripts import BLUNT, SKILLED
from voicesim.sessions.engines import Engines


@pytest.fixture(scope="module")
def held(server, tiny, embedder, tagger, personas):
    engines = Engines(tiny, CueReadingLlm(), embedder, tagger)
    session = add_session(server.data, engines, personas["maya"], [*SKILLED[:2], *BLUNT[1:5]])
    add_recording(server.data, session)
    with server.client() as client:
        client.post(f"/api/sessions/{session}/end").raise_for_status()
    return session


def test_the_debrief_leads_with_feedback_and_plays_any_turn(page, held):
    page.goto(f"/sessions/{held}?turn=4")
    expect(page.get_by_role("heading", name="To try next time")).to_be_visible()
    expect(page.locator(".debrief-total")).to_have_count(0)
    expect(page.get_by_label("Position")).to_have_value(str(4 * TURN_MS // 1000))
    expect(page.locator(".debrief-waves canvas").first).to_be_visible()
    page.keyboard.press("n")
    expect(page.locator("[data-turn='5']")).to_have_attribute("aria-current", "true")
    check_page(page, "debrief")
    for tab in ("Client\N{RIGHT SINGLE QUOTATION MARK}s view", "The case", "Reflection"):
        page.get_by_role("button", name=tab).click()
        check_page(page, f"debrief-{tab.split()[-1].lower()}")
    page.get_by_label("Your reflection").fill("I rushed.")
    page.get_by_role("button", name="Save reflection").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    page.get_by_role("link", name="Printable report").click()
    expect(page.get_by_role("heading", name="Transcript")).to_be_visible()
    expect(page.get_by_text("I rushed.")).to_be_visible()
    check_page(page, "debrief-report")


def test_the_score_follows_a_correction(page, held):
    page.goto(f"/sessions/{held}?turn=6")
    page.get_by_role("button", name="Scores").click()
    before = page.locator(".debrief-total").inner_text()
    page.get_by_role("button", name="Correct the tags").click()
    page.get_by_label("Add", exact=True).select_option("summarizing")
    check_accessible(page)
    page.get_by_role("dialog").get_by_role("button", name="Save").click()
    expect(page.get_by_text("Corrected by a teacher.")).to_be_visible()
    expect(page.locator(".debrief-total")).not_to_have_text(before)
    page.locator(".debrief-dimension summary").nth(1).click()
    check_page(page, "debrief-scores")


def test_a_retry_is_shown_beside_the_first_attempt(page, held, server):
    page.goto(f"/sessions/{held}?turn=4")
    page.get_by_label("Replay").get_by_role("button", name="Try again from here").click()
    page.wait_for_url("**/call")
    retry = page.url.split("/")[-2]
    with server.client() as client:
        client.post(f"/api/sessions/{retry}/turns", json={"text": SKILLED[2]})
    page.goto(f"/sessions/{retry}")
    page.get_by_role("button", name="End it now").click()
    expect(page.get_by_role("region", name="First attempt")).to_contain_text(BLUNT[1])
    expect(page.get_by_role("region", name="This try")).to_contain_text(SKILLED[2])
    check_page(page, "debrief-retry")


def test_progress_leads_to_a_drill(page, held):
    page.goto("/progress")
    expect(page.get_by_role("heading", name="Practise next")).to_be_visible()
    check_page(page, "progress")
    page.get_by_role("button", name="Start a five-minute drill").click()
    expect(page.get_by_role("timer")).to_have_text("5:00 left")
    check_page(page, "drill")
