"""Marks sessions as they end, and has the LLM add its part whenever the machine is quiet."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from sqlalchemy import select

from voicesim.errors import EngineError
from voicesim.scoring.engine import score
from voicesim.scoring.llm_notes import judge, write_reflection
from voicesim.scoring.responses import read_responses
from voicesim.scoring.rubric import Rubric
from voicesim.scoring.transcript import Transcript
from voicesim.scoring.weak_moments import weak_moments
from voicesim.sessions.engines import Engines
from voicesim.store.database import Database, Db
from voicesim.store.tables.reviews import LlmNotes
from voicesim.teaching import marks

MARK_POLL_S = 1
NOTES_POLL_S = 5

log = logging.getLogger(__name__)


async def mark_as_they_end(database: Database) -> None:
    """The queue is the database, so it does not matter who ended a session, or when."""
    failed: set[str] = set()
    while True:
        await asyncio.sleep(MARK_POLL_S)
        for session_id in set(await database.run(marks.unmarked_sessions)) - failed:
            try:
                await database.run(marks.update_marks, session_id)
            except Exception:
                # One bad session must not stop the rest. A restart tries it again.
                failed.add(session_id)
                log.exception("Could not mark session %s", session_id)


async def add_notes_when_quiet(engines: Engines, database: Database) -> None:
    failed: set[str] = set()
    while True:
        await asyncio.sleep(NOTES_POLL_S)
        waiting = select(LlmNotes).filter_by(waiting=True)
        for notes in await database.run(lambda db, query: list(db.scalars(query)), waiting):
            try:
                if notes.session_id not in failed:
                    await add_notes(engines, database, notes)
            except Exception:
                failed.add(notes.session_id)
                log.exception("Could not write notes on session %s", notes.session_id)


async def add_notes(engines: Engines, database: Database, notes: LlmNotes) -> None:
    transcript, rubric = await database.run(_read, notes)
    responses = await asyncio.to_thread(read_responses, transcript)
    quiet, notes.judgements, notes.reflections = engines.cores.when_quiet, {}, {}
    for question in rubric.questions:
        with suppress(EngineError):
            if judgement := await judge(engines.llm, question, responses, quiet):
                notes.judgements[question] = judgement
    card = await asyncio.to_thread(score, transcript, rubric, notes.judgements)
    for moment in weak_moments(card, responses, transcript.case):
        if not moment.fitted:
            job = partial(write_reflection, engines.llm, engines.tagger, moment.client_said)
            with suppress(EngineError):
                if reflection := await quiet(job):
                    notes.reflections[moment.turn] = reflection
    await database.run(_save, notes, transcript, rubric)


def _read(db: Db, notes: LlmNotes) -> tuple[Transcript, Rubric]:
    record = marks.read_record(db, notes.session_id)
    return record.transcript(db, notes.learner_id), record.exercise.rubric


def _save(db: Db, notes: LlmNotes, transcript: Transcript, rubric: Rubric) -> None:
    """Notes on a session that was corrected meanwhile are dropped, and written again."""
    if db.get(LlmNotes, (notes.session_id, notes.learner_id)) is None:
        return
    latest, latest_rubric = _read(db, notes)
    if (latest.lines, latest_rubric) == (transcript.lines, rubric):
        notes.waiting = False
        db.merge(notes)
        if notes.judgements:
            marks.update_marks(db, notes.session_id)
