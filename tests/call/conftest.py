import pytest

from voicesim.engines.preset import read_preset
from voicesim.speech.engines import SpeechEngines


@pytest.fixture(scope="session")
def hearing_and_voice(models):
    """The default preset's live hearing, since its short windows are what these tests are about."""
    laptop = read_preset("laptop")
    hearing = laptop.hearing.model_copy(update={"transcript_model": None})
    preset = laptop.model_copy(update={"hearing": hearing, "voices": ("kristin", "ljspeech")})
    return SpeechEngines.load(preset, models)
