"""Starts, resumes and ends stored sessions."""

import asyncio
from collections import OrderedDict
from pathlib import Path

from voicesim.errors import ConflictError
from voicesim.persona.schema import Persona, Stage
from voicesim.sessions.engines import Engines
from voicesim.sessions.events import Ended
from voicesim.sessions.live import LiveSession
from voicesim.store import sessions as store
from voicesim.store.database import Database, Db
from voicesim.store.recording import Recording
from voicesim.store.tables.accounts import User
from voicesim.store.tables.sessions import Session

# Past this many, a session that nobody is using is dropped from memory; it resumes from the store.
MAX_LIVE = 64


class Sessions:
    def __init__(self, engines: Engines, database: Database, data: Path) -> None:
        self.engines = engines
        self.database = database
        self._data = data
        self._live: OrderedDict[str, LiveSession] = OrderedDict()
        self._changing = asyncio.Lock()

    def recording(self, session_id: str) -> Recording:
        return Recording(self._data, session_id)

    async def create(self, user: User, persona: Persona, stage: Stage | None = None) -> Session:
        def insert(db: Db) -> Session:
            session = Session(
                user_id=user.id,
                case_digest=store.snapshot_case(db, persona),
                persona_id=persona.id,
                persona_name=persona.person.name,
                starting_stage=stage or persona.use.starting_stage,
                tagger_version=self.engines.tagger.version,
            )
            db.add(session)
            return session

        return await self.database.run(insert)

    async def live(self, session_id: str) -> LiveSession:
        """Also starts caching the persona's prompt, so call it as early as possible."""
        async with self._changing:
            if session_id not in self._live:
                row = await self.database.run(lambda db: db.get_one(Session, session_id))
                if row.ended_at:
                    raise ConflictError("This session has ended. Start a new one.")
                await self._make_room()
                self._live[session_id] = LiveSession(
                    row,
                    await self.database.run(store.case_of, row),
                    await self.database.run(store.turns_of, session_id),
                    self.engines,
                    self.database,
                    self.recording(session_id),
                )
            self._live.move_to_end(session_id)
            return self._live[session_id]

    async def end(self, session_id: str) -> None:
        if live := self._live.get(session_id):
            async with live.typing:
                live.closed = True
        async with self._changing:
            await self.database.run(store.end_session, session_id)
            if live := self._live.pop(session_id, None):
                live.audience.tell(Ended())
                await live.close()

    async def close(self) -> None:
        while self._live:
            await self._live.popitem()[1].close()

    async def _make_room(self) -> None:
        unused = [live for live in self._live.values() if not live.in_use]
        for live in unused[: max(0, len(self._live) + 1 - MAX_LIVE)]:
            await self._live.pop(live.id).close()
