"""The wait for a deck that is still being read."""

from collections.abc import Callable

from game.engine.input.actions import Device
from game.match_game.library import Library
from game.offers.grid import Entry
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import GOLD, SAFE, SCREEN


class WaitingForDecks(Screen):
    """Gives way to the game once the family's decks have been read."""

    def __init__(self, couch: Couch, game: Callable[[], Screen]) -> None:
        super().__init__(couch)
        self._game = game

    def offers(self, device: Device) -> list[Entry]:
        return [self.back]

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.couch.shared(Library).busy:
            self.stack.replace(self._game())

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.picture("📚", (SCREEN.centerx, 420), 260, angle=paint.sway(self.seconds, 1.2, 10))
        paint.text("Reading your questions…", (SAFE.left, 620, SAFE.width, 124), 84, GOLD, outline=6)
