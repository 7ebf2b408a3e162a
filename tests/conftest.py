import os

import httpx
import pytest
from hypothesis import settings as hypothesis

from tests.doubles import CueReadingLlm
from tests.server import Server
from voicesim.api.app import assemble_services, create_app
from voicesim.engines.embedder import Embedder
from voicesim.engines.fetch import EMBEDDER, ModelFolder
from voicesim.engines.preset import read_preset
from voicesim.persona.files import read_personas
from voicesim.sessions.engines import Engines
from voicesim.settings import Settings
from voicesim.skills.encoder import EncoderTagger
from voicesim.speech.engines import SpeechEngines
from voicesim.teaching.accounts import first_administrator, issue_token

hypothesis.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=60, database=None
)
hypothesis.load_profile("quick")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so a skip there would hide a test that never runs."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def steady_voice():
    """Piper takes no seed, so without its noise the tests hear the same speech every time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("voicesim.speech.voice.SOUND_NOISE", 0.0)
        patch.setattr("voicesim.speech.voice.TIMING_NOISE", 0.0)
        yield


@pytest.fixture(scope="session")
def tiny():
    return read_preset("tiny")


@pytest.fixture(scope="session")
def models(tiny):
    folder = ModelFolder(Settings().models)
    folder.fetch_all(tiny)
    return folder


@pytest.fixture(scope="session")
def personas(tmp_path_factory):
    return read_personas(tmp_path_factory.mktemp("no-personas"))


@pytest.fixture(scope="session")
def embedder(models):
    return Embedder(models.fetch(EMBEDDER))


@pytest.fixture(scope="session")
def tagger():
    return EncoderTagger()


@pytest.fixture(scope="session")
def speech(tiny, models):
    return SpeechEngines.load(tiny, models)


@pytest.fixture
def engines(tiny, embedder, tagger):
    """The real tagger and retrieval, with an actor that says its cue word for word."""
    return Engines(tiny, CueReadingLlm(), embedder, tagger)


@pytest.fixture
async def services(tmp_path, engines, speech, personas):
    settings = Settings(data=tmp_path / "data", pipeline="tiny")
    async with assemble_services(settings, personas, engines, speech) as services:
        yield services


@pytest.fixture
async def anonymous(services):
    transport = httpx.ASGITransport(create_app(services))
    async with httpx.AsyncClient(transport=transport, base_url="http://voicesim.test") as client:
        yield client


@pytest.fixture
async def api(services):
    """The app in this process, called as the first administrator."""
    token = await services.database.run(lambda db: issue_token(db, first_administrator(db), "api"))
    async with httpx.AsyncClient(
        transport=httpx.ASGITransport(create_app(services)),
        base_url="http://voicesim.test",
        headers={"Authorization": f"Bearer {token}"},
    ) as client:
        yield client


@pytest.fixture(scope="session")
def server(tmp_path_factory, models):
    """`voicesim serve` on the tiny preset: every part real. Shared by the whole run."""
    with Server(tmp_path_factory.mktemp("served"), "tiny") as running:
        yield running
