"""Takes in a deck that was dropped on the window."""

from dataclasses import replace
from pathlib import Path

from game.match_game.decks.chosen_columns import remember_columns
from game.match_game.decks.deck import Columns, Deck, DeckError
from game.match_game.decks.placing import place
from game.match_game.decks.reader import deck_in, fetch, name_of


def add_deck(path: Path, folder: Path, columns: Columns | None = None) -> Deck:
    """The deck, now in the folder. Raises DeckError, and then nothing has been copied."""
    # Fetched once, so that what is copied is what was found sound.
    content = fetch(path)
    deck = deck_in(content, path, columns=columns)
    # The folder would pass over a name that begins like a hidden file's.
    name = (path.stem.lstrip(".~$") or "Deck") + path.suffix
    try:
        copy = place(content, folder / name)
        remember_columns(copy, columns)
    except OSError as error:
        raise DeckError(path, None, f"it cannot be copied to the decks folder ({error.strerror})") from error
    return replace(deck, name=name_of(copy), path=copy)
