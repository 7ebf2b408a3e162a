"""Stores a spoken session of any length, without holding the call."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import numpy as np

from voicesim.sessions.service import Sessions
from voicesim.store import sessions as store
from voicesim.store.database import Database
from voicesim.store.recording import FRAME_SAMPLES, RATE, Recording, RecordingWriter
from voicesim.store.tables.sessions import Turn
from voicesim.teaching.accounts import first_administrator

TURN_FRAMES = 140
TURN_MS = TURN_FRAMES * FRAME_SAMPLES * 1000 // RATE


def add_session(data, engines, persona, lines):
    """Beside a running server, with an actor that always answers. The session is left open."""

    async def hold():
        database = Database(data)
        sessions = Sessions(engines, database, data)
        session = await sessions.create(await database.run(first_administrator), persona)
        for text in lines:
            await (await sessions.live(session.id)).type(text)
        await sessions.close()
        database.close()
        return session.id

    # Playwright holds this thread's event loop.
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, hold()).result()


def add_recording(data, session_id, turns=None):
    """Repeats a typed session's turns up to `turns`, giving each five seconds of noise."""
    database = Database(data)
    with database.begin() as db:
        typed = store.turns_of(db, session_id)
        speakers = []
        for index, turn in zip(range(turns or len(typed)), cycle(typed)):
            if index >= len(typed):
                fields = {column.key: getattr(turn, column.key) for column in Turn.__table__.c}
                turn = Turn(**fields | {"index": index})
                db.add(turn)
            turn.start_ms, turn.end_ms, turn.typed = (
                index * TURN_MS,
                (index + 1) * TURN_MS - 500,
                False,
            )
            speakers.append(turn.speaker)
    database.close()
    samples = TURN_FRAMES * FRAME_SAMPLES
    noise = np.random.default_rng(0).normal(0, 4000, samples) * np.hanning(samples)
    writer = RecordingWriter(Recording(data, session_id))
    for speaker in speakers:
        stereo = np.zeros((2, samples), np.int16)
        stereo[int(speaker == "client")] = noise
        writer.write(stereo)
    writer.close()
