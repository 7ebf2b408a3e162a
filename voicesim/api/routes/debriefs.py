"""Reading a session's debrief, writing about it, and trying again."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from voicesim.api.context import App, DebriefedSession, Services, SignedIn, ViewedSession
from voicesim.api.debrief_views import DebriefView, view_debrief
from voicesim.api.views import SessionSummary, View
from voicesim.documents import Document
from voicesim.errors import NotFoundError
from voicesim.scoring.captions import write_webvtt
from voicesim.sessions.marking import add_notes_when_quiet, mark_as_they_end
from voicesim.skills.taxonomy import Label
from voicesim.store.database import Db
from voicesim.store.tables.reviews import WritingKind
from voicesim.teaching import marks, remarks
from voicesim.teaching.retries import start_retry

router = APIRouter(prefix="/sessions/{session_id}", tags=["debriefs"])


class NewWriting(Document):
    text: str = Field(min_length=1, max_length=20_000)


class NewRetry(Document):
    turn: int = Field(ge=0)


class ExerciseView(View):
    """What a learner needs even while the debrief is withheld."""

    drill_skill: Label | None
    owes_formulation: bool


async def keep_running(app: Services) -> None:
    app.background.start(add_notes_when_quiet(app.sessions.engines, app.database))
    await mark_as_they_end(app.database)


@router.get("/debrief")
async def read_debrief(
    session: DebriefedSession,
    user: SignedIn,
    app: App,
    learner: Annotated[str | None, Query(max_length=64)] = None,
) -> DebriefView:
    """`learner` picks one of those who spoke in a room."""
    audio_ms = app.sessions.recording(session.id).duration_ms
    return await app.database.run(view_debrief, user, session.id, learner, audio_ms)


@router.get("/exercise")
async def read_exercise(session: ViewedSession, user: SignedIn, app: App) -> ExerciseView:
    def view(db: Db) -> ExerciseView:
        own = user.id in (session.user_id, *marks.speakers_in(db, session.id))
        return ExerciseView(
            drill_skill=marks.exercise_of(db, session.id).drill_skill,
            owes_formulation=own and remarks.owes_formulation(db, session.id, user.id),
        )

    return await app.database.run(view)


@router.put("/writings/{kind}", status_code=204)
async def write_about_session(
    kind: WritingKind, new: NewWriting, session: ViewedSession, user: SignedIn, app: App
) -> None:
    """Open while feedback is withheld, since an assessment's formulation comes before it."""
    await app.database.run(remarks.write, user, session.id, kind, new.text)


@router.post("/retries")
async def retry_session(
    new: NewRetry, session: DebriefedSession, user: SignedIn, app: App
) -> SessionSummary:
    version = app.sessions.engines.tagger.version
    retry = await app.database.run(start_retry, user, session, new.turn, version)
    await app.sessions.live(retry.id)
    return SessionSummary.of(retry)


@router.get("/captions", response_class=Response)
async def read_captions(session: DebriefedSession, app: App) -> Response:
    """WebVTT for the recording, with a teacher's corrections."""
    if not app.sessions.recording(session.id).duration_ms:
        raise NotFoundError("This session has no audio.")
    transcript = await app.database.run(
        lambda db: marks.read_ended(db, session.id).transcript(db, None)
    )
    captions = await asyncio.to_thread(write_webvtt, transcript, session.persona_name)
    return Response(captions, media_type="text/vtt")
