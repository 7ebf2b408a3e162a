"""Runs the fine-tuned encoder, giving every label's probability before any threshold."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voicesim.engines.embedder import open_onnx
from voicesim.errors import EngineError
from voicesim.skills.sentences import Span
from voicesim.skills.windows import make_windows, network_inputs

MODEL_FILE = "model.onnx"
TOKENIZER_FILE = "tokenizer.json"

Probabilities = NDArray[np.float64]


@dataclass(frozen=True)
class Scores:
    """`labels` has a row for each span and a column for each of `TEXT_LABELS`."""

    spans: list[Span]
    labels: Probabilities
    behaviour: Probabilities
    client_talk: Probabilities


class Scorer:
    """Safe to call from several threads; each call uses one core."""

    def __init__(self, folder: Path) -> None:
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
            self._session = open_onnx(folder / MODEL_FILE)
        except Exception as error:  # Neither library has a narrower common base class.
            raise EngineError(f"Cannot load the skill tagger in {folder}: {error}") from error

    def score(self, client: str, counsellor: str) -> Scores:
        windows = make_windows(self._tokenizer, client, counsellor)
        # One window a run: 8-bit scales are shared by a whole batch, so neighbours would matter.
        outputs = [self._session.run(None, network_inputs([window])) for window in windows]
        labels, behaviour, client_talk = zip(*outputs, strict=True)
        logits = np.concatenate(
            [found[0, : len(w.sentences)] for found, w in zip(labels, windows, strict=True)]
        )
        lengths = [window.counsellor_length for window in windows]
        return Scores(
            spans=[sentence.span for window in windows for sentence in window.sentences],
            labels=1 / (1 + np.exp(-logits.astype(np.float64))),
            behaviour=_softmax(np.average(np.concatenate(behaviour), axis=0, weights=lengths)),
            client_talk=_softmax(client_talk[0][0].astype(np.float64)),
        )


def _softmax(logits: NDArray[np.float64]) -> Probabilities:
    odds: Probabilities = np.exp(logits - logits.max())
    return odds / float(odds.sum())
