"""Courses, their members and their rosters."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Body, Request

from voicesim.api.context import App, TaughtCourse, Teacher
from voicesim.api.lists import CsvResponse, csv_download
from voicesim.api.views import View
from voicesim.documents import Document
from voicesim.teaching import courses
from voicesim.teaching.people import Label, Name
from voicesim.teaching.roster_file import read_roster
from voicesim.teaching.rosters import RosterOutcome, import_roster
from voicesim.teaching.spreadsheets import write_csv

router = APIRouter(prefix="/courses", tags=["courses"])


class CourseName(Document):
    name: Name


class MemberGroup(Document):
    group: Label


class CourseView(View):
    id: str
    name: str


@router.get("")
async def list_courses(user: Teacher, app: App) -> list[courses.CourseSummary]:
    return await app.database.run(courses.courses_of, user)


@router.post("")
async def create_course(new: CourseName, user: Teacher, app: App) -> CourseView:
    course = await app.database.run(courses.create_course, user, new.name)
    return CourseView(id=course.id, name=course.name)


@router.get("/{course_id}")
async def read_course(course: TaughtCourse) -> CourseView:
    return CourseView(id=course.id, name=course.name)


@router.put("/{course_id}", status_code=204)
async def rename_course(change: CourseName, course: TaughtCourse, app: App) -> None:
    await app.database.run(courses.rename_course, course.id, change.name)


@router.delete("/{course_id}", status_code=204)
async def delete_course(course: TaughtCourse, app: App) -> None:
    await app.database.run(courses.delete_course, course.id)


@router.get("/{course_id}/members")
async def list_members(course: TaughtCourse, app: App) -> list[courses.Enrolled]:
    return await app.database.run(courses.members_of, course.id)


@router.post("/{course_id}/members", status_code=204)
async def add_member(new: courses.NewMember, course: TaughtCourse, app: App) -> None:
    await app.database.run(courses.add_member, course.id, new)


@router.put("/{course_id}/members/{user_id}", status_code=204)
async def move_member(user_id: str, change: MemberGroup, course: TaughtCourse, app: App) -> None:
    await app.database.run(courses.move_member, course.id, user_id, change.group)


@router.delete("/{course_id}/members/{user_id}", status_code=204)
async def remove_member(user_id: str, course: TaughtCourse, user: Teacher, app: App) -> None:
    await app.database.run(courses.remove_member, user, course.id, user_id)


@router.post("/{course_id}/roster")
async def upload_roster(
    course: TaughtCourse,
    app: App,
    file: Annotated[bytes, Body(media_type="application/octet-stream")] = b"",
    apply: bool = False,
) -> RosterOutcome:
    """The body is the file. Without `apply`, this is a preview and changes nothing."""
    roster = await asyncio.to_thread(read_roster, file)
    return await app.database.run(import_roster, course.id, roster, apply=apply)


@router.post("/{course_id}/invitations", response_class=CsvResponse)
async def invite_newcomers(course: TaughtCourse, request: Request, app: App) -> CsvResponse:
    """A link for each learner who has no password yet."""
    # Behind a proxy, only the browser knows the address that learners use.
    site = request.headers.get("origin") or str(request.base_url).rstrip("/")
    invited = await app.database.run(courses.invite_newcomers, course.id)
    rows = [(user.name, user.login, f"{site}/invitation#{code}") for user, code in invited]
    return csv_download(write_csv([("Name", "Login", "Link"), *rows]), "invitations.csv")
