"""The subtypes that AnnoMI-full's experts gave, under our names. Used only to evaluate."""

from collections import Counter
from itertools import groupby
from pathlib import Path

from models.tagger.annomi import Part, TurnId, read_rows, turn_id

SUBTYPES = {
    "open_question": ("question_subtype", "open"),
    "closed_question": ("question_subtype", "closed"),
    "complex_reflection": ("reflection_subtype", "complex"),
}


def read_subtypes(folder: Path, part: Part) -> dict[TurnId, set[str]]:
    """Where several experts coded a turn, their commonest answer counts."""
    subtypes = {}
    for key, group in groupby(read_rows(folder / "AnnoMI-full.csv", part), key=turn_id):
        rows = list(group)
        subtypes[key] = {
            label
            for label, (column, value) in SUBTYPES.items()
            if Counter(row[column] for row in rows).most_common(1)[0][0] == value
        }
    return subtypes
