"""What an author does with a draft: sketch it, hear it, talk to it, and try a rubric."""

import asyncio
import time
from datetime import datetime
from typing import Annotated, Literal
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import Field

from voicesim.api.context import App, DebriefedSession, Services, Teacher
from voicesim.api.library_views import LibraryEntry
from voicesim.api.routes.library import open_draft
from voicesim.api.trial_views import TrialExchange
from voicesim.api.views import View
from voicesim.dialogue.principles import Feedback
from voicesim.dialogue.wording import clauses_of
from voicesim.documents import Document
from voicesim.errors import InvalidError
from voicesim.persona.importing.transcript import add_excerpts
from voicesim.persona.schema import Excerpt, Line, Persona, Principle, Stage
from voicesim.scoring.rubric import Rubric
from voicesim.scoring.scorecard import Scorecard
from voicesim.sessions.conversation import MAX_TURN_CHARS
from voicesim.sessions.service import Sessions
from voicesim.sessions.trials import Trial, Trials, propose_principle
from voicesim.speech.expression import Emotion, Expression, Tone
from voicesim.speech.voice_settings import VoiceSettings
from voicesim.store.tables.library import Kind
from voicesim.teaching import drafts
from voicesim.teaching.draft_review import document_fields
from voicesim.teaching.marks import score_session
from voicesim.teaching.past_sessions import past_sessions
from voicesim.teaching.sketch import MAX_DESCRIPTION_CHARS, sketch_case

router = APIRouter(prefix="/studio", tags=["studio"])

SWEEP_S = 60
MAX_EXCERPTS = 200

_trials: WeakKeyDictionary[Sessions, Trials] = WeakKeyDictionary()


class CaseDescription(Document):
    text: str = Field(min_length=10, max_length=MAX_DESCRIPTION_CHARS)


class SketchedCase(View):
    entry: LibraryEntry
    finished: bool


class VoiceSample(Document):
    text: Line
    voice: VoiceSettings = VoiceSettings()
    emotion: Emotion = "neutral"
    tone: Tone = "plain"


class NewTrial(Document):
    stage: Stage | None = None


class TrialTurn(Document):
    text: str = Field(min_length=1, max_length=MAX_TURN_CHARS)
    instead: bool = Field(False, description="Takes the place of the last turn.")


class ReplyFeedback(Document):
    kind: Literal["kudos", "critique", "rewrite"]
    counsellor: str = Field(min_length=1, max_length=MAX_TURN_CHARS)
    reply: str = Field(min_length=1, max_length=MAX_TURN_CHARS)
    text: Line = Field(description="What was good or bad, or the reply as it should be.")


class ProposedPrinciple(View):
    principle: Principle
    by_model: bool


class PastSession(View):
    id: str
    learner_name: str
    persona_name: str
    created_at: datetime


async def trials_of(app: App) -> Trials:
    return _trials.setdefault(app.sessions, Trials(app.sessions.engines))


async def keep_running(app: Services) -> None:
    trials = await trials_of(app)
    try:
        while True:
            await asyncio.sleep(SWEEP_S)
            await trials.end_idle(time.monotonic())
    finally:
        await trials.close()


async def _complete(kind: Kind, item_id: str, user: Teacher, app: App) -> dict[str, object]:
    item = await open_draft(kind, item_id, user, app)
    if item.errors:
        raise InvalidError(f"This {kind} is not complete yet. Fix what its checks list first.")
    return document_fields(kind, item_id, item.draft)


async def _case(item_id: str, user: Teacher, app: App) -> Persona:
    return Persona.model_validate(await _complete("case", item_id, user, app))


async def _rubric(item_id: str, user: Teacher, app: App) -> Rubric:
    return Rubric.model_validate(await _complete("rubric", item_id, user, app))


OpenTrials = Annotated[Trials, Depends(trials_of)]
DraftCase = Annotated[Persona, Depends(_case)]
DraftRubric = Annotated[Rubric, Depends(_rubric)]


def _view(trial: Trial) -> list[TrialExchange]:
    return [TrialExchange.of(step) for step in trial.steps]


@router.post("/sketch")
async def sketch(description: CaseDescription, user: Teacher, app: App) -> SketchedCase:
    """A first draft from a few sentences. It is saved even if the language model fails."""
    engines = app.sessions.engines
    made = await sketch_case(engines.llm, engines.cores, description.text)
    [item] = await app.database.run(drafts.create_items, user, "case", [made.draft])
    return SketchedCase(entry=LibraryEntry.of(item), finished=made.finished)


@router.post("/voice", response_class=Response)
async def play_voice(sample: VoiceSample, _: Teacher, app: App) -> Response:
    expression = Expression(sample.emotion, sample.tone)
    clauses = [clause.text for clause in clauses_of(sample.text, expression)]
    if not clauses:
        raise InvalidError("text: give some words to say.")
    wav = await app.speech.say_line(clauses, sample.voice, expression)
    return Response(wav, media_type="audio/wav")


@router.post("/cases/{item_id}/excerpts")
async def read_transcript(
    name: Annotated[str, Query(max_length=255)], file: Request, case: DraftCase
) -> list[Excerpt]:
    """The exchanges in the body's transcript that give no secret away. Nothing is stored."""
    found = await asyncio.to_thread(add_excerpts, case, await file.body(), name)
    return list(found.speech.excerpts[:MAX_EXCERPTS])


@router.post("/trials/{item_id}")
async def start_trial(
    new: NewTrial, case: DraftCase, user: Teacher, trials: OpenTrials
) -> list[TrialExchange]:
    return _view(await trials.start((user.id, case.id), case, new.stage))


@router.post("/trials/{item_id}/turns")
async def take_trial_turn(
    turn: TrialTurn, case: DraftCase, user: Teacher, trials: OpenTrials
) -> list[TrialExchange]:
    """The client answers as the draft now stands."""
    trial = trials.get((user.id, case.id))
    await trial.say(case, turn.text, instead=turn.instead)
    return _view(trial)


@router.delete("/trials/{item_id}", status_code=204)
async def end_trial(item_id: str, user: Teacher, trials: OpenTrials) -> None:
    await trials.end((user.id, item_id))


@router.post("/principles")
async def word_principle(feedback: ReplyFeedback, _: Teacher, app: App) -> ProposedPrinciple:
    """Only a proposal: the author edits it, and saves it in the draft."""
    engines, given = app.sessions.engines, Feedback(**dict(feedback))
    principle, by_model = await propose_principle(engines, given)
    return ProposedPrinciple(principle=principle, by_model=by_model)


@router.get("/past-sessions")
async def list_past_sessions(user: Teacher, app: App) -> list[PastSession]:
    rows = await app.database.run(past_sessions, user)
    return [PastSession.model_validate(row, from_attributes=True) for row in rows]


@router.get("/rubrics/{item_id}/sessions/{session_id}")
async def try_rubric(rubric: DraftRubric, session: DebriefedSession, app: App) -> Scorecard:
    """Scores the session on the draft, and stores nothing."""
    return await app.database.run(score_session, session.id, rubric)
