"""Lays both voices on one timeline, and writes it to disk as the call runs."""

import asyncio
from collections.abc import Callable

import numpy as np

from voicesim.store.recording import FRAME_SAMPLES, RATE, RecordingWriter

LEARNER, CLIENT = 0, 1
SAMPLES_PER_MS = RATE // 1000
# Late packets still find their place within this; a crash loses little more.
SETTLE_MS = 1400
LONGEST_LAG_MS, CATCH_UP_MS = 700, 300
DRIFT_PACKETS, DRIFT_MS = 100, 30


class MicClock:
    """Places packets by the sender's timestamps, so that jitter and losses shift nothing."""

    def __init__(self) -> None:
        self._offset_ms: float | None = None
        self._lags: list[float] = []
        self._late_since_ms: int | None = None

    def place(self, sent_ms: float, length_ms: float, now_ms: int) -> float:
        arrived_ms = now_ms - length_ms - sent_ms
        lag_ms = None if self._offset_ms is None else arrived_ms - self._offset_ms
        if lag_ms is None or lag_ms < LONGEST_LAG_MS:
            self._late_since_ms = None
        elif self._late_since_ms is None:
            self._late_since_ms = now_ms
        # A backlog catches up at once. Staying late means that the sender's clock stood still.
        stays_late = self._late_since_ms is not None and now_ms - self._late_since_ms > CATCH_UP_MS
        if self._offset_ms is None or lag_ms is None or lag_ms <= -DRIFT_MS or stays_late:
            self._offset_ms, self._lags = arrived_ms, []
        elif self._late_since_ms is None:
            self._lags.append(lag_ms)
            if len(self._lags) == DRIFT_PACKETS:
                # Even the promptest packet was late, so the sender's clock runs slow.
                self._offset_ms += min(self._lags) if min(self._lags) > DRIFT_MS else 0
                self._lags = []
        return self._offset_ms + sent_ms


class Recorder:
    def __init__(self, writer: RecordingWriter) -> None:
        self._writer = writer
        self._written = writer.start_ms * SAMPLES_PER_MS
        self._pending = np.zeros((2, 0), np.int16)
        self._writing = asyncio.Lock()

    def add(self, channel: int, at_ms: float, samples: np.ndarray) -> None:
        start = round(at_ms * SAMPLES_PER_MS) - self._written
        samples, start = samples[max(0, -start) :], max(0, start)
        self._extend(start + len(samples))
        self._pending[channel, start : start + len(samples)] = np.clip(samples, -1, 1) * 32767

    async def flush(self, until_ms: int) -> None:
        count = max(0, until_ms * SAMPLES_PER_MS - self._written) // FRAME_SAMPLES * FRAME_SAMPLES
        if count:
            self._extend(count)
            settled, self._pending = self._pending[:, :count], self._pending[:, count:]
            self._written += count
            await asyncio.shield(self._in_order(lambda: self._writer.write(settled)))

    async def close(self, until_ms: int) -> None:
        try:
            await self.flush(until_ms + 200)
        finally:
            await self._in_order(self._writer.close)

    async def _in_order(self, work: Callable[[], None]) -> None:
        async with self._writing:
            await asyncio.to_thread(work)

    def _extend(self, length: int) -> None:
        if length > self._pending.shape[1]:
            self._pending = np.pad(
                self._pending, ((0, 0), (0, length - self._pending.shape[1] + RATE))
            )
