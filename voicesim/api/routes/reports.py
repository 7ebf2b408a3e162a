"""A course's reports and grades."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query
from pydantic import Field

from voicesim.api.context import App, TaughtCourse, Teacher
from voicesim.api.lists import CsvResponse, csv_download
from voicesim.skills.taxonomy import Label
from voicesim.teaching import evidence, reports
from voicesim.teaching.gradebook import export_grades

router = APIRouter(prefix="/courses/{course_id}", tags=["reports"])


class MomentScope(reports.Scope):
    """With neither a skill nor a dimension, the sessions with the lowest marks."""

    skill: Label | None = None
    dimension: str | None = Field(None, max_length=2000)


async def _report(
    scope: Annotated[reports.Scope, Query()], course: TaughtCourse, user: Teacher
) -> reports.Report:
    return reports.Report(user, course.id, scope)


Scoped = Annotated[reports.Report, Depends(_report)]


@router.get("/report")
async def read_overview(report: Scoped, app: App) -> reports.Overview:
    return await app.database.run(reports.overview, report)


@router.get("/report/skills")
async def read_heat_map(report: Scoped, app: App) -> reports.HeatMap:
    return await app.database.run(reports.heat_map, report)


@router.get("/report/moments")
async def list_moments(
    scope: Annotated[MomentScope, Query()], course: TaughtCourse, user: Teacher, app: App
) -> list[evidence.Evidence]:
    report = reports.Report(user, course.id, scope)
    if scope.skill:
        return await app.database.run(evidence.moments_of_skill, report, scope.skill)
    if scope.dimension:
        return await app.database.run(evidence.moments_of_dimension, report, scope.dimension)
    return await app.database.run(evidence.weakest_sessions, report)


@router.get("/grades", response_class=CsvResponse)
async def download_grades(course: TaughtCourse, user: Teacher, app: App) -> CsvResponse:
    return csv_download(await app.database.run(export_grades, user, course.id), "grades.csv")
