"""Comments, adjusted scores, and what a learner writes about a session."""

from sqlalchemy import select

from voicesim.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from voicesim.store.columns import now
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.marks import Exercise
from voicesim.store.tables.reviews import Adjustment, Comment, Writing, WritingKind
from voicesim.teaching.marks import current_scorecard, read_ended, update_marks


def add_comment(db: Db, teacher: User, session_id: str, index: int, text: str) -> None:
    read_ended(db, session_id).turn(index)
    db.add(Comment(session_id=session_id, author_id=teacher.id, turn_index=index, text=text))


def remove_comment(db: Db, teacher: User, session_id: str, comment_id: str) -> None:
    own = select(Comment).filter_by(id=comment_id, session_id=session_id, author_id=teacher.id)
    if (comment := db.scalar(own)) is None:
        raise NotFoundError("You have no such comment.")
    db.delete(comment)


def adjust_score(
    db: Db,
    teacher: User,
    session_id: str,
    *,
    learner_id: str | None,
    dimension: str | None,
    points: float | None,
    reason: str,
) -> None:
    """Without a dimension, the total. Without points, back to the automatic score."""
    record = read_ended(db, session_id)
    learner_id = learner_id or record.learner_ids[0]
    if learner_id not in record.learner_ids:
        raise InvalidError("learner: that person did not speak in this session.")
    card = current_scorecard(db, record, learner_id, record.transcript(db, learner_id))
    possible: dict[str | None, float] = {None: 100.0}
    possible.update((d.title, d.possible) for d in card.dimensions if not card.unscored)
    if dimension not in possible:
        raise InvalidError(f"dimension: this session has no score for '{dimension}'.")
    if points is not None and points > round(possible[dimension], 1):
        raise InvalidError(f"points: give at most {round(possible[dimension], 1):g}.")
    db.add(
        Adjustment(
            session_id=session_id,
            author_id=teacher.id,
            learner_id=learner_id,
            dimension=dimension,
            share=None if points is None else min(1.0, points / possible[dimension]),
            reason=reason,
        )
    )
    update_marks(db, session_id)


def writing_of(db: Db, session_id: str, learner_id: str, kind: WritingKind) -> str | None:
    writing = db.get(Writing, (session_id, learner_id, kind))
    return writing.text if writing else None


def owes_formulation(db: Db, session_id: str, learner_id: str) -> bool:
    mode = db.scalar(select(Exercise.mode).filter_by(session_id=session_id))
    return mode == "diagnostic" and writing_of(db, session_id, learner_id, "formulation") is None


def write(db: Db, learner: User, session_id: str, kind: WritingKind, text: str) -> None:
    record = read_ended(db, session_id)
    if learner.id not in (*record.learner_ids, record.session.user_id):
        raise ForbiddenError(f"Only a learner in this session can write a {kind}.")
    if kind == "formulation" and not owes_formulation(db, session_id, learner.id):
        raise ConflictError("A formulation is submitted once, and only in diagnostic practice.")
    db.merge(
        Writing(
            session_id=session_id, learner_id=learner.id, kind=kind, text=text, written_at=now()
        )
    )
