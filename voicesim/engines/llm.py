"""One client for the OpenAI chat protocol, whether the server is embedded or remote."""

import json
import os
import re
import time
from collections import OrderedDict
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any, Literal, Protocol

import httpx

from voicesim.engines.fetch import ModelFolder
from voicesim.engines.llama_server import LlamaServer
from voicesim.engines.preset import LlmPreset
from voicesim.errors import EngineError, InvalidError

# The server reads these as the chat's own markers, so nobody's words may carry one.
CONTROL_TOKEN = re.compile(r"<\|")


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Sampling:
    """`grammar` and `conversation` (whose cached prompt to use) apply only to llama.cpp."""

    max_tokens: int
    temperature: float = 0.0
    grammar: str | None = None
    schema: dict[str, Any] | None = None
    conversation: str | None = None


class Llm(Protocol):
    def stream(self, messages: Sequence[Message], sampling: Sampling) -> AsyncGenerator[str]: ...

    async def complete(
        self, messages: Sequence[Message], *, max_tokens: int, schema: dict[str, Any] | None = None
    ) -> str:
        async with aclosing(self.stream(messages, Sampling(max_tokens, schema=schema))) as pieces:
            return "".join([piece async for piece in pieces])


class ChatLlm(Llm):
    def __init__(self, preset: LlmPreset, models: ModelFolder) -> None:
        self._preset = preset
        self._server = None if preset.url else LlamaServer(models.gguf(preset), preset)
        self._slots: OrderedDict[str, int] = OrderedDict()
        self._heard_at = 0.0
        key = self._server.key if self._server else _remote_key(preset)
        self._http = httpx.AsyncClient(
            headers={"Authorization": f"Bearer {key}"} if key else {},
            timeout=preset.deadline_s,
            # A proxy from the environment must not see what is said to the embedded server.
            trust_env=self._server is None,
            # llama.cpp drops some reused connections.
            limits=httpx.Limits(max_keepalive_connections=0 if preset.caches_prompts else 20),
        )

    async def url(self) -> str:
        return await self._server.url() if self._server else str(self._preset.url).rstrip("/")

    async def aclose(self) -> None:
        await self._http.aclose()
        if self._server:
            await self._server.stop()

    async def stream(self, messages: Sequence[Message], sampling: Sampling) -> AsyncGenerator[str]:
        url, body = f"{await self.url()}/chat/completions", self._body(messages, sampling)
        try:
            async with self._http.stream("POST", url, json=body) as response:
                if response.is_error:
                    raise EngineError(f"The language model answered HTTP {response.status_code}.")
                async for line in response.aiter_lines():
                    self._heard_at = time.monotonic()
                    if piece := _content(line):
                        yield piece
        except httpx.TimeoutException as error:
            # A server that is answering others is busy, not hung.
            if self._server and time.monotonic() - self._heard_at >= self._preset.deadline_s:
                await self._server.stop()
            raise EngineError("The language model took too long to answer.") from error
        except httpx.HTTPError as error:
            raise EngineError("The language model could not be reached.") from error

    def _body(self, messages: Sequence[Message], sampling: Sampling) -> dict[str, Any]:
        body: dict[str, Any] = {
            "model": self._preset.model,
            "messages": [
                {"role": message.role, "content": CONTROL_TOKEN.sub("< |", message.content)}
                for message in messages
            ],
            "max_tokens": sampling.max_tokens,
            "temperature": sampling.temperature,
            "stream": True,
        }
        if sampling.schema:
            named = {"name": "answer", "schema": sampling.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": named}
        if self._preset.caches_prompts:
            # With progress events, the server notices in mid-prefill that we have hung up.
            body |= {"id_slot": self._slot(sampling.conversation), "return_progress": True}
            if sampling.grammar:
                body["grammar"] = sampling.grammar
        return body

    def _slot(self, conversation: str | None) -> int:
        if conversation is None:
            return self._preset.calls
        if conversation not in self._slots:
            taken = len(self._slots)
            slot = taken if taken < self._preset.calls else self._slots.popitem(last=False)[1]
            self._slots[conversation] = slot
        self._slots.move_to_end(conversation)
        return self._slots[conversation]


def _remote_key(preset: LlmPreset) -> str | None:
    if preset.key_variable and not os.environ.get(preset.key_variable):
        raise InvalidError(f"llm.key_variable: set {preset.key_variable} to the API key.")
    return os.environ[preset.key_variable] if preset.key_variable else None


def _content(line: str) -> str:
    data = line.removeprefix("data:").strip()
    if not line.startswith("data:") or data == "[DONE]":
        return ""
    try:
        return "".join(
            choice["delta"].get("content") or "" for choice in json.loads(data)["choices"]
        )
    except (ValueError, KeyError, TypeError) as error:
        raise EngineError("The language model failed in mid-answer.") from error
