"""Owns the embedded llama.cpp server: a child process on loopback, with a random key."""

import asyncio
import json
import secrets
import sys
from contextlib import suppress
from pathlib import Path

from voicesim.engines.cores import core_count
from voicesim.engines.preset import LlmPreset
from voicesim.errors import EngineError

START_DEADLINE_S = 180


class LlamaServer:
    def __init__(self, model: Path, preset: LlmPreset) -> None:
        self.key = secrets.token_urlsafe()
        self._settings = {
            "model": str(model),
            "key": self.key,
            # One more than the calls, so that slow thought never evicts a conversation.
            "slots": preset.calls + 1,
            "context_tokens": preset.context_tokens,
            "threads": core_count(),
        }
        self._process: asyncio.subprocess.Process | None = None
        self._url = ""
        self._starting: asyncio.Task[None] | None = None

    async def url(self) -> str:
        """Starts the server if it is not running, as after a crash."""
        running = self._url and self._process and self._process.returncode is None
        if not running:
            if self._starting is None or self._starting.done():
                self._starting = asyncio.create_task(self._start())
            # A dropped draft must not abort the start that the next one needs.
            await asyncio.shield(self._starting)
        return self._url

    async def stop(self) -> None:
        if self._starting:
            self._starting.cancel()
            await asyncio.gather(self._starting, return_exceptions=True)
        await self._kill()

    async def _kill(self) -> None:
        self._url = ""
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _start(self) -> None:
        await self._kill()
        self._process = process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "voicesim.engines.llama_child"),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            # Its error messages can quote a prompt, and logs never hold what a learner said.
            stderr=asyncio.subprocess.DEVNULL,
        )
        assert process.stdin and process.stdout
        process.stdin.write(json.dumps(self._settings).encode() + b"\n")
        with suppress(TimeoutError):
            async with asyncio.timeout(START_DEADLINE_S):
                async for line in process.stdout:
                    if line.startswith(b"http://"):
                        self._url = f"{line.decode().strip()}/v1"
                        return
        await self._kill()
        raise EngineError(
            f"llm.model: {self._settings['model']} did not load. Check that it is a GGUF file "
            "and that there is enough free memory."
        )
