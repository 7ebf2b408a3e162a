"""Trains the skill tagger: python -m models.tagger.train ANNOMI_FOLDER"""

import hashlib
import json
import logging
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import torch
import typer
from tokenizers import Tokenizer

from models.tagger.annomi import read_annomi
from models.tagger.examples import Example, from_labelled, is_for_validation
from models.tagger.export import export_float, quantise
from models.tagger.fitting import fit
from models.tagger.network import Network
from models.tagger.validation import validate
from voicesim.errors import VoicesimError
from voicesim.skills.corpus import read_labelled, written_corpus
from voicesim.skills.encoder import SETTINGS_FILE, WEIGHTS
from voicesim.skills.scorer import MODEL_FILE

# Quantising may cost this much F1 on validation turns before the run warns of it.
QUANTISING_TOLERANCE = 0.02

log = logging.getLogger("models.tagger")


def train(
    annomi: Annotated[Path, typer.Argument(help="The folder that holds AnnoMI-simple.csv.")],
    extra: Annotated[list[Path] | None, typer.Option(help="More labelled turns.")] = None,
    out: Annotated[Path, typer.Option(help="Where the weights go.")] = WEIGHTS,
    base: Annotated[str, typer.Option(help="A BERT encoder.")] = "intfloat/e5-small-v2",
    layers: Annotated[int, typer.Option(min=1, help="How many of its layers to keep.")] = 6,
    epochs: Annotated[int, typer.Option(min=1)] = 8,
    rate: Annotated[float, typer.Option(min=0, help="The encoder's learning rate.")] = 2e-4,
    threads: Annotated[int | None, typer.Option(min=1, help="The default is every core.")] = None,
) -> None:
    """Fine-tune the encoder, quantise it and choose its thresholds."""
    labelled = written_corpus() + read_labelled(extra or [])
    written = [from_labelled(each) for each in labelled if not is_for_validation(each)]
    human = list(read_annomi(annomi, "train").values())
    held_out = (
        list(read_annomi(annomi, "validation").values()),
        [from_labelled(each) for each in labelled if is_for_validation(each)],
    )
    out.mkdir(parents=True, exist_ok=True)

    torch.set_num_threads(threads or torch.get_num_threads())
    torch.manual_seed(0)
    network, tokenizer = Network(base, layers), _tokenizer(base)
    fit(network, tokenizer, _plan(human, written, epochs), rate)

    with TemporaryDirectory() as folder:
        export_float(network, tokenizer, Path(folder))
        quantise(Path(folder), out)
        exact, quantised = validate(Path(folder), *held_out), validate(out, *held_out)
    for name, figure in quantised.figures.items():
        if exact.figures[name] - figure > QUANTISING_TOLERANCE:
            log.warning("Quantising cut %s from %.3f to %.3f.", name, exact.figures[name], figure)

    digest = hashlib.sha256((out / MODEL_FILE).read_bytes() + repr(quantised.thresholds).encode())
    settings = {
        "version": f"encoder-{digest.hexdigest()[:12]}",
        "thresholds": quantised.thresholds,
        "recipe": {"base": base, "layers": layers, "epochs": epochs, "rate": rate},
        "examples": {"annomi": len(human), "written": len(written)},
        "validation": {"float": exact.figures, "int8": quantised.figures},
    }
    (out / SETTINGS_FILE).write_text(json.dumps(settings, indent=2) + "\n")
    log.info("Wrote %s", out)


def _plan(human: list[Example], written: list[Example], epochs: int) -> list[list[Example]]:
    """Half of AnnoMI an epoch: it is learnt sooner than the rare skills of the written turns."""
    return [human[epoch % 2 :: 2] + written for epoch in range(epochs)]


def _tokenizer(base: str) -> Tokenizer:
    tokenizer = Tokenizer.from_pretrained(base)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


if __name__ == "__main__":
    logging.basicConfig(format="%(asctime)s %(message)s")
    log.setLevel(logging.INFO)
    try:
        typer.run(train)
    except VoicesimError as error:
        raise SystemExit(str(error)) from error
