"""A deck for a family to fill in. It is a workbook, since no one CSV opens in columns in every country."""

from pathlib import Path

from game.match_game.decks.deck import DeckError, NoQuestions
from game.match_game.decks.placing import place
from game.match_game.decks.reader import read_deck
from game.paths import ASSETS

_NAME = "Our questions"
TEMPLATE = ASSETS / "deck-template.xlsx"  # written by tools/make_deck_template.py


def is_template(path: Path) -> bool:
    return path.stem.startswith(_NAME)


def write_template(folder: Path) -> Path:
    """A new template in the folder, or one there that has no questions yet. Raises DeckError."""
    wanted = folder / f"{_NAME}.xlsx"
    try:
        waiting = next(filter(_is_empty, sorted(folder.glob(f"{_NAME}*.xlsx"))), None)
        return waiting or place(TEMPLATE.read_bytes(), wanted)
    except OSError as error:
        raise DeckError(wanted, None, f"it cannot be made ({error.strerror})") from error


def _is_empty(path: Path) -> bool:
    try:
        read_deck(path)
    except DeckError as error:
        return isinstance(error, NoQuestions)
    return False
