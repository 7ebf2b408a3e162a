"""Scores a tagger against human labels, and apart from that against our model-labelled ones."""

import random
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from benchmarks.skills.measures import multi_label, per_label, pooled, single_label
from benchmarks.skills.subtypes import SUBTYPES, read_subtypes
from models.tagger.annomi import Part, TurnId, read_annomi
from models.tagger.examples import Example, from_labelled, is_for_validation
from models.tagger.mishearing import strip_punctuation
from voicesim.skills.corpus import read_labelled, written_corpus
from voicesim.skills.tagging import Exchange, Tagger, Tagging
from voicesim.skills.taxonomy import EARLY_SKILLS, LATE_SKILLS, MISSTEPS, SKILLS, TEXT_LABELS

WRITTEN_TEST = Path(__file__).with_name("written-test.jsonl")
TEXT_MISSTEPS = [label for label in MISSTEPS if label in TEXT_LABELS]

Item = TypeVar("Item")


def exchange_of(example: Example) -> Exchange:
    return Exchange(example.client, example.counsellor)


async def on_annomi(tagger: Tagger, folder: Path, part: Part, sample: int | None) -> dict:
    examples = dict(_sample(read_annomi(folder, part).items(), sample))
    exchanges = [exchange_of(example) for example in examples.values()]
    stripped = [
        Exchange(strip_punctuation(each.client), strip_punctuation(each.counsellor))
        for each in exchanges
    ]
    taggings = dict(zip(examples, await tagger.tag(exchanges), strict=True))
    stripped_taggings = dict(zip(examples, await tagger.tag(stripped), strict=True))
    subtypes = read_subtypes(folder, part)
    spoken = [key for key, example in examples.items() if example.behaviour]
    return {
        "human_labels": {
            "behaviour": _classes("behaviour", examples, taggings),
            "behaviour_stripped": _classes("behaviour", examples, stripped_taggings),
            "client_talk": _classes("client_talk", examples, taggings),
            "subtypes": per_label(
                [subtypes[key] for key in spoken],
                [taggings[key].labels for key in spoken],
                list(SUBTYPES),
            ),
        },
        "model_labels": _labels(examples.values(), taggings.values()),
    }


async def on_written(tagger: Tagger, part: Part, sample: int | None) -> dict:
    labelled = (
        read_labelled([WRITTEN_TEST])
        if part == "test"
        else filter(is_for_validation, written_corpus())
    )
    examples = _sample(map(from_labelled, labelled), sample)
    taggings = await tagger.tag([exchange_of(example) for example in examples])
    return {"model_labels": _labels(examples, taggings)}


def _sample(items: Iterable[Item], size: int | None) -> list[Item]:
    items = list(items)
    return random.Random(0).sample(items, size) if size and size < len(items) else items


def _classes(target: str, examples: dict[TurnId, Example], taggings: dict[TurnId, Tagging]) -> dict:
    keys = [key for key, example in examples.items() if getattr(example, target)]
    return single_label(
        [getattr(examples[key], target) for key in keys],
        [getattr(taggings[key], target) for key in keys],
        [transcript for transcript, _ in keys],
    )


def _labels(examples: Iterable[Example], taggings: Iterable[Tagging]) -> dict:
    pairs = zip(examples, taggings, strict=True)
    known = [(e.labels, tagging.labels) for e, tagging in pairs if e.labels is not None]
    truth, given = zip(*known, strict=True)
    return {
        "turns": len(truth),
        "all_skills": multi_label(truth, given, SKILLS),
        "switch_skills": multi_label(truth, given, EARLY_SKILLS + LATE_SKILLS),
        "missteps": pooled(truth, given, TEXT_MISSTEPS),
        "each": per_label(truth, given, TEXT_LABELS),
    }
