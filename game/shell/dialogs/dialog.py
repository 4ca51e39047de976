"""A small menu over the screen below."""

from collections.abc import Callable, Sequence

import pygame

from game.engine.input.actions import Button
from game.shell.couch import Couch
from game.shell.menu_screen import MenuScreen
from game.shell.voice_lines import word
from game.ui.menu import PITCH, Row
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, LILAC, SCREEN, WHITE
from game.ui.prompts import Prompt

_NOTE_HEIGHT = 170


def _centred(size: tuple[int, int]) -> pygame.Rect:
    return pygame.Rect((0, 0), size).move_to(center=(SCREEN.centerx, SCREEN.centery - 30))


def paint_box(paint: Painter, size: tuple[int, int], title: str = "", picture: str = "") -> pygame.Rect:
    """Dims the screen below and puts up an empty box. A title takes its top 160 pixels."""
    box = _centred(size)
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
        self, couch: Couch, title: str, picture: str, rows: Callable[[], Sequence[Row]], note: str = ""
    ) -> None:
        super().__init__(couch)
        self.title = title
        self.note = note
        self._picture = self.phone_picture = picture
        above = _NOTE_HEIGHT * bool(note)
        self._box = _centred((1000, 200 + above + PITCH * min(6, len(rows()))))
        self.menu = self.make_menu(
            rows, pygame.Rect(self._box.left + 60, self._box.top + 160 + above, 880, 6 * PITCH)
        )

    @property
    def title_lines(self) -> tuple[str, ...]:
        return (word(self.title),)

    @property
    def phone_title(self) -> str:
        return self.title

    def resume(self) -> None:
        self.menu.refresh()

    def paint(self, paint: Painter) -> None:
        if self.stack.top is not self:
            return
        paint_box(paint, self._box.size, self.title, self._picture)
        if self.note:
            paint.text(self.note, (self._box.left + 60, self._box.top + 140, 880, _NOTE_HEIGHT), 36, WHITE)
        self.menu.draw(paint)
        self.show_prompts(paint, [*self.menu.prompts, Prompt(Button.EAST, "Back")])
