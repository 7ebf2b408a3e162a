"""Where the presets, personas, rubrics and our own weights are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel carries the folders inside the package; a checkout has them beside it.
SHIPPED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
