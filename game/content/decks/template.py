"""A deck for a family to fill in."""

from pathlib import Path

from game.content.decks.deck import FORMAT_LINE, DeckError
from game.content.decks.placing import place

_NAME = "Our questions"


def is_template(path: Path) -> bool:
    return path.stem.startswith(_NAME)


def write_template(folder: Path) -> Path:
    """A new template in the folder, or the one that is there untouched. Raises DeckError."""
    path = folder / f"{_NAME}.csv"
    try:
        return place(f"{FORMAT_LINE}\r\n".encode("utf-8-sig"), path)
    except OSError as error:
        raise DeckError(path, None, f"it cannot be made ({error.strerror})") from error
