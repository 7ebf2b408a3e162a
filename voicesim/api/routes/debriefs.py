"""The debrief of a session."""

import asyncio
import logging

from fastapi import APIRouter

from voicesim.api.context import Services
from voicesim.teaching import marks

router = APIRouter(prefix="/sessions/{session_id}", tags=["debriefs"])

log = logging.getLogger(__name__)


async def keep_running(app: Services) -> None:
    while True:
        await asyncio.sleep(1)
        for session_id in await app.database.run(marks.unmarked_sessions):
            await app.database.run(marks.update_marks, session_id)
