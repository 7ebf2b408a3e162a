"""The training loop."""

import logging
import random
from collections.abc import Callable, Iterator, Sequence

import torch
from tokenizers import Tokenizer

from models.tagger.examples import Example
from models.tagger.losses import example_loss
from models.tagger.mishearing import Mishearing
from models.tagger.network import Network
from voicesim.skills.windows import Window, make_windows, network_inputs

BATCH_TOKENS = 768
HEAD_RATE = 2e-3
WARM_UP = 0.06

Batch = list[tuple[Example, list[Window]]]

log = logging.getLogger(__name__)


def fit(
    network: Network,
    tokenizer: Tokenizer,
    epochs: Sequence[Sequence[Example]],
    rate: float,
    after_epoch: Callable[[], None] = lambda: None,
) -> None:
    torch.manual_seed(0)
    chance = random.Random(0)
    mishear = Mishearing(epochs[0], chance)
    plan = [_batches([mishear(e) for e in examples], tokenizer, chance) for examples in epochs]
    steps = sum(map(len, plan))
    groups = [
        {"params": [*network.embeddings.parameters(), *network.layers.parameters()], "lr": rate},
        {"params": [network.echo, *network.heads.parameters()], "lr": HEAD_RATE},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP * steps), 1 - step / steps)
    )
    for number, batches in enumerate(plan, start=1):
        network.train()
        total = 0.0
        for batch in batches:
            loss = sum(_losses(network, batch))
            # A fixed divisor, so that an example counts the same in a batch of long turns.
            (loss / 16).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            total += loss.item()
        log.info("Epoch %d of %d: loss %.3f", number, len(plan), total / len(epochs[number - 1]))
        network.eval()
        after_epoch()


def _losses(network: Network, batch: Batch) -> Iterator[torch.Tensor]:
    inputs = network_inputs([window for _, windows in batch for window in windows])
    outputs = network(**{name: torch.from_numpy(values) for name, values in inputs.items()})
    shares = [output.split([len(windows) for _, windows in batch]) for output in outputs]
    for (example, windows), *own in zip(batch, *shares, strict=True):
        yield example_loss(example, windows, own)


def _batches(examples: list[Example], tokenizer: Tokenizer, chance: random.Random) -> list[Batch]:
    """Turns of like length go together, since padding costs as much as text."""
    laid_out = [(e, make_windows(tokenizer, e.client, e.counsellor)) for e in examples]
    laid_out.sort(key=lambda pair: len(pair[1][0].tokens) + chance.random() * 3)
    batches: list[Batch] = [[]]
    size = 0
    for example, windows in laid_out:
        if size >= BATCH_TOKENS:
            batches.append([])
            size = 0
        batches[-1].append((example, windows))
        size += sum(len(window.tokens) for window in windows)
    chance.shuffle(batches)
    return batches
