"""Sessions and turns as a learner may see them: nothing here can reveal a locked fact."""

from datetime import datetime
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from voicesim.persona.schema import Persona, Stage
from voicesim.skills.tagging import Tag, Tagging
from voicesim.skills.taxonomy import Behaviour, Label
from voicesim.speech.expression import Emotion, Expression, Tone
from voicesim.store.tables.sessions import Session, Turn
from voicesim.teaching.access import NOTHING_HIDDEN, Hidden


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
    """What a task hides is null."""

    speaker: Literal["learner"] = "learner"
    skills: tuple[Label, ...] | None
    missteps: tuple[Label, ...] | None
    tags: tuple[Tag, ...] | None
    behaviour: Behaviour | None
    typed: bool
    backchannel: bool


class ClientTurnView(_TurnView):
    """What a task hides is null."""

    speaker: Literal["client"] = "client"
    emotion: Emotion
    tone: Tone
    stage: Stage | None
    openness: float | None
    disclosed: tuple[str, ...] | None
    cut_off: bool
    timings: dict[str, int] | None


TurnView = LearnerTurnView | ClientTurnView


def view_turn(turn: Turn, hidden: Hidden = NOTHING_HIDDEN) -> TurnView:
    common = _TurnView.model_validate(turn, from_attributes=True).model_dump()
    if turn.speaker == "learner":
        tagging = turn.tagging or Tagging()
        return LearnerTurnView(
            **common,
            skills=None if hidden.tags else tagging.skills,
            missteps=None if hidden.tags else tagging.missteps,
            tags=None if hidden.tags else tagging.tags,
            behaviour=None if hidden.tags else tagging.behaviour,
            typed=turn.typed,
            backchannel=turn.backchannel,
        )
    expression = turn.expression or Expression()
    # Openness tracks the tags and is bounded by the stage, and a fact's id can name the condition.
    inward = not (hidden.tags or hidden.stage)
    return ClientTurnView(
        **common,
        emotion=expression.emotion,
        tone=expression.tone,
        stage=turn.state.stage if inward else None,
        openness=round(turn.state.openness, 3) if inward else None,
        disclosed=turn.disclosed if inward else None,
        cut_off=turn.cut_off,
        timings=turn.timings,
    )


class SessionSummary(View):
    id: str
    persona_id: str
    persona_name: str
    starting_stage: Stage | None
    created_at: datetime
    ended_at: datetime | None

    @classmethod
    def of(cls, session: Session, hidden: Hidden = NOTHING_HIDDEN) -> "SessionSummary":
        summary = SessionSummary.model_validate(session, from_attributes=True)
        return summary.model_copy(update={"starting_stage": None}) if hidden.stage else summary


class SessionView(SessionSummary):
    persona: PersonaView
    turns: list[TurnView]
    audio_ms: int
    is_room: bool
    task_id: str | None = None
    deadline: datetime | None = Field(None, description="When the server will end the session.")
    clock_stopped: bool = Field(False, description="The deadline moves on until the talk does.")
    can_pause: bool = True
