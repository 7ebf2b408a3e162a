"""A learner's progress, and drills."""

from fastapi import APIRouter
from pydantic import Field

from voicesim.api.context import App, SignedIn
from voicesim.api.views import SessionSummary
from voicesim.documents import Document
from voicesim.errors import InvalidError
from voicesim.persona.files import pick_persona
from voicesim.persona.schema import STAGES, Stage
from voicesim.scoring.drills import drill_rubric
from voicesim.skills.taxonomy import Skill
from voicesim.store.database import Db
from voicesim.teaching import access, marks
from voicesim.teaching.library import playable_cases
from voicesim.teaching.progress import LearnerProgress, progress_of

router = APIRouter(tags=["progress"])


class NewDrill(Document):
    persona: str = Field(max_length=64)
    stage: Stage
    skill: Skill


@router.get("/progress")
async def read_progress(user: SignedIn, app: App) -> LearnerProgress:
    return await app.database.run(progress_of, user)


@router.post("/drills")
async def start_drill(new: NewDrill, user: SignedIn, app: App) -> SessionSummary:
    persona = pick_persona(await app.database.run(playable_cases, app.personas), new.persona)
    await app.database.run(access.check_may_practise, user, persona.id)
    if STAGES.index(new.stage) > STAGES.index(last := persona.limits.last_stage):
        raise InvalidError(f"stage: {persona.person.name} goes no further than {last}.")
    session = await app.sessions.create(user, persona, new.stage)

    def set_up(db: Db) -> None:
        marks.set_exercise(db, session.id, rubric=drill_rubric(new.skill)).drill_skill = new.skill

    await app.database.run(set_up)
    await app.sessions.live(session.id)
    return SessionSummary.of(session)
