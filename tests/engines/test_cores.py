import asyncio

from tests.virtual_time import run_virtually
from voicesim.engines.cores import QUIET_S, Cores


def finishing_time(schedule):
    """A 2 s job starts at 0, and a reply claims the cores from 1 s to 4 s."""

    async def script():
        cores = Cores()
        thinking = asyncio.create_task(schedule(cores, lambda: asyncio.sleep(2)))
        await asyncio.sleep(1)
        with cores.claim():
            await asyncio.sleep(3)
        await thinking
        return asyncio.get_running_loop().time()

    return run_virtually(script())


def test_idle_work_gives_way_to_a_reply_and_starts_again():
    assert finishing_time(Cores.when_idle) == 6


def test_work_that_can_wait_leaves_the_gap_after_a_reply_alone():
    assert finishing_time(Cores.when_quiet) == 4 + QUIET_S + 2
