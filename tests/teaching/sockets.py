"""Connections that stay open."""

import asyncio


async def connect(school, who, kind, path, send):
    """Drives the app directly, since httpx has no WebSocket and waits for a stream's end."""
    token = school.tokens.get(who)
    scope = {
        "type": kind,
        "method": "GET",
        "scheme": "ws" if kind == "websocket" else "http",
        "path": f"/api{path}",
        "query_string": b"",
        "headers": [(b"authorization", f"Bearer {token}".encode())] if token else [],
        "extensions": {"websocket.http.response": {}},
    }
    incoming = asyncio.Queue()
    incoming.put_nowait({"type": "websocket.connect" if kind == "websocket" else "http.request"})
    await school.app(scope, incoming.get, send)


async def open_socket(school, who, session, on_message=lambda kind: None):
    """Returns when the page would see the socket open. Gives the task that serves it."""
    sent = asyncio.Queue()

    async def send(message):
        on_message(message["type"])
        await sent.put(message["type"])

    path = f"/sessions/{session}/socket"
    serving = asyncio.create_task(connect(school, who, "websocket", path, send))
    assert await asyncio.wait_for(sent.get(), 30) == "websocket.accept"
    return serving
