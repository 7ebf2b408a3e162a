"""Each reason for having no mic gets a message of its own, and a way to go on."""

from playwright.sync_api import expect

from tests.browser.calls import new_session
from tests.browser.checks import check_page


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


def test_no_mic_and_plain_http_on_another_host(launch, new_page, server):
    # This browser has no audio device, and finds our own server under a name other than localhost.
    browser = launch(
        "--use-fake-device-for-media-stream=device-count=0",
        "--host-resolver-rules=MAP classroom.test 127.0.0.1",
        "--no-proxy-server",
    )
    page = new_page(browser=browser)
    session = new_session(page)
    expect_advice(page, "Plug in")

    elsewhere = server.url.replace("127.0.0.1", "classroom.test")
    page = new_page(browser=browser, base_url=elsewhere, permissions=[])
    page.goto(f"/sessions/{session}/call")
    expect_advice(page, "https://")
