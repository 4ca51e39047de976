"""A parent's word on which column is what, kept in a hidden file beside the deck."""

from pathlib import Path

from game.match_game.decks.deck import Columns, Role
from game.storage.disk import replace_whole


def _beside(deck: Path) -> Path:
    return deck.parent / f".{deck.name}.columns"


def remember_columns(deck: Path, columns: Columns | None) -> None:
    """For a deck in the family's folder. None forgets the choice. Slow, and raises OSError."""
    if columns:
        replace_whole(_beside(deck), " ".join(columns).encode())
    else:
        _beside(deck).unlink(missing_ok=True)


def remembered_columns(deck: Path) -> Columns | None:
    try:
        columns = tuple(map(Role, _beside(deck).read_text("utf-8").split()))
    except (OSError, ValueError):
        return None
    return columns if Role.QUESTION in columns else None
