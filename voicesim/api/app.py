"""Builds the application."""

import asyncio
import importlib
import pkgutil
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from types import ModuleType

from fastapi import Depends, FastAPI
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from voicesim.api import routes
from voicesim.api.context import Services, refuse_other_sites
from voicesim.api.failures import explain_failures
from voicesim.api.pages import SafetyHeaders, serve_pages
from voicesim.call.switchboard import Switchboard
from voicesim.engines.fetch import ModelFolder
from voicesim.engines.preset import read_preset
from voicesim.persona.files import read_personas
from voicesim.persona.schema import Persona
from voicesim.sessions.engines import Engines, open_engines
from voicesim.sessions.service import Sessions
from voicesim.settings import Settings
from voicesim.speech.engines import SpeechEngines
from voicesim.store.database import Database
from voicesim.tasks import Tasks

MAX_BODY_BYTES = 5_000_000


def create_app(services: Services | None) -> FastAPI:
    """Without services it can only describe itself, which is how the web app gets its types."""
    # FastAPI's documentation pages load scripts from a CDN.
    app = FastAPI(title="voicesim", version="1", docs_url=None, redoc_url=None)
    app.state.services = services
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    app.add_middleware(SafetyHeaders)
    explain_failures(app)

    @app.get("/healthz", tags=["health"])
    async def health() -> dict[str, str]:
        """The server listens only once its models are loaded."""
        return {"status": "ok"}

    for module in _route_modules():
        app.include_router(module.router, prefix="/api", dependencies=[Depends(refuse_other_sites)])
    serve_pages(app)
    return app


@asynccontextmanager
async def open_services(settings: Settings) -> AsyncIterator[Services]:
    preset, models = read_preset(settings.pipeline), ModelFolder(settings.models)
    personas = read_personas(settings.data)
    speech = asyncio.create_task(asyncio.to_thread(SpeechEngines.load, preset, models))
    try:
        async with (
            open_engines(preset, models) as engines,
            assemble_services(settings, personas, engines, await speech) as services,
        ):
            yield services
    finally:
        speech.cancel()


@asynccontextmanager
async def assemble_services(
    settings: Settings, personas: dict[str, Persona], engines: Engines, speech: SpeechEngines
) -> AsyncIterator[Services]:
    async with AsyncExitStack() as stack:
        database = Database(settings.data)
        stack.callback(database.close)
        sessions = Sessions(engines, database, settings.data)
        stack.push_async_callback(sessions.close)
        switchboard = Switchboard(sessions, speech)
        stack.push_async_callback(switchboard.close)
        background = Tasks()
        stack.push_async_callback(background.close)
        services = Services(settings, database, personas, sessions, switchboard, speech, background)
        for module in _route_modules():
            if keep_running := getattr(module, "keep_running", None):
                background.start(keep_running(services))
        yield services


def _route_modules() -> list[ModuleType]:
    """Each has a `router`, and may have a `keep_running` that lasts as long as the server."""
    names = [found.name for found in pkgutil.iter_modules(routes.__path__)]
    return [importlib.import_module(f"{routes.__name__}.{name}") for name in names]
