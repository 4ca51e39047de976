"""Where the game's own files and the user's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel and the executable carry their data inside the package; a checkout has it beside it.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
LEVELS = _DATA / "levels"
CREDITS = _DATA / "CREDITS.md"


def home() -> Path:
    """The per-user folder for settings, saves, decks and stages. It may not exist yet."""
    chosen = os.environ.get("COUCH_MATCH_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Couch Match", appauthor=False)
