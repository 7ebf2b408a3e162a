"""Every failure becomes `{"detail": "what to do"}`."""

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.requests import HTTPConnection

from voicesim import errors

STATUSES: dict[type[Exception], int] = {
    errors.InvalidError: 422,
    errors.NotFoundError: 404,
    errors.ForbiddenError: 403,
    errors.ConflictError: 409,
    errors.EngineError: 503,
}


def explain_failures(app: FastAPI) -> None:
    @app.exception_handler(errors.VoicesimError)
    async def ours(_: HTTPConnection, error: errors.VoicesimError) -> JSONResponse:
        status = next(STATUSES[kind] for kind in type(error).__mro__ if kind in STATUSES)
        return _failure(str(error), status)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: HTTPConnection, error: RequestValidationError) -> JSONResponse:
        problems = (
            f"{'.'.join(map(str, found['loc'][1:] or found['loc']))}: {found['msg']}."
            if found["type"] != "json_invalid"
            else "body: not valid JSON."
            for found in error.errors()[:20]
        )
        return _failure(" ".join(problems), 422)


def _failure(message: str, status: int) -> JSONResponse:
    return JSONResponse({"detail": message.encode(errors="replace").decode()}, status)
