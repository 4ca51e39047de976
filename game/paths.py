"""Where the game's own files and the user's files are."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel and the executable carry their data inside the package; a checkout has it beside it.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
LEVELS = _DATA / "levels"
CREDITS = _DATA / "CREDITS.md"


def home() -> Path:
    """The per-user folder for settings, saves, decks and stages, by its real path. It may not exist yet."""
    return _real_home(os.environ.get("COUCH_MATCH_HOME"))


@cache  # the album asks in every frame
def _real_home(chosen: str | None) -> Path:
    folder = Path(chosen) if chosen else platformdirs.user_data_path("Couch Match", appauthor=False)
    if sys.platform == "win32":
        # The Microsoft Store's Python redirects the folder, and where to shows only once it exists.
        with suppress(OSError):  # whatever saves there reports it
            folder.mkdir(parents=True, exist_ok=True)
    return Path(os.path.realpath(folder))  # Path.resolve raises on a loop of links
