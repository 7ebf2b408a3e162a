"""Who is asking. Only a digest of each secret is stored."""

import hashlib
import secrets
from datetime import timedelta

from sqlalchemy import delete, select

from voicesim.store.columns import now
from voicesim.store.database import Db
from voicesim.store.tables.accounts import Token, TokenKind, User

LIFETIMES: dict[TokenKind, timedelta] = {"link": timedelta(days=1), "browser": timedelta(days=30)}


def first_administrator(db: Db) -> User:
    user = db.scalar(select(User).filter_by(role="administrator").order_by(User.created_at))
    if user is None:
        user = User(login="admin", name="Administrator", role="administrator")
        db.add(user)
        db.flush()
    return user


def issue_token(db: Db, user: User, kind: TokenKind) -> str:
    secret = secrets.token_hex(24)
    expires_at = now() + LIFETIMES[kind] if kind in LIFETIMES else None
    db.add(Token(user_id=user.id, digest=_digest(secret), kind=kind, expires_at=expires_at))
    return secret


def user_with_token(db: Db, secret: str, kind: TokenKind) -> User | None:
    token = db.scalar(select(Token).filter_by(digest=_digest(secret), kind=kind))
    if token is None or (token.expires_at and token.expires_at < now()):
        return None
    return db.get(User, token.user_id)


def revoke_token(db: Db, secret: str) -> None:
    db.execute(delete(Token).filter_by(digest=_digest(secret)))


def redeem_link(db: Db, code: str) -> str | None:
    """Trades a sign-in link, once, for a browser's token."""
    user = user_with_token(db, code, "link")
    if user is None:
        return None
    revoke_token(db, code)
    return issue_token(db, user, "browser")


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
