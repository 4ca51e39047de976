"""How decks are described to the family."""

from game.content.decks import Deck

_MOST_NOTES = 40


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def notes_of(deck: Deck) -> list[str]:
    notes = [f"• {note}" for note in deck.notes[:_MOST_NOTES]]
    if (more := len(deck.notes) - _MOST_NOTES) > 0:
        notes.append(f"The command “couch-match check” lists {counted(more, 'more note')}.")
    return notes
