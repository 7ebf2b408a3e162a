"""The learner's side of the benchmark: human clips, and counselling lines in synthetic voices."""

import csv
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random

import numpy as np
import soxr
from faster_whisper import decode_audio
from piper import PiperVoice, SynthesisConfig

from voicesim.engines.fetch import ModelFolder

RATE, FRAME = 48_000, 960
VOICES = ("john", "ljspeech", "bryce", "norman", "cori")
PAUSES_MS = (500, 1500, 750, 2000, 1000, 1250, 1000, 1750)
SENTENCE_GAP_S = 0.35
HERE = Path(__file__).parent


@dataclass(frozen=True)
class Clip:
    kind: str
    text: str
    audio: np.ndarray
    pauses: tuple[tuple[int, int], ...] = ()
    """Where each inserted pause starts and how long it is, in milliseconds."""

    @property
    def frames(self) -> np.ndarray:
        """Cut after the last voiced frame, which is where every wait is timed from."""
        frames = self.audio[: len(self.audio) // FRAME * FRAME].reshape(-1, FRAME)
        rms = np.sqrt((frames**2).mean(axis=1))
        voiced = frames[: np.flatnonzero(rms > rms.max() * 0.04)[-1] + 1]
        return (np.clip(voiced, -1, 1) * 32767).astype(np.int16)


def human_clips(folder: Path, part: str) -> list[Clip]:
    """In name order, every other clip is for `tuning`, and the rest are for the `test`."""
    with (folder / "transcripts.tsv").open(encoding="utf-8") as file:
        rows = sorted(csv.DictReader(file, delimiter="\t"), key=lambda row: row["file"])
    chosen = {"tuning": rows[::2], "test": rows[1::2], "all": rows}[part]
    return [
        Clip(row["file"].split("/")[0], row["text"], decode_audio(str(folder / row["file"]), RATE))
        for row in chosen
    ]


class Speakers:
    def __init__(self, models: ModelFolder) -> None:
        paths = [models.voice(name) for name in VOICES]
        self._voices = cycle([PiperVoice.load(path, include_alignments=True) for path in paths])

    def say(self, line: str, pauses_ms: tuple[int, ...] = ()) -> Clip:
        """The line is spoken fluently, and a pause is then put in at each `|`."""
        voice, text = next(self._voices), line.replace(" |", "")
        chunks = list(voice.synthesize(text, SynthesisConfig(volume=0.5), include_alignments=True))
        rate = voice.config.sample_rate
        gap = np.zeros(int(SENTENCE_GAP_S * rate), np.float32)
        audio = np.concatenate(
            [part for chunk in chunks for part in (chunk.audio_float_array, gap)]
        )
        pauses, added, pieces = [], 0, line.split(" |")
        for count, pause_ms in enumerate(pauses_ms, start=1):
            at = _word_boundary(voice, chunks[0], "".join(pieces[:count])) + added
            silence = np.zeros(pause_ms * rate // 1000, np.float32)
            fade = rate // 100
            audio[at - fade : at] *= np.linspace(1, 0, fade)
            audio = np.concatenate([audio[:at], silence, audio[at:]])
            pauses.append((at * 1000 // rate, pause_ms))
            added += len(silence)
        return Clip("synthetic", text, soxr.resample(audio, rate, RATE), tuple(pauses))


def turns(speakers: Speakers, speech: Path, count: int, part: str) -> list[Clip]:
    """The script in its order, with the human clips shuffled in between."""
    lines = (HERE / f"{part}-script.txt").read_text(encoding="utf-8").splitlines()
    humans, chance = human_clips(speech, part), Random(0)
    chance.shuffle(humans)
    order = [True] * len(lines) + [False] * len(humans)
    chance.shuffle(order)
    return [speakers.say(lines.pop(0)) if spoken else humans.pop() for spoken in order[:count]]


def paused_turns(speakers: Speakers, count: int) -> list[Clip]:
    lines, lengths = (
        (HERE / "pauses.txt").read_text(encoding="utf-8").splitlines(),
        cycle(PAUSES_MS),
    )
    return [speakers.say(line, (next(lengths), next(lengths))) for line in lines[:count]]


def _word_boundary(voice: PiperVoice, chunk, before: str) -> int:
    """The sample at the space nearest to where the phonemes of `before` run out."""
    wanted = len(voice.phonemize(before)[0]) + 1
    spaces = [at for at, each in enumerate(chunk.phoneme_alignments) if each.phoneme == " "]
    nearest = min(spaces, key=lambda at: abs(at - wanted))
    return int(sum(each.num_samples for each in chunk.phoneme_alignments[: nearest + 1]))
