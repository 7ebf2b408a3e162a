"""The Python API."""

from contextlib import ExitStack
from os import PathLike, fspath
from typing import Self

from anyio.from_thread import BlockingPortal, start_blocking_portal

from voicesim.engines.fetch import ModelFolder
from voicesim.engines.preset import read_preset
from voicesim.errors import ConflictError
from voicesim.persona.files import find_persona
from voicesim.persona.schema import Persona
from voicesim.scoring.client_view import ClientRating
from voicesim.sessions.engines import open_engines
from voicesim.sessions.interview import Interview, Line, Reply, open_interview
from voicesim.settings import read_settings

__all__ = ["Client", "Reply"]


class Client:
    """A simulated client to type to. Nothing is stored.

    with Client("maya") as maya:
        print(maya.opening.text)
        print(maya.say("What brings you here?").text)
    """

    def __init__(
        self, persona: str | PathLike[str] | Persona = "maya", pipeline: str | None = None
    ) -> None:
        settings = read_settings(pipeline)
        if not isinstance(persona, Persona):
            persona = find_persona(fspath(persona), settings.data)
        self.persona = persona
        self._preset = read_preset(settings.pipeline)
        self._models = ModelFolder(settings.models)
        self._resources = ExitStack()
        self._portal: BlockingPortal | None = None
        self._interview: Interview | None = None

    def __enter__(self) -> Self:
        if self._portal:
            raise ConflictError("This Client is already open.")
        with ExitStack() as stack:
            # A loop in its own thread thinks between turns, and also works inside a notebook's.
            portal = stack.enter_context(start_blocking_portal())
            engines = stack.enter_context(
                portal.wrap_async_context_manager(open_engines(self._preset, self._models))
            )
            self._interview = stack.enter_context(
                portal.wrap_async_context_manager(open_interview(engines, self.persona))
            )
            self._portal, self._resources = portal, stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._portal = None
        self._resources.close()

    @property
    def opening(self) -> Reply:
        return self._begun().replies[0]

    @property
    def transcript(self) -> list[Line]:
        """Every turn so far, as `voicesim score` reads them. It outlives the `with` block."""
        return list(self._begun().transcript)

    def rating(self) -> ClientRating | None:
        """How the client found the session so far. None while it is too short to say."""
        return self._begun().rating()

    def say(self, text: str) -> Reply:
        """Blocks until the client has answered. A turn that fails changes nothing."""
        interview = self._begun()
        if self._portal is None:
            raise ConflictError("This session has ended. Open a new Client.")
        return self._portal.call(interview.say, text)

    def _begun(self) -> Interview:
        if self._interview is None:
            raise ConflictError("Open the client first: `with Client(...) as client:`.")
        return self._interview
