"""The sessions that a teacher is offered to try a rubric on."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import select

from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.courses import Attempt, Member, Task
from voicesim.store.tables.sessions import Session

OFFERED = 50


def past_sessions(db: Db, teacher: User) -> Sequence[Any]:
    """The latest to have ended, of their own and their courses'."""
    sessions = (
        select(
            Session.id, Session.persona_name, Session.created_at, User.name.label("learner_name")
        )
        .join_from(Session, User, Session.user_id == User.id)
        .where(Session.ended_at.is_not(None))
    )
    if teacher.role != "administrator":
        taught = select(Member.course_id).filter_by(user_id=teacher.id, role="teacher")
        attempts = select(Attempt.session_id).join(Task).where(Task.course_id.in_(taught))
        sessions = sessions.where((Session.user_id == teacher.id) | Session.id.in_(attempts))
    return db.execute(sessions.order_by(Session.created_at.desc()).limit(OFFERED)).all()
