"""Loads the menus, and then the games and the grown-ups' screens, behind the title screen."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import cached_property
from pathlib import Path

from game import background
from game.registration import Game
from game.shell.couch import Couch, GameScreens, TitleMenus
from game.shell.garbage import keep_for_good
from game.storage.error_log import log_error

_FRAMES_BEFORE_GAMES = 4  # the title makes its pictures in these


def _import_menus() -> None:
    import game.shell.title.onward  # noqa: F401


def _import_games(games: Sequence[Game[GameScreens]]) -> list[GameScreens]:
    import game.engine.widgets  # for the pointer
    import game.shell.grown_ups.screen
    import game.shell.photos.arrivals  # noqa: F401

    return [each.screens() for each in games]


class Loading:
    def __init__(self, couch: Couch) -> None:
        self._couch = couch
        self._frames = 0
        self._reading = background.Replies()
        self._title_menus: TitleMenus | None = None
        self._started = False
        couch.app.on_drop = self._take_early_drop
        keep_for_good("shell")

    def start_menus(self) -> TitleMenus:
        """Waits for their code if it is on its way. Two threads that import the same package can deadlock."""
        if self._title_menus is None:
            if not self._menus.cancel():
                self._menus.result()
            from game.shell.title.onward import Onward

            self._title_menus = Onward(self._couch)
        return self._title_menus

    def start_games(self) -> None:
        """Waits for their code if need be."""
        if self._started:
            return
        self.start_menus()
        self._started = True
        self._couch.app.on_drop = lambda path: None
        imported = self._games.result()
        from game.shell.photos import arrivals

        keep_for_good("games")
        for screens in imported:
            screens.start(self._couch)
            self._reading.expect(background.loading.submit(screens.read_ahead), self._log_failure)
        arrivals.start(self._couch)

    def open_grown_ups(self) -> None:
        self.start_games()
        from game.shell.grown_ups.screen import GrownUps

        self._couch.app.stack.push(GrownUps(self._couch))

    def update(self, dt: float) -> None:
        self._frames += 1
        if self._frames > 1 and self._menus.done():
            self.start_menus()
        if self._frames > _FRAMES_BEFORE_GAMES and self._title_menus and self._games.done():
            self.start_games()
        self._reading.deliver()
        if self._started and not self._reading.waiting:
            keep_for_good("what was read ahead")

    @cached_property
    def _menus(self) -> Future[None]:
        return background.loading.submit(_import_menus)

    @cached_property
    def _games(self) -> Future[list[GameScreens]]:
        return background.loading.submit(_import_games, self._couch.games)

    def _take_early_drop(self, path: Path) -> None:
        self.start_games()
        self._couch.app.on_drop(path)

    def _log_failure(self, read: Future[object]) -> None:
        """Play goes on: whatever could not be read ahead is tried again when it is needed."""
        if error := read.exception():
            log_error(self._couch.store.folder, error)
