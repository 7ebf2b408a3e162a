"""The review queue, and a teacher's decisions on an attempt."""

from fastapi import APIRouter
from pydantic import Field

from voicesim.api.context import App, ReviewedSession, TaughtCourse, Teacher, ViewedSession
from voicesim.api.lists import Limit, Offset
from voicesim.documents import Document
from voicesim.teaching import marking, oversight
from voicesim.teaching.people import Label
from voicesim.teaching.results import AttemptResult

router = APIRouter(tags=["marking"])


class GivenMark(Document):
    total: float = Field(ge=0, le=100)
    comment: str = Field("", max_length=4000)


class Voiding(Document):
    reason: str | None = Field(min_length=1, max_length=2000, description="Null lets it count.")


class SecondMarker(Document):
    marker_id: Label | None = Field(description="Null withdraws the request.")


@router.get("/courses/{course_id}/queue")
async def list_queue(
    course: TaughtCourse, user: Teacher, app: App, limit: Limit = 50, offset: Offset = 0
) -> list[AttemptResult]:
    return await app.database.run(oversight.review_queue, user, course.id, limit, offset)


@router.get("/courses/{course_id}/disputes")
async def list_disputes(
    course: TaughtCourse, app: App, limit: Limit = 50, offset: Offset = 0
) -> list[oversight.OpenDispute]:
    return await app.database.run(oversight.open_disputes, course.id, limit, offset)


@router.get("/attempts/{session_id}")
async def read_review(session: ViewedSession, user: Teacher, app: App) -> marking.Review:
    return await app.database.run(marking.review, user, session)


@router.post("/attempts/{session_id}/sign", status_code=204)
async def sign_mark(mark: GivenMark, session: ReviewedSession, user: Teacher, app: App) -> None:
    await app.database.run(marking.sign, user, session, mark.total, mark.comment)


@router.put("/attempts/{session_id}/void", status_code=204)
async def set_void(voiding: Voiding, session: ReviewedSession, user: Teacher, app: App) -> None:
    await app.database.run(marking.set_void, user, session, voiding.reason)
    if voiding.reason:
        await app.switchboard.end(session.id)


@router.put("/attempts/{session_id}/second-marker", status_code=204)
async def ask_second_marker(
    asked: SecondMarker, session: ReviewedSession, user: Teacher, app: App
) -> None:
    await app.database.run(marking.ask_second_marker, user, session, asked.marker_id)


@router.post("/attempts/{session_id}/second-mark", status_code=204)
async def give_second_mark(
    mark: GivenMark, session: ViewedSession, user: Teacher, app: App
) -> None:
    await app.database.run(marking.give_second_mark, user, session, mark.total, mark.comment)


@router.post("/attempts/{session_id}/release", status_code=204)
async def release_attempt(session: ReviewedSession, user: Teacher, app: App) -> None:
    await app.database.run(marking.release, user, session)
