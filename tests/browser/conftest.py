"""Chromium, on the built app and a real server."""

import shutil
from urllib.parse import urlsplit

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect, sync_playwright

from tests.browser.calls import ANOTHER_HOST
from tests.browser.checks import LAPTOP
from voicesim.api.pages import STATIC
from voicesim.speech.prosody import Prosody
from voicesim.speech.voice import VOICE_RATE, load_voice
from voicesim.speech.voice_settings import VoiceSettings

TIMEOUT_MS = 30_000
QUIET = ["--disable-background-networking", "--disable-component-update", "--no-pings"]

expect.set_options(timeout=TIMEOUT_MS)


class Microphone:
    """Chromium plays this file once, from its start, each time a page opens the mic."""

    def __init__(self, path, say):
        self.path = path
        self._say = say
        self.play()

    def play(self, *parts):
        """Each part is words to say, or a silence in seconds."""
        audio = [
            self._say(part) if isinstance(part, str) else np.zeros(int(part * VOICE_RATE))
            for part in (*parts, 0.1)
        ]
        soundfile.write(self.path, np.concatenate(audio), VOICE_RATE, "PCM_16")


@pytest.fixture(scope="package")
def launch():
    """Package scope: Playwright holds the thread's event loop, which async tests need back."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("The browser tests need `chromium` on PATH.")
    assert (STATIC / "index.html").is_file(), "Build the web app first: npm --prefix web run build"
    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(
            executable_path=chromium, args=[*QUIET, "--deny-permission-prompts", *flags]
        )


@pytest.fixture(scope="package")
def shared_microphone(tmp_path_factory, tiny, models):
    voice = load_voice(tiny, models)

    def say(text):
        return voice.say(text, VoiceSettings(), Prosody())

    return Microphone(tmp_path_factory.mktemp("microphone") / "mic.wav", say)


@pytest.fixture
def microphone(shared_microphone):
    yield shared_microphone
    shared_microphone.play()


@pytest.fixture(scope="package")
def browser(launch, shared_microphone):
    with launch(
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={shared_microphone.path}%noloop",
        f"--host-resolver-rules=MAP {ANOTHER_HOST} 127.0.0.1",
        "--no-proxy-server",
    ) as browser:
        yield browser


@pytest.fixture(scope="package")
def administrator_cookies(browser, server):
    with browser.new_context(base_url=server.url) as context:
        assert context.request.post("/api/signin", data={"code": server.link().split("#")[1]}).ok
        return context.cookies()


@pytest.fixture
def new_page(browser, server, administrator_cookies):
    """Opens a page with cookies of its own. Other options go to Playwright's `new_context`."""
    contexts, problems = [], []

    def open_page(*, signed_in=True, browser=browser, **options):
        options = {
            "base_url": server.url,
            "viewport": LAPTOP,
            "permissions": ["microphone"],
        } | options
        home = urlsplit(options["base_url"])
        context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        if signed_in:
            context.add_cookies([c | {"domain": home.hostname} for c in administrator_cookies])

        def check_address(request):
            if urlsplit(request.url.removeprefix("blob:")).netloc not in ("", home.netloc):
                problems.append(f"Asked another origin for {request.url}")

        def check_message(message):
            if "Content Security Policy" in message.text:
                problems.append(message.text)

        context.on("request", check_address)
        context.on("console", check_message)
        context.on("weberror", lambda failure: problems.append(str(failure.error)))
        page = context.new_page()
        page.on("websocket", check_address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def page(new_page):
    """Signed in as the first administrator. Addresses are relative to the server."""
    return new_page()
