"""Times the studio's uses of the language model, and prints what it wrote.

Usage: python -m benchmarks.studio [PIPELINE]
"""

import asyncio
import sys
import time

import yaml

from voicesim.dialogue.principles import Feedback
from voicesim.engines.fetch import ModelFolder
from voicesim.engines.preset import read_preset
from voicesim.sessions.engines import open_engines
from voicesim.sessions.trials import propose_principle
from voicesim.settings import read_settings
from voicesim.teaching.sketch import sketch_case

DESCRIPTION = (
    "Dev is a chef of 29. He smokes cannabis every night and is often late for work. "
    "His girlfriend says she will leave if he goes on. He has not told her that he was fired."
)
CRITIQUE = Feedback(
    "critique",
    "Have you thought about cutting down?",
    "You're right, I will stop today.",
    "He agrees far too fast. He should make excuses.",
)


async def main(pipeline):
    settings = read_settings(pipeline)
    preset, models = read_preset(settings.pipeline), ModelFolder(settings.models)
    async with open_engines(preset, models) as engines:
        started = time.monotonic()
        sketch = await sketch_case(engines.llm, engines.cores, DESCRIPTION)
        print(f"A draft took {time.monotonic() - started:.0f} s. Finished: {sketch.finished}")
        parts = ("person", "condition", "facts", "ledger")
        print(yaml.safe_dump({part: sketch.draft.get(part) for part in parts}))
        started = time.monotonic()
        principle, _ = await propose_principle(engines, CRITIQUE)
        print(f"A principle took {time.monotonic() - started:.0f} s: {principle.rule}")


if __name__ == "__main__":
    asyncio.run(main(next(iter(sys.argv[1:]), None)))
