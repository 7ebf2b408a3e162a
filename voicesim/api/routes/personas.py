"""What a learner chooses from, and the names of the skills."""

from fastapi import APIRouter

from voicesim.api.context import App, SignedIn
from voicesim.api.views import PersonaView, View
from voicesim.skills.taxonomy import DEFINITIONS, MISSTEPS, Label, title
from voicesim.teaching.access import cases_under_assessment
from voicesim.teaching.library import playable_cases

router = APIRouter(tags=["cases"])


class LabelView(View):
    id: Label
    title: str
    definition: str
    misstep: bool


@router.get("/personas")
async def list_personas(user: SignedIn, app: App) -> list[PersonaView]:
    """Those that are open to this user for practice."""
    cases = await app.database.run(playable_cases, app.personas)
    closed = await app.database.run(cases_under_assessment, user)
    easiest_first = sorted(cases.values(), key=lambda persona: persona.use.difficulty)
    return [PersonaView.of(persona) for persona in easiest_first if persona.id not in closed]


@router.get("/labels")
async def list_labels(_: SignedIn) -> list[LabelView]:
    return [
        LabelView(id=label, title=title(label), definition=definition, misstep=label in MISSTEPS)
        for label, definition in DEFINITIONS.items()
    ]
