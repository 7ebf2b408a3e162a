"""Writes the client's inner state for ended sessions, whenever the machine is quiet."""

import asyncio
from contextlib import suppress
from functools import partial

from sqlalchemy import select, update

from voicesim.dialogue.thought import imagine_inner_state, starting_inner_state
from voicesim.errors import EngineError
from voicesim.sessions.engines import Engines
from voicesim.store import sessions as store
from voicesim.store.database import Database, Db
from voicesim.store.tables.sessions import Session

POLL_S = 5


async def think_afterwards(engines: Engines, database: Database) -> None:
    """Runs for the life of the server. The queue is the database, so a restart loses nothing."""
    while True:
        await asyncio.sleep(POLL_S)
        if session := await database.run(_newest_waiting):
            await think_through(engines, database, session)


async def think_through(engines: Engines, database: Database, session: Session) -> None:
    persona = await database.run(store.case_of, session)
    inner, words = starting_inner_state(persona), ""
    for turn in await database.run(store.turns_of, session.id):
        if turn.speaker == "learner":
            words = words if turn.backchannel else turn.text
            continue
        if turn.inner:
            inner = turn.inner
        else:
            job = partial(
                imagine_inner_state, engines.llm, persona, turn.state, words, turn.text, inner
            )
            with suppress(EngineError):
                inner = await engines.cores.when_quiet(job)
                await database.run(
                    store.amend_turn, session.id, turn.index, inner=inner, inner_afterwards=True
                )
        words = ""
    await database.run(_mark_done, session.id)


def _newest_waiting(db: Db) -> Session | None:
    waiting = select(Session).filter_by(thought_through=False).where(Session.ended_at.is_not(None))
    return db.scalar(waiting.order_by(Session.ended_at.desc()).limit(1))


def _mark_done(db: Db, session_id: str) -> None:
    db.execute(update(Session).filter_by(id=session_id).values(thought_through=True))
