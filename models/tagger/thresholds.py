"""Chooses the probability from which each label is given. Rows are turns; columns are labels."""

from collections.abc import Callable

import numpy as np
from sklearn.model_selection import KFold

from voicesim.skills.taxonomy import SKILLS, TEXT_LABELS

GRID = np.arange(0.2, 0.96, 0.01).round(2)
# Above the 0.85 that is wanted, since precision falls on turns that did not set the threshold.
MISSTEP_PRECISION = 0.92

IS_SKILL = np.isin(TEXT_LABELS, SKILLS)

Strategy = Callable[[np.ndarray, np.ndarray], np.ndarray]


def _f1(given: np.ndarray, truth: np.ndarray, axis: int | None = 0) -> np.ndarray:
    return 2 * (given & truth).sum(axis) / np.maximum(given.sum(axis) + truth.sum(axis), 1)


def _best(score: Callable[[float], float]) -> float:
    """The middle one of those that tie, which is the furthest from a wrong answer."""
    scores = np.array([score(threshold) for threshold in GRID])
    return float(np.median(GRID[scores == scores.max()]))


def shared(scores: np.ndarray, truth: np.ndarray) -> np.ndarray:
    return np.full(scores.shape[1], _best(lambda at: _f1(scores >= at, truth).mean()))


def per_skill(scores: np.ndarray, truth: np.ndarray) -> np.ndarray:
    return np.concatenate([shared(scores[:, [j]], truth[:, [j]]) for j in range(scores.shape[1])])


def joint(scores: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """Coordinate ascent on micro-F1, from the shared threshold."""
    thresholds = shared(scores, truth)
    for column in [*np.eye(len(thresholds), dtype=bool)] * 2:

        def micro_f1(at: float, column: np.ndarray = column) -> float:
            return float(_f1(scores >= np.where(column, at, thresholds), truth, axis=None))

        thresholds[column] = _best(micro_f1)
    return thresholds


STRATEGIES: dict[str, Strategy] = {"shared": shared, "per_skill": per_skill, "joint": joint}


def cross_validated_f1(strategy: Strategy, scores: np.ndarray, truth: np.ndarray) -> float:
    """Scored on the turns that set them, more thresholds would always win."""
    given = np.zeros_like(truth)
    for fitted, held_out in KFold(5, shuffle=True, random_state=0).split(scores):
        given[held_out] = scores[held_out] >= strategy(scores[fitted], truth[fitted])
    return float(_f1(given, truth).mean())


def precise(scores: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """No label goes below the threshold of all together: alone, each has few examples."""

    def lowest(scores: np.ndarray, truth: np.ndarray, floor: float) -> float:
        for at in GRID[floor <= GRID]:
            if truth[scores >= at].sum() >= MISSTEP_PRECISION * (scores >= at).sum():
                return float(at)
        return float(GRID[-1])

    floor = lowest(scores, truth, 0.5)
    return np.array([lowest(*column, floor) for column in zip(scores.T, truth.T, strict=True)])


def choose(scores: np.ndarray, truth: np.ndarray) -> tuple[np.ndarray, dict[str, float]]:
    """The thresholds, and the mean per-skill F1 by which each strategy was judged."""
    skills = scores[:, IS_SKILL], truth[:, IS_SKILL]
    compared = {name: cross_validated_f1(each, *skills) for name, each in STRATEGIES.items()}
    thresholds = np.zeros(len(TEXT_LABELS))
    thresholds[IS_SKILL] = STRATEGIES[max(compared, key=compared.__getitem__)](*skills)
    thresholds[~IS_SKILL] = precise(scores[:, ~IS_SKILL], truth[:, ~IS_SKILL])
    return thresholds, compared
