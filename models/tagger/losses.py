"""What the network is asked to get right about one example."""

from collections.abc import Iterable
from itertools import accumulate

import torch
from torch import Tensor
from torch.nn import functional

from models.tagger.examples import Example
from voicesim.skills.sentences import Span
from voicesim.skills.taxonomy import BEHAVIOURS, CLIENT_TALKS, TEXT_LABELS, Label
from voicesim.skills.windows import Window

FOCAL_GAMMA = 2.0
FOCAL_ALPHA = 0.7
LABELS_WEIGHT = 3.0

# Experts disagree on these classes, so certainty would only be memory of the training turns.
SMOOTHING = 0.1
# Macro-F1 counts a rare class as much as a common one, so a rare one must win by a wider margin
# in training (logit adjustment). The shares are AnnoMI's.
ADJUSTMENT = 0.7
BEHAVIOUR_SHARES = {"question": 0.28, "reflection": 0.25, "input": 0.13, "other": 0.34}
CLIENT_TALK_SHARES = {"change": 0.23, "sustain": 0.11, "neutral": 0.66}


def example_loss(example: Example, windows: list[Window], outputs: Iterable[Tensor]) -> Tensor:
    """The outputs have one row for each of the example's windows."""
    labels, behaviour, client_talk = outputs
    loss = behaviour.new_zeros(())
    if example.behaviour:
        lengths = torch.tensor([float(window.counsellor_length) for window in windows])
        whole_turn = lengths @ behaviour / lengths.sum()
        loss += _class_loss(whole_turn, example.behaviour, BEHAVIOURS, BEHAVIOUR_SHARES)
    if example.client_talk:
        loss += _class_loss(client_talk[0], example.client_talk, CLIENT_TALKS, CLIENT_TALK_SHARES)
    spans = [sentence.span for window in windows for sentence in window.sentences]
    if example.labels is None or not spans:
        return loss
    logits = torch.cat([labels[row, : len(window.sentences)] for row, window in enumerate(windows)])
    if example.sentence_labels is None:
        return loss + LABELS_WEIGHT * _focal(logits.amax(0, keepdim=True), [example.labels])
    return loss + LABELS_WEIGHT * _focal(logits, [_labels_in(span, example) for span in spans])


def _class_loss(
    logits: Tensor, truth: str, classes: tuple[str, ...], shares: dict[str, float]
) -> Tensor:
    adjusted = logits + ADJUSTMENT * torch.tensor([shares[name] for name in classes]).log()
    target = torch.tensor(classes.index(truth))
    return functional.cross_entropy(adjusted, target, label_smoothing=SMOOTHING)


def _focal(logits: Tensor, truths: list[frozenset[Label]]) -> Tensor:
    targets = torch.tensor([[float(label in truth) for label in TEXT_LABELS] for truth in truths])
    surprise = functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")
    balance = targets * FOCAL_ALPHA + (1 - targets) * (1 - FOCAL_ALPHA)
    return (balance * (1 - torch.exp(-surprise)) ** FOCAL_GAMMA * surprise).sum()


def _labels_in(span: Span, example: Example) -> frozenset[Label]:
    """Lost punctuation joins sentences, so the spans in use are not those that were labelled."""
    found: set[Label] = set()
    starts = accumulate((len(text) + 1 for text in example.sentences), initial=0)
    for start, text, labels in zip(
        starts, example.sentences, example.sentence_labels, strict=False
    ):
        overlap = min(span[1], start + len(text)) - max(span[0], start)
        if 2 * overlap >= min(len(text), span[1] - span[0]):
            found |= labels
    return frozenset(found)
