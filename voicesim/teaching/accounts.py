"""Who is asking. Only a digest of each secret is stored."""

import hashlib
import secrets
from datetime import timedelta

from sqlalchemy import delete, select

from voicesim.errors import ConflictError, NotFoundError
from voicesim.store.columns import now
from voicesim.store.database import Db
from voicesim.store.tables.accounts import Token, TokenKind, User

LIFETIMES: dict[TokenKind, timedelta] = {
    "link": timedelta(days=1),
    "invitation": timedelta(days=14),
    "browser": timedelta(days=30),
}
MAX_API_TOKENS = 50


def first_administrator(db: Db) -> User:
    administrators = select(User).filter_by(role="administrator", active=True)
    user = db.scalar(administrators.order_by(User.created_at))
    if user is None:
        user = User(login="admin", name="Administrator", role="administrator")
        db.add(user)
        db.flush()
    return user


def issue_token(db: Db, user: User, kind: TokenKind, label: str = "") -> str:
    secret = secrets.token_hex(24)
    expires_at = now() + LIFETIMES[kind] if kind in LIFETIMES else None
    db.add(
        Token(user_id=user.id, digest=digest(secret), kind=kind, label=label, expires_at=expires_at)
    )
    return secret


def issue_api_token(db: Db, user: User, label: str) -> str:
    if sum(token.kind == "api" for token in tokens_of(db, user)) >= MAX_API_TOKENS:
        raise ConflictError(f"You have {MAX_API_TOKENS} API tokens, the limit. Revoke one first.")
    return issue_token(db, user, "api", label)


def user_with_token(db: Db, secret: str, kind: TokenKind) -> User | None:
    token = db.scalar(select(Token).filter_by(digest=digest(secret), kind=kind))
    if token is None or (token.expires_at and token.expires_at < now()):
        return None
    user = db.get_one(User, token.user_id)
    return user if user.active else None


def tokens_of(db: Db, user: User) -> list[Token]:
    """The sign-ins and API tokens that still work, newest first."""
    working = select(Token).where(
        Token.user_id == user.id,
        Token.kind.in_(["api", "browser"]),
        Token.expires_at.is_(None) | (Token.expires_at > now()),
    )
    return list(db.scalars(working.order_by(Token.created_at.desc())))


def revoke_token(db: Db, secret: str) -> None:
    db.execute(delete(Token).filter_by(digest=digest(secret)))


def revoke_own(db: Db, user: User, token_id: str) -> None:
    token = db.get(Token, token_id)
    if token is None or token.user_id != user.id:
        raise NotFoundError("There is no such sign-in or token.")
    db.delete(token)


def revoke_all(db: Db, user_id: str, *kinds: TokenKind) -> None:
    """Of every kind, unless some are named."""
    tokens = delete(Token).filter_by(user_id=user_id)
    db.execute(tokens.where(Token.kind.in_(kinds)) if kinds else tokens)


def redeem_link(db: Db, code: str, label: str = "") -> str | None:
    """Trades a sign-in link, once, for a browser's token."""
    user = user_with_token(db, code, "link")
    if user is None:
        return None
    revoke_token(db, code)
    return issue_token(db, user, "browser", label)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
