"""Tasks, as a learner does them."""

import asyncio
import logging

from fastapi import APIRouter
from pydantic import Field

from voicesim.api.context import App, HeldSession, Services, SignedIn
from voicesim.api.views import View
from voicesim.documents import Document
from voicesim.teaching import assignments, attempts, clock

router = APIRouter(tags=["assignments"])

log = logging.getLogger(__name__)

TICK_S = 2


class Started(View):
    id: str


class ProblemReport(Document):
    problem: str = Field(min_length=1, max_length=2000)


async def keep_running(app: Services) -> None:
    await app.database.run(clock.forgive_outage)
    while True:
        await asyncio.sleep(TICK_S)
        try:
            await end_overdue(app)
        except Exception:  # One failure must not switch every time limit off.
            log.exception("Could not end the overdue attempts")


async def end_overdue(app: Services) -> None:
    for session_id in await app.database.run(clock.tick):
        await app.switchboard.end(session_id)
        await app.database.run(attempts.settle, session_id)


@router.get("/assignments")
async def list_assignments(user: SignedIn, app: App) -> list[assignments.Assignment]:
    return await app.database.run(assignments.assignments_of, user)


@router.get("/assignments/{task_id}")
async def read_briefing(task_id: str, user: SignedIn, app: App) -> assignments.Briefing:
    return await app.database.run(assignments.briefing, user, task_id)


@router.post("/assignments/{task_id}/attempts")
async def start_attempt(task_id: str, user: SignedIn, app: App) -> Started:
    """Gives the session of a new attempt, or of the one in progress."""
    version = app.sessions.engines.tagger.version
    session = await app.database.run(attempts.start, user, task_id, version)
    await app.sessions.live(session.id)
    return Started(id=session.id)


@router.put("/attempts/{session_id}/problem", status_code=204)
async def report_problem(report: ProblemReport, session: HeldSession, app: App) -> None:
    """Asks the teachers not to count an attempt."""
    await app.database.run(attempts.report_problem, session, report.problem)
