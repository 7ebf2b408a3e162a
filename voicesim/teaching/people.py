"""Accounts, as administrators and teachers look after them."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, Field
from sqlalchemy import ColumnElement, select

from voicesim.documents import Document
from voicesim.errors import ConflictError, ForbiddenError, NotFoundError
from voicesim.store.database import Db
from voicesim.store.tables.accounts import Role, User
from voicesim.store.tables.courses import Member
from voicesim.store.tables.rooms import Seat
from voicesim.teaching import access, accounts

MAX_NAME_CHARS = 200


def one_line(text: str) -> str:
    """Without the control codes and invisible marks that come with pasted text."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    visible = (c for c in spaced if unicodedata.category(c) != "Cc" and c not in "\u200b\ufeff")
    return "".join(visible).strip()


def normal_login(login: str) -> str:
    return one_line(login).casefold()


def _not_blank(text: str) -> str:
    if not text:
        raise ValueError("this cannot be blank")
    return text


Label = Annotated[str, Field(max_length=MAX_NAME_CHARS), AfterValidator(one_line)]
Name = Annotated[Label, AfterValidator(_not_blank)]
Login = Annotated[Name, AfterValidator(normal_login)]


class NewPerson(Document):
    name: Name
    login: Login
    role: Role


class PersonChange(Document):
    name: Name
    role: Role
    active: bool


def matching(search: str) -> ColumnElement[bool]:
    search = one_line(search)
    return User.name.icontains(search, autoescape=True) | User.login.contains(
        search.casefold(), autoescape=True
    )


def find_people(db: Db, search: str, limit: int, offset: int) -> list[User]:
    guests = select(Seat.user_id).filter_by(guest=True)
    found = (
        select(User)
        .where(matching(search), ~User.id.in_(guests))
        .order_by(User.role == "learner", User.name)
    )
    return list(db.scalars(found.order_by(User.id).limit(limit).offset(offset)))


def add_person(db: Db, new: NewPerson) -> User:
    if db.scalar(select(User.id).filter_by(login=new.login)):
        raise ConflictError(f"login: someone already has '{new.login}'. Choose another.")
    user = User(**dict(new))
    db.add(user)
    db.flush()
    return user


def person(db: Db, user_id: str) -> User:
    user = db.get(User, user_id)
    if user is None:
        raise NotFoundError("There is no such person.")
    return user


def change_person(db: Db, by: User, user_id: str, change: PersonChange) -> User:
    user = person(db, user_id)
    if user.id == by.id and (change.role != user.role or not change.active):
        raise ConflictError("Ask another administrator to change your role or close your account.")
    if not change.active:
        accounts.revoke_all(db, user.id)
    elif change.role != user.role:
        # A teacher may hold a link made for a learner, which must not open anything more.
        accounts.revoke_all(db, user.id, "invitation")
    user.name, user.role, user.active = change.name, change.role, change.active
    return user


def invite(db: Db, by: User, user_id: str) -> str:
    """The code of a link that sets a password. It replaces any earlier link."""
    user = person(db, user_id)
    if by.role != "administrator":
        _check_teacher_may_invite(db, by, user)
    if not user.active:
        raise ConflictError("This account is closed. An administrator can reopen it.")
    accounts.revoke_all(db, user.id, "invitation")
    return accounts.issue_token(db, user, "invitation")


def _check_teacher_may_invite(db: Db, teacher: User, user: User) -> None:
    """A link opens the whole account, and any teacher can enrol any learner."""
    courses = db.scalars(select(Member.course_id).filter_by(user_id=user.id))
    taught = [access.teaches(db, teacher, course_id) for course_id in courses.all()]
    if not any(taught):
        raise NotFoundError("There is no such person.")
    if user.role != "learner" or (user.password_hash and not all(taught)):
        raise ForbiddenError(
            f"{user.name}'s account reaches beyond your courses. Ask an administrator for the link."
        )
