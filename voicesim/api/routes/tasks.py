"""Tasks, as a teacher sets and follows them."""

from datetime import datetime
from typing import Self

from fastapi import APIRouter
from pydantic import Field

from voicesim.api.context import App, Services, TaughtCourse, TaughtTask, Teacher
from voicesim.api.lists import Limit, Offset, Search
from voicesim.api.views import View
from voicesim.documents import Document
from voicesim.store.tables.courses import Task
from voicesim.teaching import access, marking, oversight, tasks
from voicesim.teaching.library import available_rubrics, playable_cases
from voicesim.teaching.spreadsheets import MAX_ROWS

router = APIRouter(tags=["tasks"])


class Choice(View):
    id: str
    title: str


class TaskChoices(View):
    cases: list[Choice]
    rubrics: list[Choice]


class TaskView(View):
    id: str
    course_id: str
    published_at: datetime | None
    rules: tasks.TaskRules

    @classmethod
    def of(cls, task: Task) -> Self:
        rules = tasks.TaskRules.model_validate(task, from_attributes=True)
        return cls(
            id=task.id, course_id=task.course_id, published_at=task.published_at, rules=rules
        )


class Recipients(Document):
    user_ids: list[str] = Field(max_length=MAX_ROWS)


class Released(View):
    attempts: int


async def _hang_up_practice(app: Services, task_id: str) -> None:
    """Any change that can bring a case under assessment for someone ends their calls with it."""
    for session_id in await app.database.run(access.practice_closed_by, task_id):
        await app.switchboard.hang_up(session_id)


@router.get("/task-choices")
async def list_choices(_: Teacher, app: App) -> TaskChoices:
    cases = await app.database.run(playable_cases, app.personas)
    rubrics = await app.database.run(available_rubrics)
    return TaskChoices(
        cases=[
            Choice(id=id, title=f"{case.person.name}: {case.condition.name}")
            for id, case in cases.items()
        ],
        rubrics=[Choice(id=id, title=rubric.title) for id, rubric in rubrics.items()],
    )


@router.get("/courses/{course_id}/tasks")
async def list_tasks(course: TaughtCourse, app: App) -> list[oversight.TaskSummary]:
    return await app.database.run(oversight.tasks_of, course.id)


@router.post("/courses/{course_id}/tasks")
async def create_task(rules: tasks.TaskRules, course: TaughtCourse, app: App) -> TaskView:
    return TaskView.of(await app.database.run(tasks.create_task, app.personas, course.id, rules))


@router.get("/tasks/{task_id}")
async def read_task(task: TaughtTask) -> TaskView:
    return TaskView.of(task)


@router.put("/tasks/{task_id}")
async def change_task(rules: tasks.TaskRules, task: TaughtTask, app: App) -> TaskView:
    changed = await app.database.run(tasks.change_task, app.personas, task.id, rules)
    await _hang_up_practice(app, task.id)
    return TaskView.of(changed)


@router.delete("/tasks/{task_id}", status_code=204)
async def delete_task(task: TaughtTask, app: App) -> None:
    await app.database.run(tasks.delete_task, task.id)


@router.get("/tasks/{task_id}/recipients")
async def read_recipients(task: TaughtTask, app: App) -> Recipients:
    return Recipients(user_ids=await app.database.run(tasks.recipient_ids, task.id))


@router.put("/tasks/{task_id}/recipients", status_code=204)
async def set_recipients(chosen: Recipients, task: TaughtTask, app: App) -> None:
    await app.database.run(tasks.set_recipients, task, set(chosen.user_ids))
    await _hang_up_practice(app, task.id)


@router.put("/tasks/{task_id}/recipients/{user_id}", status_code=204)
async def set_allowance(
    user_id: str, allowance: tasks.Allowance, task: TaughtTask, app: App
) -> None:
    await app.database.run(tasks.allow, app.personas, task, user_id, allowance)
    await _hang_up_practice(app, task.id)


@router.post("/tasks/{task_id}/publish")
async def publish_task(task: TaughtTask, app: App) -> TaskView:
    published = await app.database.run(tasks.publish, app.personas, task.id)
    await _hang_up_practice(app, task.id)
    return TaskView.of(published)


@router.get("/tasks/{task_id}/standings")
async def list_standings(
    task: TaughtTask,
    user: Teacher,
    app: App,
    search: Search = "",
    unfinished: bool = False,
    limit: Limit = 50,
    offset: Offset = 0,
) -> list[oversight.LearnerStanding]:
    return await app.database.run(
        oversight.standings, user, task, search, unfinished, limit, offset
    )


@router.post("/tasks/{task_id}/release")
async def release_task(task: TaughtTask, app: App) -> Released:
    """Releases the feedback of every signed attempt."""
    return Released(attempts=await app.database.run(marking.release_all, task.id))
