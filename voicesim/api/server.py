"""Runs the application on a socket."""

import gc
import socket
from collections.abc import Callable

import uvicorn

from voicesim.api.app import create_app, open_services
from voicesim.api.context import Services
from voicesim.errors import InvalidError
from voicesim.settings import Settings

MAX_SOCKET_MESSAGE_BYTES = 100_000


class _Server(uvicorn.Server):
    services: Services

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Calls are saved first. Closing the sessions ends the event streams that uvicorn awaits.
        await self.services.switchboard.close()
        await self.services.sessions.close()
        await super().shutdown(sockets)


def bind(host: str, port: int) -> socket.socket:
    """Before any model loads, so that a taken port is reported at once."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        bound = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        bound.bind((host, port))
    except OSError as error:
        raise InvalidError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Choose another --host or --port."
        ) from error
    return bound


async def serve(settings: Settings, bound: socket.socket, on_ready: Callable[[], None]) -> None:
    async with open_services(settings) as services:
        config = uvicorn.Config(
            create_app(services),
            log_level="warning",
            timeout_graceful_shutdown=5,
            ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
        )
        server = _Server(config)
        server.services = services
        # A full collection over everything imported so far would stall the audio.
        gc.freeze()
        bound.listen()
        on_ready()
        await server.serve([bound])
