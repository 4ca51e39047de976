"""A parent's word on how a deck is read, kept in a hidden file beside it."""

from dataclasses import dataclass
from pathlib import Path

from game.match_game.decks.deck import Columns, Deck, Doubt, Role
from game.storage.disk import replace_whole


@dataclass(frozen=True)
class Confirmed:
    columns: Columns | None = None
    doubts: frozenset[Doubt] = frozenset()  # an edit is asked about only if it brings another kind

    def accepting(self, deck: Deck) -> "Confirmed":
        return Confirmed(self.columns, self.doubts.union(kind for kind, _ in deck.doubts))


def _beside(deck: Path) -> Path:
    return deck.parent / f".{deck.name}.columns"


def remember(deck: Path, confirmed: Confirmed) -> None:
    """For a deck in the family's folder. Slow, and raises OSError."""
    if words := [*(confirmed.columns or ()), *sorted(confirmed.doubts)]:
        replace_whole(_beside(deck), " ".join(words).encode())
    else:
        _beside(deck).unlink(missing_ok=True)


def remembered(deck: Path) -> Confirmed:
    try:
        words = _beside(deck).read_text("utf-8").split()
        columns = tuple(Role(word) for word in words if word not in list(Doubt))
    except (OSError, ValueError):
        return Confirmed()
    return Confirmed(columns if Role.QUESTION in columns else None, frozenset(Doubt).intersection(words))
