"""Writes tables, and knows whether they are up to date. run.py uses it, so it needs nothing but Python."""

import hashlib
import json
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = ("game/rules/judge/_tables", "game/match_game/words/_tables")
STAMP = ROOT / FOLDERS[0] / "made-from.txt"

_MADE_FROM = (
    "assets/decks/*.csv",
    "game/match_game/words/*.py",
    "game/rules/judge/lexicon.py",
    "game/rules/judge/sounds.py",
    "game/rules/tables.py",
    "game/rules/rude_words.py",
    "tools/tables/*.py",
)


def write_table(path: Path, table: object) -> None:
    """A game that is running meanwhile reads the old table or the new, never half of one."""
    path.parent.mkdir(exist_ok=True)
    draft = path.with_suffix(".part")
    draft.write_text(json.dumps(table, separators=(",", ":")), "ascii")
    draft.replace(path)


def _digest() -> str:
    packages = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]["requires"]
    sources = sorted(path.as_posix() for pattern in _MADE_FROM for path in ROOT.glob(pattern))
    return hashlib.sha256(
        b"\0".join([str(packages).encode(), *(Path(each).read_bytes() for each in sources)])
    ).hexdigest()


def stamp() -> str:
    """What the tables would be made from now, and which of them there are."""
    names = sorted(path.name for folder in FOLDERS for path in (ROOT / folder).glob("*.json"))
    return " ".join([_digest(), *names])


def up_to_date() -> bool:
    return STAMP.exists() and STAMP.read_text("ascii") == stamp()
