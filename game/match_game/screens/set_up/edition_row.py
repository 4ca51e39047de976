"""The editions as the set-up screen shows them, and the wait for a deck that is still being read."""

from collections.abc import Callable

import pygame

from game.engine.input.actions import Device
from game.match_game.decks import Deck
from game.match_game.library import Library
from game.match_game.screens.set_up.edition_cards import WARNING
from game.offers.grid import Entry
from game.offers.offer import Offer
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE, SCREEN, WHITE
from game.ui.words import counted


class EditionsRow(Offer):
    """This row has a summary painted on it."""


def about(library: Library, only: Deck | None) -> str:
    if only:
        return f"Only “{only.name}” is played for now. Choose this to go back to your usual editions."
    if errors := library.errors:
        if len(errors) == 1:
            return f"You can play, but {errors[0].path.name} cannot be read. Choose this to see why."
        return f"You can play, but {len(errors)} of your files cannot be read. Choose this to see why."
    return (
        f"Choose the decks to play, or make your own. In play: {counted(library.question_count, 'question')}."
    )


def paint_summary(paint: Painter, row: pygame.Rect, lit: bool, library: Library, only: Deck | None) -> None:
    playing, total = library.playing, len(library.editions)
    box = pygame.Rect(row.left + 330, row.top + 10, row.width - 420, row.height - 20)
    if library.errors:
        pill = pygame.Rect(box.right - 260, row.top + 16, 260, 60)
        paint.panel(pill, CREAM, 30, 0)
        paint.picture(WARNING, (pill.left + 38, pill.centery - 2), 40)
        paint.text(f"{len(library.errors)} to mend", (pill.left + 64, pill.top + 6, 186, 48), 32)
        box.width -= pill.width + 12
    words = playing[0].deck.name if len(playing) == 1 else f"{len(playing)} of {total} on"
    paint.text(only.name if only else words, box, 38, INK if lit else WHITE, "right")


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
