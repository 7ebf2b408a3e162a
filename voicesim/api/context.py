"""What routes depend on: the running services, and who is asking."""

from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, HTTPException
from starlette.requests import HTTPConnection

from voicesim.call.switchboard import Switchboard
from voicesim.errors import ForbiddenError
from voicesim.persona.schema import Persona
from voicesim.sessions.service import Sessions
from voicesim.settings import Settings
from voicesim.speech.engines import SpeechEngines
from voicesim.store.database import Database
from voicesim.store.tables.accounts import User
from voicesim.store.tables.courses import Course, Task
from voicesim.store.tables.sessions import Session
from voicesim.tasks import Tasks
from voicesim.teaching import access, accounts

COOKIE = "voicesim"


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    personas: dict[str, Persona]
    sessions: Sessions
    switchboard: Switchboard
    speech: SpeechEngines
    background: Tasks


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


App = Annotated[Services, Depends(_services)]


async def refuse_other_sites(connection: HTTPConnection) -> None:
    """SameSite is not enough: every port of localhost counts as the same site."""
    origin, site = connection.headers.get("origin"), connection.headers.get("sec-fetch-site")
    if site:
        foreign = site not in ("same-origin", "none")
    else:
        foreign = origin is not None and urlsplit(origin).netloc != connection.headers.get("host")
    if foreign:
        raise ForbiddenError("Requests from other websites are refused.")


async def _user_if_any(connection: HTTPConnection, app: App) -> User | None:
    scheme, _, secret = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return await app.database.run(accounts.user_with_token, secret.strip(), "api")
    cookie = connection.cookies.get(COOKIE, "")
    return await app.database.run(accounts.user_with_token, cookie, "browser")


MaybeSignedIn = Annotated[User | None, Depends(_user_if_any)]


async def _user(user: MaybeSignedIn) -> User:
    if user is None:
        message = "Sign in, or send a token from `voicesim token`."
        raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})
    return user


SignedIn = Annotated[User, Depends(_user)]


async def _teacher(user: SignedIn) -> User:
    if user.role not in ("teacher", "administrator"):
        raise ForbiddenError("Only a teacher can do that.")
    return user


async def _administrator(user: SignedIn) -> User:
    if user.role != "administrator":
        raise ForbiddenError("Only an administrator can do that.")
    return user


Teacher = Annotated[User, Depends(_teacher)]
Administrator = Annotated[User, Depends(_administrator)]


async def _taught_course(course_id: str, user: Teacher, app: App) -> Course:
    return await app.database.run(access.course_to_teach, user, course_id)


async def _taught_task(task_id: str, user: Teacher, app: App) -> Task:
    return await app.database.run(access.task_to_teach, user, task_id)


TaughtCourse = Annotated[Course, Depends(_taught_course)]
TaughtTask = Annotated[Task, Depends(_taught_task)]


async def _viewed(session_id: str, user: SignedIn, app: App) -> Session:
    return await app.database.run(access.session_to_view, user, session_id)


async def _held(session_id: str, user: SignedIn, app: App) -> Session:
    return await app.database.run(access.session_to_hold, user, session_id)


async def _spoken_in(session_id: str, user: SignedIn, app: App) -> Session:
    return await app.database.run(access.session_to_speak_in, user, session_id)


async def _debriefed(session_id: str, user: SignedIn, app: App) -> Session:
    return await app.database.run(access.session_to_debrief, user, session_id)


async def _reviewed(session_id: str, user: SignedIn, app: App) -> Session:
    return await app.database.run(access.session_to_review, user, session_id)


ViewedSession = Annotated[Session, Depends(_viewed)]
HeldSession = Annotated[Session, Depends(_held)]
DebriefedSession = Annotated[Session, Depends(_debriefed)]
ReviewedSession = Annotated[Session, Depends(_reviewed)]
SpokenSession = Annotated[Session, Depends(_spoken_in)]


async def _hidden(session: ViewedSession, user: SignedIn, app: App) -> access.Hidden:
    return await app.database.run(access.hidden_from, user, session)


HiddenFromViewer = Annotated[access.Hidden, Depends(_hidden)]
