"""Shares the cores: slow thought runs only while nobody is waiting for a reply."""

import asyncio
import math
import os
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import psutil

T = TypeVar("T")

# Small models stop gaining here, and more threads only wait for each other.
MAX_THREADS = 8
QUIET_S = 15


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
        self._freed_at = -math.inf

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
                self._freed_at = asyncio.get_running_loop().time()
                self._free.set()

    async def when_quiet(self, job: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """For work that can wait: the gaps between a conversation's turns are left alone."""
        while True:
            await self._free.wait()
            remaining_s = self._freed_at + QUIET_S - asyncio.get_running_loop().time()
            if remaining_s > 0:
                await asyncio.sleep(remaining_s)
            elif task := await self._attempt(job):
                return task.result()

    async def when_idle(self, job: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Runs jobs one at a time, starting again whenever a claim cuts in."""
        while True:
            await self._free.wait()
            if task := await self._attempt(job):
                return task.result()

    async def _attempt(self, job: Callable[[], Coroutine[Any, Any, T]]) -> asyncio.Task[T] | None:
        async with self._turn:
            if self._claims:
                return None
            task = asyncio.create_task(job())
            self._running.add(task)
            try:
                await asyncio.wait([task])
            finally:
                self._running.discard(task)
                task.cancel()
            return None if task.cancelled() else task
