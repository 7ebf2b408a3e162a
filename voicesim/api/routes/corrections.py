"""Correcting, disputing and commenting on a session's turns, and adjusting its scores."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from voicesim.api.context import App, DebriefedSession, ReviewedSession, SignedIn, Teacher
from voicesim.documents import Document
from voicesim.sessions.conversation import MAX_TURN_CHARS, check_typed
from voicesim.skills.taxonomy import Label
from voicesim.teaching import corrections, remarks

router = APIRouter(tags=["corrections"])

SESSION = "/sessions/{session_id}"
Remark = Annotated[str, Field(min_length=1, max_length=2000)]
Index = Annotated[int, Field(ge=0)]


class CorrectedWords(Document):
    text: str = Field(min_length=1, max_length=MAX_TURN_CHARS)


class CorrectedTags(Document):
    add: dict[Label, Index] = Field({}, description="The sentence, from 0, that earns each label.")
    remove: tuple[Label, ...] = Field((), max_length=100)


class NewTurnComment(Document):
    turn: Index
    text: Remark


class NewDispute(Document):
    turn: Index
    label: Label = Field(description="A tag that is wrong, or missing.")
    reason: Remark


class DisputeAnswer(Document):
    answer: Remark


class NewAdjustment(Document):
    learner: str | None = Field(None, max_length=64)
    dimension: str | None = Field(None, max_length=500, description="Without one, the total.")
    points: float | None = Field(ge=0, le=100, description="Null goes back to the automatic score.")
    reason: Remark


@router.put(SESSION + "/turns/{turn}/text", status_code=204)
async def correct_words(
    turn: int, new: CorrectedWords, session: ReviewedSession, user: SignedIn, app: App
) -> None:
    """The new words are tagged afresh."""
    text = check_typed(new.text)
    exchange = await app.database.run(corrections.exchange_with, session.id, turn, text)
    [tagging] = await app.sessions.engines.tagger.tag([exchange])
    await app.database.run(corrections.correct_words, user, session.id, turn, text, tagging)


@router.patch(SESSION + "/turns/{turn}/tags", status_code=204)
async def correct_tags(
    turn: int, new: CorrectedTags, session: ReviewedSession, user: SignedIn, app: App
) -> None:
    remove = set(new.remove)
    await app.database.run(corrections.correct_tags, user, session.id, turn, new.add, remove)


@router.post(SESSION + "/comments", status_code=204)
async def comment_on_turn(
    new: NewTurnComment, session: ReviewedSession, user: SignedIn, app: App
) -> None:
    await app.database.run(remarks.add_comment, user, session.id, new.turn, new.text)


@router.delete(SESSION + "/comments/{comment_id}", status_code=204)
async def remove_comment(
    comment_id: str, session: ReviewedSession, user: SignedIn, app: App
) -> None:
    await app.database.run(remarks.remove_comment, user, session.id, comment_id)


@router.post(SESSION + "/adjustments", status_code=204)
async def adjust_score(
    new: NewAdjustment, session: ReviewedSession, user: SignedIn, app: App
) -> None:
    await app.database.run(
        remarks.adjust_score,
        user,
        session.id,
        learner_id=new.learner,
        dimension=new.dimension,
        points=new.points,
        reason=new.reason,
    )


@router.post(SESSION + "/disputes", status_code=204)
async def dispute_tag(new: NewDispute, session: DebriefedSession, user: SignedIn, app: App) -> None:
    await app.database.run(
        corrections.dispute_tag, user, session.id, new.turn, new.label, new.reason
    )


@router.put(SESSION + "/disputes/{dispute_id}", status_code=204)
async def answer_dispute(
    dispute_id: str, new: DisputeAnswer, session: ReviewedSession, app: App
) -> None:
    await app.database.run(corrections.answer_dispute, session.id, dispute_id, new.answer)


@router.get("/corrections", response_class=Response)
async def export_corrections(user: Teacher, app: App) -> Response:
    """JSON Lines in the format of the tagger's corpus, from every session this user reviews."""
    examples = await app.database.run(lambda db: list(corrections.training_examples(db, user)))
    lines = "".join(f"{example.model_dump_json()}\n" for example in examples)
    return Response(lines, media_type="application/jsonl")
