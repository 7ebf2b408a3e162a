"""Times one turn, and `voicesim tag` on a large file. Run it on a quiet machine."""

import json
import subprocess
import sys
import time
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from voicesim.skills.tagging import Exchange, Tagger

BULK_TURNS = 10_000


async def time_turns(tagger: Tagger, exchanges: Sequence[Exchange]) -> dict[str, float]:
    await tagger.tag(exchanges[:1])
    times_ms = []
    for exchange in exchanges:
        start = time.perf_counter()
        await tagger.tag([exchange])
        times_ms.append(1000 * (time.perf_counter() - start))
    return {f"p{rank}_ms": float(np.percentile(times_ms, rank)) for rank in (50, 95)}


def time_command(exchanges: Sequence[Exchange], pipeline: str) -> dict[str, float]:
    """From the start of the process to its end."""
    lines = (
        json.dumps({"client": exchange.client, "counsellor": exchange.counsellor})
        for exchange in islice(cycle(exchanges), BULK_TURNS)
    )
    with TemporaryDirectory() as folder:
        file = Path(folder, "turns.jsonl")
        file.write_text("\n".join(lines))
        command = [Path(sys.executable).with_name("voicesim"), "tag", file, "--pipeline", pipeline]
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        return {"turns": BULK_TURNS, "seconds": time.perf_counter() - start}
