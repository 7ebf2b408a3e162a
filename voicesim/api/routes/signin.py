"""Signing in and out, and one's own account."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import Field, StringConstraints

from voicesim.api.context import COOKIE, App, Services, SignedIn
from voicesim.api.views import View
from voicesim.documents import Document
from voicesim.store.tables.accounts import Role, TokenKind, User
from voicesim.teaching import accounts, passwords
from voicesim.teaching.people import Label, Name

router = APIRouter(tags=["accounts"])

Password = Annotated[str, StringConstraints(max_length=1000, strip_whitespace=False)]

# Each one's user agent also names those after it.
BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "Chrome": "Chrome", "Safari": "Safari"}
SYSTEMS = ("Android", "iPhone", "iPad", "Windows", "Mac", "Linux")


class SignInLink(Document):
    code: str = Field(max_length=200)


class Credentials(Document):
    login: Label
    password: Password


class Acceptance(SignInLink):
    password: Password


class PasswordChange(Document):
    current: Password = ""
    password: Password


class NewToken(Document):
    label: Name


class Me(View):
    id: str
    name: str
    login: str
    role: Role
    has_password: bool
    support: str


class Invitee(View):
    name: str
    login: str


class TokenView(View):
    id: str
    kind: TokenKind
    label: str
    created_at: datetime
    current: bool


class IssuedToken(View):
    secret: str


@router.post("/signin", status_code=204)
async def sign_in(link: SignInLink, request: Request, response: Response, app: App) -> None:
    secret = await app.database.run(accounts.redeem_link, link.code, _browser(request))
    if secret is None:
        raise HTTPException(401, "This link is used or too old. `voicesim link` prints a new one.")
    _set_cookie(request, response, secret)


@router.post("/login", status_code=204)
async def log_in(given: Credentials, request: Request, response: Response, app: App) -> None:
    try:
        user = await passwords.user_with_password(app.database, given.login, given.password)
    except passwords.TooManyTriesError as error:
        wait = {"Retry-After": str(passwords.LOCK_MINUTES * 60)}
        raise HTTPException(429, str(error), wait) from error
    if user is None:
        raise HTTPException(401, "That login and password do not match.")
    await _admit(user, request, response, app)


@router.post("/invitation")
async def read_invitation(link: SignInLink, app: App) -> Invitee:
    """A POST, so that the code stays out of addresses and logs."""
    user = await app.database.run(passwords.invited, link.code)
    return Invitee(name=user.name, login=user.login)


@router.post("/invitation/accept", status_code=204)
async def accept(given: Acceptance, request: Request, response: Response, app: App) -> None:
    user = await passwords.accept_invitation(app.database, given.code, given.password)
    await _admit(user, request, response, app)


@router.post("/signout", status_code=204)
async def sign_out(_: SignedIn, request: Request, response: Response, app: App) -> None:
    await app.database.run(accounts.revoke_token, request.cookies.get(COOKIE, ""))
    response.delete_cookie(COOKIE)


@router.get("/me")
async def me(user: SignedIn, app: App) -> Me:
    return Me(
        id=user.id,
        name=user.name,
        login=user.login,
        role=user.role,
        has_password=user.password_hash is not None,
        support=app.settings.support,
    )


@router.put("/me/password", status_code=204)
async def change_password(
    change: PasswordChange, user: SignedIn, request: Request, response: Response, app: App
) -> None:
    """Signs every other browser out."""
    await passwords.change_password(app.database, user, change.current, change.password)
    await _admit(user, request, response, app)


@router.get("/me/tokens")
async def list_tokens(user: SignedIn, request: Request, app: App) -> list[TokenView]:
    here = accounts.digest(request.cookies.get(COOKIE, ""))
    return [
        TokenView(
            id=token.id,
            kind=token.kind,
            label=token.label,
            created_at=token.created_at,
            current=token.digest == here,
        )
        for token in await app.database.run(accounts.tokens_of, user)
    ]


@router.post("/me/tokens")
async def create_token(new: NewToken, user: SignedIn, app: App) -> IssuedToken:
    return IssuedToken(secret=await app.database.run(accounts.issue_api_token, user, new.label))


@router.delete("/me/tokens/{token_id}", status_code=204)
async def revoke_token(token_id: str, user: SignedIn, app: App) -> None:
    await app.database.run(accounts.revoke_own, user, token_id)


async def _admit(user: User, request: Request, response: Response, app: Services) -> None:
    secret = await app.database.run(accounts.issue_token, user, "browser", _browser(request))
    _set_cookie(request, response, secret)


def _set_cookie(request: Request, response: Response, secret: str) -> None:
    response.set_cookie(
        COOKIE,
        secret,
        max_age=int(accounts.LIFETIMES["browser"].total_seconds()),
        httponly=True,
        samesite="strict",
        secure=request.url.scheme == "https",
    )


def _browser(request: Request) -> str:
    """Enough for someone to tell their sign-ins apart."""
    agent = request.headers.get("user-agent", "")
    browser = next((name for mark, name in BROWSERS.items() if mark in agent), "A browser")
    return next((f"{browser} on {system}" for system in SYSTEMS if system in agent), browser)
