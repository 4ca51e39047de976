"""Files dropped on the window, on any screen, are read and previewed one at a time."""

from collections import deque
from pathlib import Path

from game.match_game.decks import Deck, DeckError, Dropped
from game.match_game.library import Library
from game.match_game.screens.set_up.dropping.preview import DeckPreview
from game.shell.couch import Couch, Role
from game.shell.dialogs.confirm import Confirm
from game.shell.dialogs.notice import Notice
from game.shell.playing.play import PlayScene
from game.shell.playing.results import Results
from game.shell.screen import Screen

_PATIENCE = 0.3  # seconds of reading before it is worth saying so
_READING = ("Reading your questions…", "⏳")


class Drops:
    def __init__(self, couch: Couch) -> None:
        self._couch = couch
        self._stack = couch.app.stack
        self._unread: deque[Path] = deque()
        self._reading_for: float | None = None
        self._refused: list[DeckError] = []
        self._ready: Dropped | None = None
        self._shown: Screen | None = None
        self._offered = self._invited = False  # during a game

    def take(self, path: Path) -> None:
        self._offered = False
        if path not in self._unread:
            self._unread.append(path)
        if self._ready and self._ready.path == path:  # it may have been changed since
            self._ready = None
        self._read_next()

    def update(self, dt: float) -> None:
        if not self._couch.app.running or self._is_showing:
            return
        self._read_next()
        if self._reading_for is not None:
            self._reading_for += dt
            if self._reading_for > _PATIENCE:
                self._couch.toasts.show(*_READING)
        elif not (self._refused or self._ready):
            self._invited = False
        elif self._stack.top.shows_secret:
            return
        elif self._invited or self._couch.has_open(Role.GROWN_UPS) or not self._in_game:
            self._show_next()
        elif not self._offered:
            self._offer()

    @property
    def _is_showing(self) -> bool:
        return self._shown is not None and self._shown in self._stack

    @property
    def _in_game(self) -> bool:
        return any(isinstance(screen, PlayScene | Results) for screen in self._couch.screens)

    def _read_next(self) -> None:
        """A file is read only in its turn, since it may be a version of the one before."""
        if self._unread and self._reading_for is None and not (self._ready or self._is_showing):
            self._reading_for = 0.0
            self._couch.shared(Library).read_dropped(self._unread.popleft(), self._read)

    def _read(self, outcome: Dropped | DeckError) -> None:
        self._reading_for = None
        if isinstance(outcome, DeckError):
            self._refused.append(outcome)
        elif isinstance(outcome.reading, Deck) or outcome.reading.sample:
            self._ready = outcome
        else:
            self._refused.append(outcome.reading)
        self._read_next()

    def _offer(self) -> None:
        """Any press but a deliberate hold goes back to the game, and the files wait for its end."""

        def invite() -> None:
            self._invited = True

        self._offered = True
        self._show(Confirm(self._couch, "A file was dropped", "📚", "After this game", "See it now", invite))

    def _show_next(self) -> None:
        if self._refused:
            advice = "Nothing of yours was changed. Mend it, then drop it here again."
            words, self._refused = "\n\n".join([*map(str, self._refused), advice]), []
            self._couch.app.audio.play("refuse")
            self._show(Notice(self._couch, "Not added", "⚠️", words))
        elif self._ready:
            dropped, self._ready = self._ready, None
            self._couch.app.audio.play("deal")
            self._show(DeckPreview(self._couch, dropped, lambda: len(self._unread)))

    def _show(self, screen: Screen) -> None:
        if _READING in (toasts := self._couch.toasts.waiting):  # it is no longer true
            toasts.remove(_READING)
        self._shown = screen
        self._stack.push(screen)
