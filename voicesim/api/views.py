"""Sessions and turns as a learner may see them: nothing here can reveal a locked fact."""

from datetime import datetime
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

from voicesim.persona.schema import Persona, Stage
from voicesim.skills.tagging import Tag, Tagging
from voicesim.skills.taxonomy import Behaviour, Label
from voicesim.speech.expression import Emotion, Expression, Tone
from voicesim.store.tables.sessions import Session, Turn


class View(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class PersonaView(View):
    id: str
    name: str
    age: int | None
    occupation: str
    briefing: str
    level: str
    approach: str
    difficulty: int
    content_note: str

    @classmethod
    def of(cls, persona: Persona) -> Self:
        return cls(id=persona.id, **dict(persona.person), **dict(persona.use))


class _TurnView(View):
    index: int
    text: str
    start_ms: int
    end_ms: int


class LearnerTurnView(_TurnView):
    speaker: Literal["learner"] = "learner"
    skills: tuple[Label, ...]
    missteps: tuple[Label, ...]
    tags: tuple[Tag, ...]
    behaviour: Behaviour
    typed: bool
    backchannel: bool


class ClientTurnView(_TurnView):
    speaker: Literal["client"] = "client"
    emotion: Emotion
    tone: Tone
    stage: Stage
    openness: float
    disclosed: tuple[str, ...]
    cut_off: bool
    timings: dict[str, int] | None


TurnView = LearnerTurnView | ClientTurnView


def view_turn(turn: Turn) -> TurnView:
    common = _TurnView.model_validate(turn, from_attributes=True).model_dump()
    if turn.speaker == "learner":
        tagging = turn.tagging or Tagging()
        return LearnerTurnView(
            **common,
            skills=tagging.skills,
            missteps=tagging.missteps,
            tags=tagging.tags,
            behaviour=tagging.behaviour,
            typed=turn.typed,
            backchannel=turn.backchannel,
        )
    expression = turn.expression or Expression()
    return ClientTurnView(
        **common,
        emotion=expression.emotion,
        tone=expression.tone,
        stage=turn.state.stage,
        openness=round(turn.state.openness, 3),
        disclosed=turn.disclosed,
        cut_off=turn.cut_off,
        timings=turn.timings,
    )


class SessionSummary(View):
    id: str
    persona_id: str
    persona_name: str
    starting_stage: Stage
    created_at: datetime
    ended_at: datetime | None

    @classmethod
    def of(cls, session: Session) -> "SessionSummary":
        return SessionSummary.model_validate(session, from_attributes=True)


class SessionView(SessionSummary):
    persona: PersonaView
    turns: list[TurnView]
    audio_ms: int
