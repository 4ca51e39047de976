"""Files dropped on the window become decks, on any screen."""

from collections.abc import Sequence
from pathlib import Path

from game.engine.input.actions import Action
from game.match_game.decks import Deck, DeckError
from game.match_game.library import Library
from game.match_game.screens.set_up.deck_notes import notes_of
from game.shell.couch import Couch
from game.shell.dialogs.notice import Notice
from game.shell.playing.play import PlayScene
from game.ui.words import counted

_PATIENCE = 0.3  # seconds of reading before it is worth saying so
_STRAY_PRESSES = 0.6  # seconds in which a press was still meant for the game


class DropNotice(Notice):
    """It pauses whatever is below it."""

    def __init__(self, couch: Couch, outcomes: Sequence[Deck | DeckError]) -> None:
        self.outcomes = outcomes
        decks = list({each.key: each for each in outcomes if isinstance(each, Deck)}.values())
        errors = [each for each in outcomes if isinstance(each, DeckError)]
        self._in_game = any(isinstance(scene, PlayScene) for scene in couch.app.stack.visible)
        parts = [f"Not added: {error}" if decks else str(error) for error in errors]
        parts += map(_announcement, decks)
        if decks:
            when = "from the next game" if self._in_game else "under Editions"
            parts.append(f"Switched on in The Match Game, {when}.")
        else:
            parts.append("Nothing of yours was changed. Mend it, then drop it here again.")
        title = f"{counted(len(decks), 'deck')} added" if decks else "Nothing was added"
        if decks and errors:
            title += f", {len(errors)} not"
        super().__init__(couch, title, "⚠️" if errors else "🎉", "\n\n".join(parts))

    def handle(self, action: Action) -> None:
        if not self._in_game or self.seconds > _STRAY_PRESSES:
            super().handle(action)


def _announcement(deck: Deck) -> str:
    return "\n".join([f"“{deck.name}” has {counted(len(deck.questions), 'question')}.", *notes_of(deck)])


class Drops:
    """Files that arrive together are announced together, once the editions are up to date."""

    def __init__(self, couch: Couch) -> None:
        self._couch = couch
        self._unread = 0
        self._outcomes: list[Deck | DeckError] = []
        self._waited = 0.0

    def take(self, path: Path) -> None:
        self._unread += 1
        self._couch.shared(Library).add(path, self._read)

    def update(self, dt: float) -> None:
        if not (self._unread or self._outcomes):
            return
        self._waited += dt
        if not self._couch.shared(Library).busy and self._couch.app.running:
            self._announce()
        elif self._waited > _PATIENCE:
            self._couch.toasts.show("Reading your questions…", "⏳")

    def _read(self, outcome: Deck | DeckError) -> None:
        self._unread -= 1
        self._outcomes.append(outcome)
        if not self._unread:
            self._couch.shared(Library).reread()

    def _announce(self) -> None:
        app, outcomes = self._couch.app, self._outcomes
        self._outcomes, self._waited = [], 0.0
        app.audio.play("join" if all(isinstance(each, Deck) for each in outcomes) else "refuse")
        if isinstance(top := app.stack.top, DropNotice):
            app.stack.replace(DropNotice(self._couch, [*outcomes, *top.outcomes]))
        else:
            app.stack.push(DropNotice(self._couch, outcomes))
