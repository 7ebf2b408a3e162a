import asyncio
import json

import psutil
import pytest

from voicesim.engines.llm import ChatLlm, Message
from voicesim.engines.preset import LlmPreset
from voicesim.errors import EngineError, InvalidError

QUESTION = [Message("user", "What is the capital of France? Answer in one word.")]


@pytest.fixture
async def llm(tiny, models):
    llm = ChatLlm(tiny.llm, models)
    yield llm
    await llm.aclose()


async def test_the_converted_model_makes_sense_and_is_restarted_after_a_crash(llm):
    assert "Paris" in await llm.complete(QUESTION, max_tokens=16)
    for child in psutil.Process().children():
        if "voicesim.engines.llama_child" in child.cmdline():
            child.kill()
    await asyncio.sleep(0.2)
    assert "Paris" in await llm.complete(QUESTION, max_tokens=16)


async def test_the_same_server_works_by_url_and_only_with_its_key(llm, models, monkeypatch):
    preset = LlmPreset(model="any", url=await llm.url(), key_variable="TEST_KEY")
    with pytest.raises(InvalidError, match="TEST_KEY"):
        ChatLlm(preset, models)

    monkeypatch.setenv("TEST_KEY", "wrong")
    stranger = ChatLlm(preset, models)
    with pytest.raises(EngineError, match="401"):
        await stranger.complete(QUESTION, max_tokens=4)
    await stranger.aclose()

    monkeypatch.setenv("TEST_KEY", llm._server.key)
    remote = ChatLlm(preset, models)
    schema = {"type": "object", "properties": {"yes": {"type": "boolean"}}, "required": ["yes"]}
    schema["additionalProperties"] = False
    assert "yes" in json.loads(await remote.complete(QUESTION, max_tokens=40, schema=schema))
    await remote.aclose()


async def test_a_server_that_hangs_meets_a_deadline(models):
    async def hang(reader, writer):
        await reader.read()
        writer.close()

    async with await asyncio.start_server(hang, "127.0.0.1") as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        llm = ChatLlm(LlmPreset(model="any", url=url, deadline_s=0.1), models)
        with pytest.raises(EngineError, match="too long"):
            await llm.complete(QUESTION, max_tokens=4)
        await llm.aclose()
