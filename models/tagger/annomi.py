"""Reads AnnoMI (Wu et al., 2022) as exchanges, under the committed split by video."""

import csv
import json
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from models.tagger.examples import Example
from voicesim.errors import InvalidError
from voicesim.skills.corpus import CORPUS
from voicesim.skills.json_lines import read_json_lines
from voicesim.skills.taxonomy import Label

SPLIT = Path(__file__).with_name("split.json")
MODEL_LABELS = CORPUS / "annomi-labels.jsonl"

Part = Literal["train", "validation", "test"]
Row = dict[str, str]
TurnId = tuple[int, int]


class TurnLabels(BaseModel):
    transcript_id: int
    utterance_id: int
    labels: frozenset[Label]


def turn_id(row: Row) -> TurnId:
    return int(row["transcript_id"]), int(row["utterance_id"])


def read_rows(path: Path, part: Part) -> list[Row]:
    transcripts = set(json.loads(SPLIT.read_text())[part])
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = [row for row in csv.DictReader(file) if turn_id(row)[0] in transcripts]
    except OSError as error:
        raise InvalidError(f"Cannot read {path}: {error.strerror}.") from error
    except (KeyError, ValueError) as error:
        raise InvalidError(f"{path} is not one of AnnoMI's CSV files.") from error
    return sorted(rows, key=turn_id)


def read_annomi(folder: Path, part: Part) -> dict[TurnId, Example]:
    """Keyed by the counsellor's turn, or by the client's where nobody answered it."""
    found = read_json_lines(TurnLabels, MODEL_LABELS)
    labels = {(turn.transcript_id, turn.utterance_id): turn.labels for turn in found}
    examples = {}
    for client, counsellor in _pairs(read_rows(folder / "AnnoMI-simple.csv", part)):
        key = turn_id(counsellor or client)
        behaviour = counsellor.get("main_therapist_behaviour", "").removeprefix("therapist_")
        examples[key] = Example(
            client=client.get("utterance_text", ""),
            sentences=(counsellor["utterance_text"],) if counsellor else (),
            behaviour=behaviour or None,
            client_talk=client.get("client_talk_type"),
            labels=labels.get(key),
        )
    return examples


def _pairs(rows: list[Row]) -> Iterator[tuple[Row, Row]]:
    """Every row once, beside an empty one where it has no partner."""
    for _, transcript in groupby(rows, key=lambda row: row["transcript_id"]):
        waiting: Row = {}
        for row in transcript:
            if row["interlocutor"] == "therapist":
                yield waiting, row
                waiting = {}
                continue
            if waiting:
                yield waiting, {}
            waiting = row
        if waiting:
            yield waiting, {}
