"""Each reason for having no mic gets a message of its own, and a way to go on."""

from playwright.sync_api import expect

from tests.browser.calls import ANOTHER_HOST, new_session
from tests.browser.checks import check_page

# No flag takes a machine's microphones away, so this answers as a browser without one does.
NO_MIC = """
navigator.mediaDevices.getUserMedia = async () => { throw new DOMException("", "NotFoundError"); };
"""


def expect_advice(page, words):
    expect(page.get_by_role("alert")).to_contain_text(words)
    expect(page.get_by_role("button", name="Go on by typing")).to_be_enabled()


def test_a_denied_mic_works_once_allowed(new_page):
    page = new_page(permissions=[])
    new_session(page)
    expect_advice(page, "allow the microphone")
    check_page(page, "mic-denied")

    page.context.grant_permissions(["microphone"])
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("button", name="Start the call")).to_be_enabled()


def test_no_mic(page):
    page.add_init_script(NO_MIC)
    new_session(page)
    expect_advice(page, "Plug in")


def test_plain_http_on_another_host(page, new_page, server):
    session = new_session(page)
    elsewhere = new_page(base_url=server.url.replace("127.0.0.1", ANOTHER_HOST), permissions=[])
    elsewhere.goto(f"/sessions/{session}/call")
    expect_advice(elsewhere, "https://")
