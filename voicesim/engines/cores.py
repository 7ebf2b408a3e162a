"""Shares the cores: slow thought runs only while nobody is waiting for a reply."""

import asyncio
import os
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import psutil

T = TypeVar("T")

# Small models stop gaining here, and more threads only wait for each other.
MAX_THREADS = 8


def core_count() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else MAX_THREADS
    return min(psutil.cpu_count(logical=False) or 1, allowed, MAX_THREADS)


class Cores:
    def __init__(self) -> None:
        self._claims = 0
        self._free = asyncio.Event()
        self._free.set()
        self._running: set[asyncio.Task[Any]] = set()
        self._turn = asyncio.Lock()

    @contextmanager
    def claim(self) -> Iterator[None]:
        """Cancels idle work, and keeps it off the cores until the block ends."""
        self._claims += 1
        self._free.clear()
        for task in self._running:
            task.cancel()
        try:
            yield
        finally:
            self._claims -= 1
            if not self._claims:
                self._free.set()

    async def when_idle(self, job: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Runs jobs one at a time, in order of arrival, starting again whenever a claim cuts in."""
        async with self._turn:
            while True:
                while self._claims:
                    await self._free.wait()
                task = asyncio.create_task(job())
                self._running.add(task)
                try:
                    await asyncio.wait([task])
                finally:
                    self._running.discard(task)
                    task.cancel()
                if not task.cancelled():
                    return task.result()
