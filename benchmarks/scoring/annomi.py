"""Does `voicesim score` tell AnnoMI's good sessions from its poor ones?

python -m benchmarks.scoring.annomi FOLDER train|validation|test...
"""

import json
import subprocess
import sys
import tempfile
from itertools import groupby
from pathlib import Path

import numpy as np

from models.tagger.annomi import read_rows

# Cut to the same length, sessions cannot be told apart by it.
EQUAL_TURNS = 20
RESAMPLES = 2000


def auc(values, good):
    gaps = values[good][:, None] - values[~good][None, :]
    return float(np.mean((gaps > 0) + 0.5 * (gaps == 0)))


def totals(sessions, folder):
    paths = [folder / f"{number}.jsonl" for number in range(len(sessions))]
    for path, rows in zip(paths, sessions, strict=True):
        speakers = {"therapist": "learner", "client": "client"}
        turns = [
            {"speaker": speakers[r["interlocutor"]], "text": r["utterance_text"]} for r in rows
        ]
        path.write_text("\n".join(map(json.dumps, turns)))
    printed = subprocess.check_output([sys.executable, "-m", "voicesim", "score", *paths, "--json"])
    return np.array([json.loads(line)["total"] for line in printed.splitlines()], float)


def report(name, values, good):
    values, good = values[~np.isnan(values)], good[~np.isnan(values)]
    chance, groups = np.random.default_rng(0), (np.flatnonzero(good), np.flatnonzero(~good))
    draws = [np.concatenate([chance.choice(g, len(g)) for g in groups]) for _ in range(RESAMPLES)]
    low, high = np.percentile([auc(values[draw], good[draw]) for draw in draws], [2.5, 97.5])
    print(
        f"{name}: AUC {auc(values, good):.2f} ({low:.2f}-{high:.2f}); "
        f"{good.sum()} good, mean {values[good].mean():.0f}; "
        f"{(~good).sum()} poor, mean {values[~good].mean():.0f}"
    )


def main(annomi, *parts):
    rows = [row for part in parts for row in read_rows(Path(annomi) / "AnnoMI-simple.csv", part)]
    sessions = [list(turns) for _, turns in groupby(rows, key=lambda row: row["transcript_id"])]
    good = np.array([turns[0]["mi_quality"] == "high" for turns in sessions])
    lengths = np.array([len(turns) for turns in sessions], float)
    with tempfile.TemporaryDirectory() as folder:
        both = totals([*sessions, *(turns[:EQUAL_TURNS] for turns in sessions)], Path(folder))
    whole, cut = np.split(both, 2)
    scored = ~np.isnan(whole)
    trend = np.polyval(np.polyfit(np.log(lengths[scored]), whole[scored], 1), np.log(lengths))
    report("Score", whole, good)
    report("Length alone", lengths, good)
    report("Score less its trend with log length", whole - trend, good)
    report(
        f"Score of the first {EQUAL_TURNS} turns",
        np.where(lengths < EQUAL_TURNS, np.nan, cut),
        good,
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
