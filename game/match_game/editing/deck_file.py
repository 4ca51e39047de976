"""Where a draft is saved. The only file that is ever changed is one that is just as the editor left it."""

import re
from dataclasses import dataclass
from pathlib import Path

from game.match_game.decks import Deck, DeckError
from game.match_game.decks.deck import MOST_BYTES, MOST_MEGABYTES
from game.match_game.decks.placing import free_name
from game.match_game.decks.reader import fetch, name_of
from game.match_game.decks.writing import content_for, questions_written
from game.match_game.editing.changes import Refused
from game.rules.match_game.questions import Question
from game.storage.disk import replace_whole

NEW_NAME = "Our deck"
_COPY = re.compile(r"( \(our copy\)( \d+)?)?$")


@dataclass(frozen=True)
class Saved:
    deck: Deck | None  # with no questions there is no file
    original: Deck | None = None  # the file that it stands in for from now on, which is left as it was


class DeckFile:
    """Slow, and for one thread at a time."""

    def __init__(self, folder: Path, deck: Deck | None) -> None:
        self._folder = folder
        self._deck = deck  # as it was last read or saved
        self._asked_name = ""
        self._name_unasked = deck.name if deck else NEW_NAME  # for when a renaming is undone

    def save(self, name: str, questions: tuple[Question, ...]) -> Saved:
        """`name` is empty until one is chosen. After OSError or Refused, the last save is still there."""
        last = self._deck
        own = last if last and self._is_own(last) else None
        original = last if last and not own and last.path.exists() else None
        if not questions:
            if own:
                own.path.unlink()
            return Saved(None, original)
        content = content_for(questions)
        if len(content) > MOST_BYTES:
            raise Refused(f"a deck can be {MOST_MEGABYTES} MB at most")
        renamed = name != self._asked_name
        stem = name or self._name_unasked
        if own:
            path = own.path
        else:
            stem = _COPY.sub(" (our copy)", original.name, 1) if original and not renamed else stem
            path = free_name(self._folder / f"{stem}.csv")
        replace_whole(path, content)
        self._deck = Deck(name_of(path), path, questions)
        if own and renamed:
            path = path.rename(free_name(self._folder / f"{stem}.csv", but=path))
            self._deck = Deck(name_of(path), path, questions)
        self._asked_name = name
        if not name:
            self._name_unasked = self._deck.name
        return Saved(self._deck, original)

    def _is_own(self, deck: Deck) -> bool:
        if deck.built_in or deck.path.parent != self._folder or deck.path.is_symlink():
            return False
        try:
            return questions_written(fetch(deck.path)) == deck.questions
        except DeckError:
            return False
