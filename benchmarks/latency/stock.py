"""The peer: Pipecat's own local services at their defaults, as its quickstart assembles them.

It has no tagging and no director, and shares our llama.cpp build, voice and LLM, less the actor's
adapter, which changes no weight's size or speed. Only the length of its replies is capped.
"""

import asyncio
import dataclasses
import sys
from pathlib import Path

import uvicorn
import xllamacpp
from fastapi import FastAPI
from loguru import logger

from voicesim.engines.fetch import ModelFolder  # isort: skip  (turns onnxruntime's telemetry off)
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMContextAggregatorPair,
    LLMUserAggregatorParams,
)
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transports.base_transport import TransportParams
from pipecat.transports.smallwebrtc.connection import SmallWebRTCConnection
from pipecat.transports.smallwebrtc.transport import SmallWebRTCTransport
from pipecat.workers.runner import WorkerRunner

from voicesim.engines.cores import core_count
from voicesim.engines.preset import read_preset
from voicesim.settings import Settings

PROMPT = (
    "You are Maya, 34, a nurse on nights who drinks wine to get to sleep. Your sister sent you to "
    "counselling, and you see no problem. Reply to the counsellor in one to three short sentences."
)


@dataclasses.dataclass
class Stock:
    whisper: Path
    voice: Path
    llm_url: str
    worker: PipelineWorker | None = None
    running: asyncio.Task | None = None

    async def create(self) -> dict:
        return {"id": "only"}

    async def offer(self, body: dict) -> dict:
        hearing = WhisperSTTService.Settings(model=str(self.whisper))
        wording = OpenAILLMService.Settings(system_instruction=PROMPT, max_tokens=40)
        voice = PiperTTSService.Settings(voice=self.voice.stem)
        turns = LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer())
        user, assistant = LLMContextAggregatorPair(LLMContext(), user_params=turns)
        connection = SmallWebRTCConnection()
        audio = TransportParams(audio_in_enabled=True, audio_out_enabled=True)
        services = [
            WhisperSTTService(compute_type="int8", settings=hearing),
            user,
            OpenAILLMService(api_key="none", base_url=self.llm_url, settings=wording),
            PiperTTSService(download_dir=self.voice.parent, settings=voice),
        ]
        await connection.initialize(body["sdp"], body["type"])
        link = SmallWebRTCTransport(connection, audio)
        self.worker = PipelineWorker(Pipeline([link.input(), *services, link.output(), assistant]))
        runner = WorkerRunner(handle_sigint=False)
        await runner.add_workers(self.worker)
        self.running = asyncio.create_task(runner.run())
        return connection.get_answer()

    async def end(self) -> None:
        await self.worker.cancel()


async def main(port: int) -> None:
    settings = Settings()
    models, llm = ModelFolder(settings.models), read_preset(settings.pipeline).llm
    params = xllamacpp.CommonParams()
    params.model.path = str(models.gguf(llm.model_copy(update={"adapter": None})))
    # It keeps the whole conversation, so it gets the model's whole context.
    params.n_ctx, params.n_parallel, params.port, params.verbosity = 8192, 1, 0, 0
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = core_count()
    server = xllamacpp.Server(params)
    llm_url = f"{server.listening_address}/v1"
    stock = Stock(models.whisper("whisper-base"), models.voice("kristin"), llm_url)
    app = FastAPI()
    app.post("/api/sessions")(stock.create)
    app.post("/api/sessions/only/offer")(stock.offer)
    app.post("/api/sessions/only/end")(stock.end)
    await uvicorn.Server(uvicorn.Config(app, port=port, log_level="warning")).serve()


if __name__ == "__main__":
    logger.remove()
    asyncio.run(main(int(sys.argv[1])))
