"""How decks are described to the family."""

from game.match_game.decks import Deck
from game.ui.words import counted

_MOST_NOTES = 40


def notes_of(deck: Deck) -> list[str]:
    notes = [f"• {note}" for note in deck.notes[:_MOST_NOTES]]
    if (more := len(deck.notes) - _MOST_NOTES) > 0:
        notes.append(f"The command “couch-match check” lists {counted(more, 'more note')}.")
    return notes
