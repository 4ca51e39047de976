"""A column of offers, drawn as buttons, and the base of the screens that have one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import pygame

from game.engine.input.actions import Device
from game.offers.grid import Entry, Grid, Listing
from game.offers.offer import Offer, Stepper
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, WHITE, Colour
from game.ui.text import width_of

ROW = 92
PITCH = 104
_LABEL_SIZE = 40
_FACES_WIDTH = 340
_DETAIL_WIDTH = 360
_RIM = (106, 88, 184)


@dataclass(frozen=True, kw_only=True)
class TableRow(Offer):
    faces: tuple[str, ...] = ()  # the pictures of whoever the row is about, before its label
    details: tuple[str, ...] = ()  # columns after its label


def paint_button(paint: Painter, rect: pygame.Rect, focused: bool) -> None:
    """pygame-gui does not paint it, since its round corners take tens of milliseconds and megabytes."""
    paint.panel(rect, GOLD if focused else NIGHT, 30, 0, WHITE if focused else _RIM)


class MenuScreen(Screen):
    """Subclasses write `rows`, and call `paint_menu`. A long menu scrolls."""

    def __init__(self, couch: Couch, area: pygame.Rect) -> None:
        super().__init__(couch)
        rows = max(1, (area.height + PITCH - ROW) // PITCH)
        self.menu = Grid(area.move_to(height=rows * PITCH - PITCH + ROW, top=area.top), rows, gap=PITCH - ROW)

    def rows(self) -> Sequence[Offer]:
        raise NotImplementedError

    @property
    def row(self) -> Offer:
        """It is the row that has the focus, or last had it."""
        rows = self.rows()
        return rows[min(self.menu.at, len(rows) - 1)]

    @property
    def listing(self) -> Listing[int]:
        rows = self.rows()
        return Listing(self.menu, range(len(rows)), lambda index: self._with_back_arrow(rows[index], index))

    def offers(self, device: Device) -> list[Entry]:
        return [self.listing, self.back]

    def _with_back_arrow(self, row: Offer, index: int) -> Offer:
        if not isinstance(row, Stepper):
            return row
        place = self.menu.place(index)
        return replace(row, back_place=pygame.Rect(self._back_arrow(row, place) - 50, place.top, 120, ROW))

    def _back_arrow(self, row: Stepper, place: pygame.Rect) -> int:
        label = width_of(row.label, round(_LABEL_SIZE * self.settings.text_scale))
        return max(place.centerx, place.left + 150 + label)

    def paint_menu(self, paint: Painter) -> None:
        for row, place, lit in self.menu.cells(self.rows()):
            self.paint_row(paint, row, place, lit)

    def paint_row(self, paint: Painter, row: Offer, place: pygame.Rect, lit: bool) -> None:
        paint_button(paint, place, lit)
        colour, hop = (INK, self.hop.hop(10)) if lit else (WHITE, 0)
        words = pygame.Rect(place.left + 96, place.top + 6, place.width - 96 - 76, ROW - 12)
        if isinstance(row, TableRow):
            words = _paint_columns(paint, row, words, colour)
        paint.text(row.label, words, _LABEL_SIZE, colour, "left")
        paint.disc((place.left + 48, place.centery), 34, CREAM)
        paint.picture(row.picture, (place.left + 48, place.centery - hop), 48)
        if isinstance(row, Stepper):
            left = self._back_arrow(row, place)
            paint.arrow((left, place.centery), 34, (-1, 0), colour)
            paint.arrow((place.right - 42, place.centery), 34, (1, 0), colour)
            paint.text(row.value, (left + 26, place.top + 10, place.right - left - 94, ROW - 20), 38, colour)
        elif lit:
            paint.arrow((place.right - 50 + hop, place.centery), 44, (1, 0), INK)


def _paint_columns(paint: Painter, row: TableRow, room: pygame.Rect, colour: Colour) -> pygame.Rect:
    """Paints a row's faces and details. Returns what is left of `room` for its label."""
    left = room.left + (_FACES_WIDTH if row.faces else 0)
    right = room.right - _DETAIL_WIDTH * len(row.details)
    for index, face in enumerate(row.faces):
        pitch = min(84, (_FACES_WIDTH - 30) // len(row.faces))
        paint.picture(face, (room.left + 10 + (index + 0.5) * pitch, room.centery), pitch - 8)
    for index, detail in enumerate(row.details):
        column = (right + index * _DETAIL_WIDTH + 20, room.top, _DETAIL_WIDTH - 20, room.height)
        paint.text(detail, column, 34, colour, "left")
    return pygame.Rect(left, room.top, right - left, room.height)
