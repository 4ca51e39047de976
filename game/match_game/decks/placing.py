"""Puts a new file in the decks folder: whole or not at all, and never over another."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from game.match_game.decks.deck import SUFFIXES
from game.storage.disk import replace_whole


def _names_for(wanted: Path) -> Iterator[Path]:
    """Pets.csv, Pets 2.csv, Pets 3.csv and so on."""
    yield wanted
    for number in count(2):
        yield wanted.with_stem(f"{wanted.stem} {number}")


def free_name(wanted: Path, but: Path | None = None) -> Path:
    """One that no deck has, `but` this one. Pets.csv and pets.xlsx would be two editions of one name."""
    present = (path for path in wanted.parent.glob("*") if path != but)
    taken = {path.stem.casefold() for path in present if path.suffix.lower() in SUFFIXES}
    names = (path for path in _names_for(wanted) if path.stem.casefold() not in taken)
    # The disk has the last word, since some disks take two spellings of an accent for one name.
    return next(path for path in names if not path.exists() or (but and path.samefile(but)))


def _holds(path: Path, content: bytes) -> bool:
    try:
        return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
    except OSError:
        return False


def holder_of(content: bytes, wanted: Path) -> Path | None:
    """The wanted file, or else one beside it with its ending, if it holds just this. Raises OSError."""
    for path in sorted(wanted.parent.iterdir(), key=lambda path: (path != wanted, path)):
        alike = path.suffix.lower() == wanted.suffix.lower() and not path.name.startswith((".", "~"))
        if alike and _holds(path, content):
            return path
    return None


def place(content: bytes, wanted: Path) -> Path:
    """The file that now holds this content: one that already did, or a new one. Raises OSError."""
    folder = wanted.parent
    folder.mkdir(parents=True, exist_ok=True)
    if holder := holder_of(content, wanted):
        return holder
    replace_whole(path := free_name(wanted), content)
    return path


def keep_backup(deck: Path) -> None:
    """Copies it to Pets.csv.bak, or to Pets 2.csv.bak if that holds another version. Raises OSError."""
    content = deck.read_bytes()
    names = (path.with_name(f"{path.name}.bak") for path in _names_for(deck))
    backup = next(path for path in names if not os.path.lexists(path) or _holds(path, content))
    if not backup.exists():
        replace_whole(backup, content)
