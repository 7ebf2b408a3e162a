"""Settings, read from VOICESIM_* environment variables."""

from pathlib import Path

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from voicesim.errors import InvalidError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="VOICESIM_", env_ignore_empty=True)

    data: Path = Field(default_factory=lambda: user_data_path("voicesim", appauthor=False))
    models: Path = Field(default_factory=lambda: user_cache_path("voicesim", appauthor=False))
    pipeline: str = "laptop"
    support: str = Field(
        "If this session stirred something up, talk to your teacher or your student support "
        "service. If you are in danger, call your local emergency number.",
        description="Shown to a learner who stops a session.",
    )


def read_settings(pipeline: str | None = None) -> Settings:
    try:
        return Settings(pipeline=pipeline) if pipeline else Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        name = f"VOICESIM_{problem['loc'][0]}".upper()
        raise InvalidError(f"{name}: {problem['msg']}") from error
