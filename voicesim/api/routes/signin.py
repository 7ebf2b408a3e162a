"""Signing in and out."""

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import Field

from voicesim.api.context import COOKIE, App, SignedIn
from voicesim.api.views import View
from voicesim.documents import Document
from voicesim.store.tables.accounts import Role
from voicesim.teaching import accounts

router = APIRouter(tags=["accounts"])


class SignInLink(Document):
    code: str = Field(max_length=200)


class Me(View):
    id: str
    name: str
    role: Role
    support: str


@router.post("/signin", status_code=204)
async def sign_in(link: SignInLink, request: Request, response: Response, app: App) -> None:
    secret = await app.database.run(accounts.redeem_link, link.code)
    if secret is None:
        raise HTTPException(401, "This link is used or too old. `voicesim link` prints a new one.")
    response.set_cookie(
        COOKIE,
        secret,
        max_age=int(accounts.LIFETIMES["browser"].total_seconds()),
        httponly=True,
        samesite="strict",
        secure=request.url.scheme == "https",
    )


@router.post("/signout", status_code=204)
async def sign_out(_: SignedIn, request: Request, response: Response, app: App) -> None:
    await app.database.run(accounts.revoke_token, request.cookies.get(COOKIE, ""))
    response.delete_cookie(COOKIE)


@router.get("/me")
async def me(user: SignedIn, app: App) -> Me:
    return Me(id=user.id, name=user.name, role=user.role, support=app.settings.support)
