"""Who may see and do what."""

from voicesim.errors import NotFoundError
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.sessions import Session


def session_to_view(db: Db, user: User, session_id: str) -> Session:
    session = db.get(Session, session_id)
    if session is None or (session.user_id != user.id and user.role != "administrator"):
        raise NotFoundError("There is no such session.")
    return session


def session_to_hold(db: Db, user: User, session_id: str) -> Session:
    """Only its own learner speaks in a session."""
    session = session_to_view(db, user, session_id)
    if session.user_id != user.id:
        raise NotFoundError("There is no such session.")
    return session
