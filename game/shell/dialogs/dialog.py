"""A small menu over the screen below."""

from collections.abc import Callable, Sequence

import pygame

from game.engine.wording import word
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.shell.couch import Couch
from game.shell.menu import PITCH, MenuScreen
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, LILAC, SCREEN, WHITE

_NOTE_HEIGHT = 170


def centred(size: tuple[int, int]) -> pygame.Rect:
    return pygame.Rect((0, 0), size).move_to(center=(SCREEN.centerx, SCREEN.centery - 30))


def paint_box(paint: Painter, size: tuple[int, int], title: str = "", picture: str = "") -> pygame.Rect:
    """Dims the screen below and puts up an empty box. A title takes its top 160 pixels."""
    box = centred(size)
    paint.dim()
    paint.panel(box.inflate(16, 16), LILAC, 56, 0)
    paint.panel(box, INK, 48, 0)
    if title:
        words = paint.text(title, (box.left + 170, box.top + 25, box.width - 230, 110), 72, GOLD)
        paint.picture(picture, (words.left - 66, words.centery), 88)
    return box


class Dialog(MenuScreen):
    overlay = True

    def __init__(
        self,
        couch: Couch,
        title: str,
        picture: str,
        rows: Callable[[], Sequence[Offer]],
        note: str = "",
        spoken: str = "",
    ) -> None:
        """`spoken` is said in place of a title that holds a player's text, and so has no recording."""
        above = _NOTE_HEIGHT if note else 0
        self._box = centred((1000, 200 + above + PITCH * min(6, len(rows()))))
        super().__init__(couch, pygame.Rect(self._box.left + 60, self._box.top + 160 + above, 880, 6 * PITCH))
        self.title = title
        self.note = note
        self._picture = picture
        self._rows = rows
        self._says = (word(spoken or title),)

    @property
    def heading(self) -> Heading:
        return Heading(self.title, self._picture, self.note, says=self._says)

    def rows(self) -> Sequence[Offer]:
        return self._rows()

    def paint(self, paint: Painter) -> None:
        if not self.on_top:
            return
        paint_box(paint, self._box.size, self.title, self._picture)
        if self.note:
            paint.text(self.note, (self._box.left + 60, self._box.top + 140, 880, _NOTE_HEIGHT), 36, WHITE)
        self.paint_menu(paint)
