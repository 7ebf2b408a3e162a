"""Agreement between given and true labels."""

from collections.abc import Collection, Sequence

import numpy as np
from sklearn.metrics import f1_score, precision_recall_fscore_support

RESAMPLES = 500

LabelSets = Sequence[Collection[str]]


def per_label(truth: LabelSets, given: LabelSets, labels: Sequence[str]) -> dict[str, dict]:
    true, found = _matrix(truth, labels), _matrix(given, labels)
    return {label: _binary(true[:, j], found[:, j]) for j, label in enumerate(labels)}


def pooled(truth: LabelSets, given: LabelSets, labels: Sequence[str]) -> dict[str, float]:
    return _binary(_matrix(truth, labels).ravel(), _matrix(given, labels).ravel())


def multi_label(truth: LabelSets, given: LabelSets, labels: Sequence[str]) -> dict[str, float]:
    """SWITCH's "macro-F1" is `per_sample_f1`, and its "accuracy" is `any_match`."""
    true, found = _matrix(truth, labels), _matrix(given, labels)
    present = np.flatnonzero(true.any(axis=0))
    neither = ~(true | found).any(axis=1)
    return {
        "macro_f1": f1_score(true, found, average="macro", labels=present, zero_division=0),
        "micro_f1": f1_score(true, found, average="micro", zero_division=0),
        "per_sample_f1": f1_score(true, found, average="samples", zero_division=1),
        "any_match": float(((true & found).any(axis=1) | neither).mean()),
    }


def single_label(truth: Sequence[str], given: Sequence[str], groups: Sequence[int]) -> dict:
    """The interval resamples whole transcripts, since the turns of one are alike."""
    true, found = np.array(truth), np.array(given)
    members = [np.flatnonzero(np.array(groups) == group) for group in sorted(set(groups))]
    draws = np.random.default_rng(0).integers(len(members), size=(RESAMPLES, len(members)))
    samples = (np.concatenate([members[index] for index in draw]) for draw in draws)
    resampled = [f1_score(true[rows], found[rows], average="macro") for rows in samples]
    return {
        "turns": len(truth),
        "macro_f1": f1_score(true, found, average="macro"),
        "interval_95": np.percentile(resampled, [2.5, 97.5]).tolist(),
        "f1": {name: _binary(true == name, found == name)["f1"] for name in sorted(set(truth))},
    }


def _matrix(sets: LabelSets, labels: Sequence[str]) -> np.ndarray:
    return np.array([[label in each for label in labels] for each in sets]).reshape(-1, len(labels))


def _binary(true: np.ndarray, found: np.ndarray) -> dict[str, float]:
    precision, recall, f1, _ = precision_recall_fscore_support(
        true, found, average="binary", zero_division=0
    )
    return {"f1": f1, "precision": precision, "recall": recall, "turns": int(true.sum())}
