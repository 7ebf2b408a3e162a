"""The default tagger: a small fine-tuned encoder."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from pydantic import BaseModel, ValidationError

from voicesim.errors import EngineError
from voicesim.shipped import SHIPPED
from voicesim.skills.scorer import Scorer, Scores
from voicesim.skills.tagging import Exchange, Tag, Tagging, without_silent_speakers
from voicesim.skills.taxonomy import BEHAVIOURS, CLIENT_TALKS, TEXT_LABELS, Label

WEIGHTS = SHIPPED / "models" / "tagger" / "weights"
SETTINGS_FILE = "tagger.json"

_QUESTIONS = [TEXT_LABELS.index("open_question"), TEXT_LABELS.index("closed_question")]


class Settings(BaseModel):
    version: str
    thresholds: dict[Label, float]


class EncoderTagger:
    def __init__(self, folder: Path = WEIGHTS, threads: int = 1) -> None:
        settings = _read_settings(folder / SETTINGS_FILE)
        self.version = settings.version
        self._thresholds = np.array(list(settings.thresholds.values()))
        self._scorer = Scorer(folder)
        self._threads = max(threads, 1)

    async def tag(self, exchanges: Sequence[Exchange]) -> list[Tagging]:
        taggings = [Tagging()] * len(exchanges)
        waiting = enumerate(exchanges)

        async def work() -> None:
            for index, exchange in waiting:
                taggings[index] = await asyncio.to_thread(self._tag, exchange)

        await asyncio.gather(*(work() for _ in range(self._threads)))
        return taggings

    def _tag(self, exchange: Exchange) -> Tagging:
        scores = self._scorer.score(exchange.client, exchange.counsellor)
        tagging = Tagging(
            tags=self._tags(scores),
            behaviour=BEHAVIOURS[scores.behaviour.argmax()],
            behaviour_confidence=float(scores.behaviour.max()),
            client_talk=CLIENT_TALKS[scores.client_talk.argmax()],
            client_talk_confidence=float(scores.client_talk.max()),
        )
        return without_silent_speakers(tagging, exchange)

    def _tags(self, scores: Scores) -> tuple[Tag, ...]:
        margins = scores.labels - self._thresholds
        # A question near the boundary can pass both thresholds, but is only one of the two.
        questions = margins[:, _QUESTIONS]
        margins[:, _QUESTIONS] = np.where(
            questions == questions.max(1, keepdims=True), questions, -1
        )
        return tuple(
            Tag(TEXT_LABELS[column], float(scores.labels[row, column]), *scores.spans[row])
            for row, column in np.argwhere(margins >= 0)
        )


def _read_settings(path: Path) -> Settings:
    try:
        settings = Settings.model_validate_json(path.read_bytes())
    except OSError as error:
        raise EngineError(f"Cannot read the skill tagger's {path}: {error.strerror}.") from error
    except ValidationError as error:
        raise EngineError(f"{path} is damaged. Install or train the tagger again.") from error
    if tuple(settings.thresholds) != TEXT_LABELS:
        raise EngineError(f"{path} was made for other labels. Train the tagger again.")
    return settings
