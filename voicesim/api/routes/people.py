"""Everyone's accounts."""

from typing import Self

from fastapi import APIRouter

from voicesim.api.context import Administrator, App, Teacher
from voicesim.api.lists import Limit, Offset, Search
from voicesim.api.views import View
from voicesim.store.tables.accounts import Role, User
from voicesim.teaching import accounts, people

router = APIRouter(prefix="/people", tags=["people"])


class Account(View):
    id: str
    name: str
    login: str
    role: Role
    active: bool
    joined: bool

    @classmethod
    def of(cls, user: User) -> Self:
        return cls(
            id=user.id,
            name=user.name,
            login=user.login,
            role=user.role,
            active=user.active,
            joined=user.password_hash is not None,
        )


class Invitation(View):
    """The link is /invitation#CODE."""

    code: str


@router.get("")
async def list_people(
    _: Administrator, app: App, search: Search = "", limit: Limit = 50, offset: Offset = 0
) -> list[Account]:
    return list(map(Account.of, await app.database.run(people.find_people, search, limit, offset)))


@router.post("")
async def add_person(new: people.NewPerson, _: Administrator, app: App) -> Account:
    return Account.of(await app.database.run(people.add_person, new))


@router.put("/{user_id}")
async def change_person(
    user_id: str, change: people.PersonChange, user: Administrator, app: App
) -> Account:
    return Account.of(await app.database.run(people.change_person, user, user_id, change))


@router.post("/{user_id}/invitation")
async def invite(user_id: str, user: Teacher, app: App) -> Invitation:
    """Sets a first password, or resets a forgotten one."""
    return Invitation(code=await app.database.run(people.invite, user, user_id))


@router.delete("/{user_id}/tokens", status_code=204)
async def sign_out_everywhere(user_id: str, _: Administrator, app: App) -> None:
    await app.database.run(lambda db: accounts.revoke_all(db, people.person(db, user_id).id))
