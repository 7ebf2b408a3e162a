"""Word error rates: `python -m benchmarks.latency.word_errors SPEECH_FOLDER`."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

import jiwer
import soxr
from num2words import num2words

from benchmarks.latency.material import RATE, human_clips
from voicesim.engines.fetch import ModelFolder
from voicesim.engines.preset import read_preset
from voicesim.persona.words import normalized
from voicesim.settings import Settings
from voicesim.speech.activity import speech_in
from voicesim.speech.transcript import LONGEST_PIECE_S, Transcript
from voicesim.speech.whisper import Whisper


def word_error_rate(said: Sequence[str], heard: Sequence[str]) -> float:
    def plain(text: str) -> str:
        return normalized(re.sub(r"\d+", lambda digits: f" {num2words(digits[0])} ", text))

    return jiwer.wer([plain(text) for text in said], [plain(text) for text in heard])


def main(speech: Path, part: str) -> None:
    from faster_whisper import WhisperModel

    settings = Settings()
    models, hearing = ModelFolder(settings.models), read_preset(settings.pipeline).hearing

    def ours(name: str, **options):
        whisper = Whisper(models.whisper(name), hearing)
        return lambda audio: Transcript(whisper, **options).update(speech_in(audio)).text

    def stock(name: str):
        model = WhisperModel(str(models.whisper(name)), compute_type="int8")
        return lambda audio: " ".join(s.text for s in model.transcribe(audio, language="en")[0])

    clips = human_clips(speech, part)
    for name, transcribe in {
        "live": ours(hearing.model),
        "stock whisper-base": stock("whisper-base"),
        "stored": ours(hearing.transcript_model or hearing.model, piece_s=LONGEST_PIECE_S),
        "stock whisper-small": stock("whisper-small"),
    }.items():
        heard = [(clip, transcribe(soxr.resample(clip.audio, RATE, 16_000))) for clip in clips]
        rates = []
        for kind in (*sorted({clip.kind for clip in clips}), ""):
            pairs = [(clip.text, text) for clip, text in heard if kind in clip.kind]
            rates.append(f"{kind or 'all'} {word_error_rate(*zip(*pairs, strict=True)):.3f}")
        print(f"{name:20}", ", ".join(rates), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--part", choices=["test", "tuning", "all"], default="test")
    main(**vars(parser.parse_args()))
