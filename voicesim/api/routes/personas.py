"""What a learner chooses from, and the names of the skills."""

from fastapi import APIRouter

from voicesim.api.context import App, SignedIn
from voicesim.api.views import PersonaView, View
from voicesim.skills.taxonomy import DEFINITIONS, MISSTEPS, Label, title

router = APIRouter(tags=["cases"])


class LabelView(View):
    id: Label
    title: str
    definition: str
    misstep: bool


@router.get("/personas")
async def list_personas(_: SignedIn, app: App) -> list[PersonaView]:
    easiest_first = sorted(app.personas.values(), key=lambda persona: persona.use.difficulty)
    return [PersonaView.of(persona) for persona in easiest_first]


@router.get("/labels")
async def list_labels(_: SignedIn) -> list[LabelView]:
    return [
        LabelView(id=label, title=title(label), definition=definition, misstep=label in MISSTEPS)
        for label, definition in DEFINITIONS.items()
    ]
