"""The base of the pages inside Grown-ups: rows on the left, and what the focused one does on the right."""

import pygame

from game.shell.couch import Couch
from game.shell.menu import PITCH, MenuScreen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, SAFE

ROWS = pygame.Rect(SAFE.left, 204, 1120, 7 * PITCH)
ABOUT = pygame.Rect(1270, 204, 554, 716)


def paint_title(paint: Painter, title: str) -> None:
    paint.backdrop()
    paint.text(title, (SAFE.left, SAFE.top, SAFE.width, 124), 92, GOLD, outline=6)


class Page(MenuScreen):
    """Subclasses write `heading` and `rows`."""

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch, ROWS)

    def paint(self, paint: Painter) -> None:
        paint_title(paint, self.heading.title)
        self.paint_menu(paint)
        paint.panel(ABOUT, CREAM, 36)
        row = self.row
        paint.picture(row.picture, (ABOUT.centerx, ABOUT.top + 200 + paint.sway(self.seconds, 2, 8)), 240)
        paint.text(row.about, (ABOUT.left + 36, ABOUT.top + 370, ABOUT.width - 72, 300), 48)
