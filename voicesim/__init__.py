"""Simulated clients for counselling practice."""

import importlib
import os
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from voicesim.client import Client, Reply

__all__ = ["Client", "Reply"]

# Both libraries report usage by default, and read these when first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"


def __getattr__(name: str) -> Any:
    """The engines are slow to import, and most commands need none of them."""
    if name in __all__:
        return getattr(importlib.import_module("voicesim.client"), name)
    raise AttributeError(f"module 'voicesim' has no attribute '{name}'")
