"""Calls a server over WebRTC and times it from the learner's ear, trusting nothing it reports."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from fractions import Fraction

import av
import httpx
import numpy as np
from aiortc import MediaStreamTrack, RTCConfiguration, RTCPeerConnection, RTCSessionDescription
from aiortc.mediastreams import MediaStreamError

from benchmarks.latency.material import FRAME, RATE, Clip

AUDIBLE_RMS = 150
FRAME_MS = FRAME * 1000 // RATE
FLOW_FRAMES = 30
REPLY_OVER_S = 2.0
WORST_WAIT_S = 20
# Sound that set out during a pause can arrive this long after the learner has gone on.
IN_FLIGHT_MS = 500


@dataclass(frozen=True)
class Timing:
    """`flow_ms` adds the silences in the reply's first 0.6 s, so a filler gains nothing."""

    kind: str
    spoken_ms: int
    reply_ms: int | None
    flow_ms: int | None
    gap_ms: int
    cut_in: bool
    pauses: list[tuple[int, bool]]


class _Microphone(MediaStreamTrack):
    kind = "audio"

    def __init__(self) -> None:
        super().__init__()
        self.waiting: deque[np.ndarray] = deque()
        self.spoke_at = 0.0
        self._count, self._began = 0, 0.0
        self._room = np.random.default_rng(0)

    async def recv(self) -> av.AudioFrame:
        self._began = self._began or time.monotonic()
        await asyncio.sleep(self._began + self._count * FRAME / RATE - time.monotonic())
        samples = self._room.normal(0, 8, FRAME)
        if self.waiting:
            samples, self.spoke_at = samples + self.waiting.popleft(), time.monotonic()
        pcm = np.clip(samples, -32768, 32767).astype(np.int16)
        frame = av.AudioFrame.from_ndarray(pcm[None], "s16", "mono")
        frame.sample_rate, frame.time_base = RATE, Fraction(1, RATE)
        frame.pts = self._count * FRAME
        self._count += 1
        return frame


class Caller:
    def __init__(self, http: httpx.AsyncClient, session: str) -> None:
        self.http = http
        self.path = f"/api/sessions/{session}"
        self.microphone = _Microphone()
        self._audible: list[float] = []

    async def listen(self, track: MediaStreamTrack) -> None:
        with suppress(MediaStreamError):
            while frame := await track.recv():
                if frame.to_ndarray().astype(float).std() > AUDIBLE_RMS:
                    self._audible.append(time.monotonic())

    async def wait_for_reply(self, since: float, patience_s: float) -> None:
        while time.monotonic() - since < 90:
            last = self._audible[-1] if self._audible else 0.0
            if time.monotonic() > (last + REPLY_OVER_S if last > since else since + patience_s):
                return
            await asyncio.sleep(0.05)

    async def take_turn(self, clip: Clip) -> Timing:
        self._audible.clear()
        frames, began = clip.frames, time.monotonic()
        self.microphone.waiting.extend(frames)
        while self.microphone.waiting:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        ended = self.microphone.spoke_at
        await self.wait_for_reply(ended, WORST_WAIT_S)
        reply = [round((at - ended) * 1000) for at in self._audible if at > ended]
        early = [(at - began) * 1000 for at in self._audible if at <= ended]
        opening = reply[:FLOW_FRAMES]
        return Timing(
            kind=clip.kind,
            spoken_ms=len(frames) * FRAME_MS,
            reply_ms=reply[0] if reply else None,
            flow_ms=opening[-1] - (len(opening) - 1) * FRAME_MS if reply else None,
            gap_ms=int(np.diff(reply).max(initial=0)),
            cut_in=bool(early),
            pauses=[
                (length, any(start < at < start + length + IN_FLIGHT_MS for at in early))
                for start, length in clip.pauses
            ],
        )


@asynccontextmanager
async def call(url: str, token: str, persona: str) -> AsyncIterator[Caller]:
    headers = {"Authorization": f"Bearer {token}"}
    async with httpx.AsyncClient(
        base_url=url, headers=headers, timeout=120, trust_env=False
    ) as http:
        made = await http.post("/api/sessions", json={"persona": persona})
        caller = Caller(http, made.raise_for_status().json()["id"])
        # Left to itself, aiortc asks a public STUN server.
        peer = RTCPeerConnection(RTCConfiguration(iceServers=[]))
        peer.addTrack(caller.microphone)
        peer.createDataChannel("events")
        peer.on("track", caller.listen)
        try:
            await peer.setLocalDescription(await peer.createOffer())
            offer = {"sdp": peer.localDescription.sdp, "type": "offer"}
            answer = (await http.post(f"{caller.path}/offer", json=offer)).raise_for_status().json()
            await peer.setRemoteDescription(RTCSessionDescription(answer["sdp"], "answer"))
            await caller.wait_for_reply(time.monotonic(), patience_s=6)
            yield caller
            await http.post(f"{caller.path}/end")
        finally:
            await peer.close()
