"""Scores an exported model on the validation turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

from models.tagger.examples import Example
from models.tagger.thresholds import choose
from voicesim.skills.scorer import Scorer, Scores
from voicesim.skills.taxonomy import BEHAVIOURS, CLIENT_TALKS, TEXT_LABELS


@dataclass(frozen=True)
class Validation:
    thresholds: dict[str, float]
    figures: dict[str, float]


def validate(folder: Path, human: Sequence[Example], written: Sequence[Example]) -> Validation:
    scorer = Scorer(folder)
    scored = [(e, scorer.score(e.client, e.counsellor)) for e in [*human, *written]]
    labelled = [(e, scores) for e, scores in scored if e.labels is not None]
    thresholds, compared = choose(
        np.array([scores.labels.max(axis=0, initial=0) for _, scores in labelled]),
        np.array([[label in e.labels for label in TEXT_LABELS] for e, _ in labelled]),
    )
    figures = {
        "behaviour": _macro_f1(scored[: len(human)], "behaviour", BEHAVIOURS),
        "client_talk": _macro_f1(scored[: len(human)], "client_talk", CLIENT_TALKS),
        **{f"skills_{name}": f1 for name, f1 in compared.items()},
    }
    return Validation(
        thresholds=dict(zip(TEXT_LABELS, thresholds.round(3).tolist(), strict=True)),
        figures={name: round(figure, 3) for name, figure in figures.items()},
    )


def _macro_f1(scored: list[tuple[Example, Scores]], target: str, classes: Sequence[str]) -> float:
    pairs = [
        (truth, classes[getattr(scores, target).argmax()])
        for example, scores in scored
        if (truth := getattr(example, target))
    ]
    return float(f1_score(*zip(*pairs, strict=True), average="macro"))
