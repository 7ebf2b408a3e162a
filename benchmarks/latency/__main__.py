"""Calls voicesim and then stock Pipecat over WebRTC with the same turns, and compares the waits."""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil

from benchmarks.latency import material, report
from benchmarks.latency.caller import Caller, Timing, call
from benchmarks.latency.word_errors import word_error_rate
from voicesim.engines.fetch import ModelFolder
from voicesim.settings import Settings

PORT = 8765
URL = f"http://127.0.0.1:{PORT}"
TYPED = (
    "What do you eat on a night shift?",
    "You keep going whatever happens.",
    "How is your mood?",
)


@contextmanager
def serving(*command: str) -> Iterator[psutil.Process]:
    began = time.monotonic()
    with subprocess.Popen([sys.executable, "-m", *command], stdout=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with suppress(httpx.TransportError):
                    httpx.get(f"{URL}/healthz", trust_env=False)
                    break
                time.sleep(0.2)
            print(f"{command[0]} was ready in {time.monotonic() - began:.1f} s", flush=True)
            yield psutil.Process(process.pid)
        finally:
            process.terminate()


async def take_turns(caller: Caller, clips: list[material.Clip]) -> list[Timing]:
    timings = []
    for clip in clips:
        timings.append(await caller.take_turn(clip))
        print(json.dumps(asdict(timings[-1]) | {"text": clip.text[:60]}), file=sys.stderr)
    return timings


async def first_typed_word_ms(caller: Caller, text: str) -> int:
    async with caller.http.stream("GET", f"{caller.path}/events") as events:
        began = time.monotonic()
        typing = asyncio.create_task(caller.http.post(f"{caller.path}/turns", json={"text": text}))
        async for line in events.aiter_lines():
            event = json.loads(line.removeprefix("data:")) if line.startswith("data:") else {}
            if event.get("kind") == "caption" and event["speaker"] == "client" and event["text"]:
                break
        waited_ms = round((time.monotonic() - began) * 1000)
    await typing
    await asyncio.sleep(2)
    return waited_ms


async def measure_ours(args, clips, paused) -> list[Timing]:
    token = subprocess.check_output([sys.executable, "-m", "voicesim", "token"], text=True).strip()  # noqa: ASYNC221
    with serving("voicesim", "serve", "--port", str(PORT)) as server:
        async with call(URL, token, args.persona) as caller:
            timings = await take_turns(caller, clips)
            turns = (await caller.http.get(caller.path)).json()["turns"]
            report.print_patience(await take_turns(caller, paused))
            typed = [await first_typed_word_ms(caller, text) for text in TYPED]
            memory = sum(each.memory_info().rss for each in [server, *server.children()])
    if args.transcript:
        args.transcript.write_text("\n".join(map(json.dumps, turns)), encoding="utf-8")
    stored = " ".join(turn["text"] for turn in turns if turn["speaker"] == "learner")
    errors = word_error_rate([" ".join(clip.text for clip in clips)], [stored])
    print(f"Word error rate of the stored transcript: {errors:.3f}")
    print(f"First word of a typed turn: {sorted(typed)} ms")
    print(f"Memory of the server and its LLM at the end of the call: {memory / 1e9:.2f} GB")
    report.print_stages(turns)
    return timings


async def main(args: argparse.Namespace) -> None:
    speakers = material.Speakers(ModelFolder(Settings().models))
    clips = material.turns(speakers, args.speech, args.turns, args.part)
    paused = material.paused_turns(speakers, args.paused_turns)
    del speakers
    ours, stock = await measure_ours(args, clips, paused), []
    if not args.no_stock:
        with serving("benchmarks.latency.stock", str(PORT)):
            async with call(URL, "none", args.persona) as caller:
                stock = await take_turns(caller, clips)
    report.print_speed(ours, stock)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder of clips, with transcripts.tsv")
    parser.add_argument("--turns", type=int, default=60)
    parser.add_argument("--paused-turns", type=int, default=20)
    parser.add_argument("--part", choices=["test", "tuning"], default="test")
    parser.add_argument("--persona", default="maya")
    parser.add_argument("--no-stock", action="store_true")
    parser.add_argument("--transcript", type=Path, help="save voicesim's turns here")
    with TemporaryDirectory() as data:
        os.environ["VOICESIM_DATA"] = data
        asyncio.run(main(parser.parse_args()))
