"""Carries a call over WebRTC, through a Pipecat pipeline."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiortc.jitterbuffer import JitterBuffer
from pipecat.frames.frames import Frame, InputAudioRawFrame, OutputAudioRawFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.transports.base_transport import TransportParams
from pipecat.transports.smallwebrtc.connection import SmallWebRTCConnection
from pipecat.transports.smallwebrtc.transport import SmallWebRTCTransport
from pipecat.workers.runner import WorkerRunner

from voicesim.call.call import Call
from voicesim.errors import InvalidError
from voicesim.speech.voice import VOICE_RATE
from voicesim.speech.whisper import RATE

OPUS_TICKS_PER_MS = 48
MAX_QUEUED_FRAMES = 100


class _Ear(FrameProcessor):
    def __init__(self, hear: Callable[[bytes, float], None]) -> None:
        super().__init__(enable_direct_mode=True)
        self._hear = hear

    async def process_frame(self, frame: Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, InputAudioRawFrame):
            self._hear(frame.audio, (frame.pts or 0) / OPUS_TICKS_PER_MS)
        else:
            await self.push_frame(frame, direction)


class WebRtcLine:
    def __init__(self) -> None:
        self._connection = SmallWebRTCConnection(ice_servers=[])
        self._outgoing: asyncio.Queue[bytes] = asyncio.Queue(MAX_QUEUED_FRAMES)

    async def answer(self, offer: str) -> str:
        # Resolving a ".local" candidate asks the whole network, and the browser's checks reveal it.
        lines = [line for line in offer.splitlines() if not _is_named_candidate(line)]
        try:
            await self._connection.initialize("\r\n".join([*lines, ""]), "offer")
            first = self._connection.pc.getTransceivers()[0]
            answer = self._connection.get_answer()
            if first.kind != "audio" or "opus/48000" not in answer["sdp"].lower():
                raise ValueError("no Opus audio")
        except Exception as error:
            await self._connection.pc.close()
            raise InvalidError(
                "sdp: give a WebRTC offer whose first track is Opus audio."
            ) from error
        # aiortc holds 80 ms back and stalls 320 ms on a loss, with no setting. We play nothing
        # from this buffer, so a packet may go as soon as it is in order.
        buffer = JitterBuffer(capacity=4)
        first.receiver._RTCRtpReceiver__jitter_buffer = buffer  # type: ignore[attr-defined]
        return str(answer["sdp"])

    def send(self, pcm: bytes) -> None:
        with suppress(asyncio.QueueFull):
            self._outgoing.put_nowait(pcm)

    async def carry(self, call: Call) -> None:
        """Returns when the other side hangs up."""
        audio = TransportParams(audio_in_enabled=True, audio_out_enabled=True)
        transport, ear = SmallWebRTCTransport(self._connection, audio), _Ear(call.hear)
        worker = PipelineWorker(
            Pipeline([transport.input(), ear, transport.output()]),
            params=PipelineParams(audio_in_sample_rate=RATE, audio_out_sample_rate=VOICE_RATE),
            enable_rtvi=False,
            enable_turn_tracking=False,
            idle_timeout_secs=None,
        )
        transport.add_event_handler("on_client_connected", lambda *_: call.connected())
        closed = asyncio.Event()
        self._connection.add_event_handler("closed", lambda _: closed.set())
        runner = WorkerRunner(handle_sigint=False)
        await runner.add_workers(worker)
        running = asyncio.create_task(runner.run())
        speaking = asyncio.create_task(self._speak(ear))
        try:
            await closed.wait()
        finally:
            speaking.cancel()
            await worker.cancel()
            await asyncio.wait([running, speaking])
            await self._connection.pc.close()

    async def _speak(self, ear: _Ear) -> None:
        while True:
            await ear.push_frame(OutputAudioRawFrame(await self._outgoing.get(), VOICE_RATE, 1))


def _is_named_candidate(line: str) -> bool:
    return line.startswith("a=candidate:") and ".local " in line
