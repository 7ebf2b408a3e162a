"""Reading and writing sessions."""

import hashlib
from contextlib import suppress
from typing import Any

from sqlalchemy import select, update
from sqlalchemy.exc import IntegrityError

from voicesim.persona.schema import Persona
from voicesim.store.columns import now
from voicesim.store.database import Db
from voicesim.store.tables.sessions import CaseSnapshot, Session, Turn


def snapshot_case(db: Db, persona: Persona) -> str:
    digest = hashlib.sha256(persona.model_dump_json().encode()).hexdigest()
    if not db.scalar(select(CaseSnapshot.digest).filter_by(digest=digest)):
        with suppress(IntegrityError), db.begin_nested():
            db.add(CaseSnapshot(digest=digest, persona=persona))
    return digest


def case_of(db: Db, session: Session) -> Persona:
    return db.get_one(CaseSnapshot, session.case_digest).persona


def turns_of(db: Db, session_id: str) -> list[Turn]:
    return list(db.scalars(select(Turn).filter_by(session_id=session_id).order_by(Turn.index)))


def sessions_of(db: Db, user_id: str, limit: int, offset: int) -> list[Session]:
    newest = select(Session).filter_by(user_id=user_id).order_by(Session.created_at.desc())
    return list(db.scalars(newest.limit(limit).offset(offset)))


def add_turn(db: Db, turn: Turn) -> None:
    db.add(turn)


def amend_turn(db: Db, session_id: str, index: int, /, **fields: Any) -> None:
    db.execute(update(Turn).filter_by(session_id=session_id, index=index).values(fields))


def end_session(db: Db, session_id: str) -> None:
    db.execute(update(Session).filter_by(id=session_id, ended_at=None).values(ended_at=now()))
