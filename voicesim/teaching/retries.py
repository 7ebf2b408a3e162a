"""Another try from any turn: a new session that starts from a copy of the turns so far."""

from sqlalchemy import inspect

from voicesim.errors import ConflictError, ForbiddenError
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.sessions import Session, Turn
from voicesim.teaching import access
from voicesim.teaching.marks import read_ended, set_exercise
from voicesim.teaching.remarks import owes_formulation


def start_retry(db: Db, user: User, original: Session, index: int, tagger_version: str) -> Session:
    """At a learner's turn it is said again; at a client's, it is answered again."""
    if not access.may_retry(db, user, original):
        raise ForbiddenError("Only its own learner can retry a session, and never an assessment.")
    if owes_formulation(db, original.id, user.id):
        raise ConflictError("Submit your formulation first.")
    record = read_ended(db, original.id)
    record.turn(index)
    heard = [turn.index for turn in record.turns[: index + 1] if turn.speaker == "client"]
    kept = record.turns[: heard[-1] + 1] if heard else []
    retry = Session(
        user_id=user.id,
        case_digest=original.case_digest,
        persona_id=original.persona_id,
        persona_name=original.persona_name,
        starting_stage=original.starting_stage,
        tagger_version=tagger_version,
    )
    db.add(retry)
    db.flush()
    # The copies are in no recording, and are nobody's work in the new session.
    anew = {"session_id": retry.id, "start_ms": 0, "end_ms": 0, "learner_id": None, "timings": None}
    columns = inspect(Turn).column_attrs.keys()
    db.add_all(Turn(**{name: getattr(turn, name) for name in columns} | anew) for turn in kept)
    before = record.exercise
    exercise = set_exercise(db, retry.id, rubric=before.rubric, timing_exempt=before.timing_exempt)
    exercise.retry_of, exercise.first_turn = original.id, len(kept)
    return retry
