"""Passwords: choosing one by invitation, changing it, and signing in with limited tries."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from pwdlib import PasswordHash
from sqlalchemy import delete, func, select

from voicesim.errors import ForbiddenError, InvalidError, NotFoundError
from voicesim.store.columns import now
from voicesim.store.database import Database, Db
from voicesim.store.tables.accounts import PasswordTry, User
from voicesim.teaching import accounts
from voicesim.teaching.people import normal_login

MIN_CHARS = 10
MAX_TRIES = 5
LOCK_MINUTES = 15

_argon2 = PasswordHash.recommended()
# A hash takes 64 MiB and a core, so a class that signs in at once queues, and calls go on.
_hashing = ThreadPoolExecutor(1, "passwords")


class TooManyTriesError(ForbiddenError):
    pass


async def user_with_password(database: Database, login: str, password: str) -> User | None:
    """An unknown login takes as long, and is locked as soon, so neither tells who exists."""
    user = await database.run(_count_try, normal_login(login))
    if user is None or user.password_hash is None:
        await _hash(password)
        return None
    checking = _hashing.submit(_argon2.verify, _as_typed(password), user.password_hash)
    if not await asyncio.wrap_future(checking):
        return None
    await database.run(_forget_tries, user.login)
    return user


def invited(db: Db, code: str) -> User:
    user = accounts.user_with_token(db, code, "invitation")
    if user is None:
        raise NotFoundError("This link is used or too old. Ask your teacher for a new one.")
    return user


async def accept_invitation(database: Database, code: str, password: str) -> User:
    """Also a reset, so whoever was signed in before is signed out."""
    password_hash = await _hash_new(await database.run(invited, code), password)

    def accept(db: Db) -> User:
        user = invited(db, code)
        user.password_hash = password_hash
        accounts.revoke_all(db, user.id)
        _forget_tries(db, user.login)
        return user

    return await database.run(accept)


async def change_password(database: Database, user: User, current: str, password: str) -> None:
    if user.password_hash and not await user_with_password(database, user.login, current):
        raise InvalidError("current: that is not your present password.")
    password_hash = await _hash_new(user, password)

    def change(db: Db) -> None:
        db.get_one(User, user.id).password_hash = password_hash
        accounts.revoke_all(db, user.id, "browser", "invitation")

    await database.run(change)


async def _hash_new(user: User, password: str) -> str:
    if len(password) < MIN_CHARS:
        raise InvalidError(f"password: use at least {MIN_CHARS} characters.")
    if normal_login(password) in (user.login, user.name.casefold()) or len(set(password)) < 4:
        raise InvalidError("password: that is too easy to guess. Try a few unrelated words.")
    return await _hash(password)


async def _hash(password: str) -> str:
    return await asyncio.wrap_future(_hashing.submit(_argon2.hash, _as_typed(password)))


def _as_typed(password: str) -> str:
    """Keyboards encode the same accented letter in different ways."""
    return unicodedata.normalize("NFKC", password)


def _count_try(db: Db, login: str) -> User | None:
    """Counted before it is checked, so that tries made at once cannot pass the limit."""
    key = accounts.digest(login)
    db.execute(delete(PasswordTry).where(PasswordTry.at < now() - timedelta(minutes=LOCK_MINUTES)))
    if db.scalars(select(func.count()).where(PasswordTry.login_digest == key)).one() >= MAX_TRIES:
        raise TooManyTriesError(
            f"Too many wrong passwords. Wait {LOCK_MINUTES} minutes, or ask for a reset link."
        )
    db.add(PasswordTry(login_digest=key))
    return db.scalar(select(User).filter_by(login=login, active=True))


def _forget_tries(db: Db, login: str) -> None:
    db.execute(delete(PasswordTry).filter_by(login_digest=accounts.digest(login)))
