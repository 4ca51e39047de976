"""Takes in a deck that was dropped on the window."""

from pathlib import Path

from game.content.decks.deck import Deck, DeckError
from game.content.decks.placing import place
from game.content.decks.reader import read_deck


def add_deck(path: Path, folder: Path) -> Deck:
    """The deck, now in the folder. Raises DeckError, and then nothing has been copied."""
    read_deck(path)
    try:
        return read_deck(place(path.read_bytes(), folder / path.name))
    except OSError as error:
        raise DeckError(path, None, f"it cannot be copied to the decks folder ({error.strerror})") from error
