"""Who made what, a few to a page, and each one's licence in full."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.engine.input.actions import Button, Device, Via
from game.offers.grid import Entry, Grid, Listing
from game.offers.heading import Heading
from game.offers.offer import SHOULDERS, SIDEWAYS, UP_AND_DOWN, Offer, Stepper
from game.resources.credits import Credit, all_credits
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SAFE, WHITE
from game.ui.text import wrap

ROWS = 6
_HEADING = pygame.Rect(SAFE.left + 260, SAFE.top, SAFE.width - 520, 120)
_SHEET = pygame.Rect(SAFE.left, 186, SAFE.width, 756)
_COLUMN = _SHEET.inflate(-96, -40)
_PRINT = 30
_GAP = 10


class _Pages(Screen):
    """Both screens here go round their pages."""

    def __init__(self, couch: Couch, count: int) -> None:
        super().__init__(couch)
        self.page = 0
        self._count = count

    def turn(self, by: int) -> None:
        self.page = (self.page + by) % self._count

    @property
    def _page_number(self) -> str:
        return f"{self.page + 1} of {self._count}"

    def turning(self, *other_pairs: tuple[Button, Button]) -> list[Offer]:
        """Left and right are prompted, and the other pairs of buttons do the same."""
        turn = Stepper(
            "Turn the page", "📄", step=self.turn, value=self._page_number, pair=SIDEWAYS, sound="flip"
        )
        others = [replace(turn, pair=pair, prompt=False, via=Via.BUTTONS) for pair in other_pairs]
        return [turn, *others] if self._count > 1 else []

    def paint_heading(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text(self.heading.title, _HEADING, 80, GOLD, outline=6)
        paint.text(self._page_number, (SAFE.right - 240, SAFE.top, 240, 120), 40, WHITE, "right", outline=3)


class Credits(_Pages):
    def __init__(self, couch: Couch) -> None:
        self._credits = all_credits()
        super().__init__(couch, -(-len(self._credits) // ROWS))
        self.grid = Grid(_SHEET.move_to(height=_SHEET.height - _GAP, top=_SHEET.top), ROWS, gap=_GAP)

    @property
    def heading(self) -> Heading:
        return Heading("Thank you!", "📜", says=())

    @property
    def on_page(self) -> Sequence[Credit]:
        return self._credits[self.page * ROWS : (self.page + 1) * ROWS]

    def offers(self, device: Device) -> list[Entry]:
        return [Listing(self.grid, self.on_page, self._reading), *self.turning(SHOULDERS), self.back]

    def _reading(self, credit: Credit) -> Offer:
        return Offer(
            credit.what, "📜", self.opens(partial(Licence, credit=credit)), verb="Read the licence", says=()
        )

    def turn(self, by: int) -> None:
        super().turn(by)
        self.grid.go_to(0)

    def paint(self, paint: Painter) -> None:
        self.paint_heading(paint)
        for credit, row, chosen in self.grid.cells(self.on_page):
            ink = INK if chosen else WHITE
            paint.panel(row, GOLD if chosen else NIGHT)
            if chosen:
                paint.arrow((row.left + 44, row.centery - 4), 36, (1, 0), INK)
            paint.text(credit.what, (row.left + 84, row.top + 8, 1200, 54), 42, ink, "left")
            paint.text(credit.by, (row.left + 84, row.top + 62, 1200, 40), 30, ink, "left")
            paint.text(credit.licence, (row.right - 430, row.top + 6, 400, 98), 32, ink, "right")


def _paragraphs(licence: str) -> str:
    """Makes each paragraph one line, with an empty line between. Rules of dashes are ornament, and go."""
    blocks = re.split(r"\n\s*\n", re.sub(r"[-=*_~]{4,}", "", licence))
    return "\n\n".join(" ".join(block.split()) for block in blocks if block.strip())


class Licence(_Pages):
    def __init__(self, couch: Couch, credit: Credit) -> None:
        self._title = credit.what
        size = round(_PRINT * couch.app.settings.text_scale)
        self._pitch = round(size * 1.3)
        room = _COLUMN.height // self._pitch
        lines = wrap(_paragraphs(credit.text()), size, _COLUMN.width)
        self.pages = [lines[first : first + room] for first in range(0, len(lines), room)]
        super().__init__(couch, len(self.pages))

    @property
    def heading(self) -> Heading:
        return Heading(self._title, "📜", "Look at the TV.", says=())

    def offers(self, device: Device) -> list[Entry]:
        finished = self.page == len(self.pages) - 1
        onward = self.back if finished else Offer("Next", act=partial(self.turn, 1), sound="flip")
        return [
            *self.turning(SHOULDERS, UP_AND_DOWN),
            replace(onward, button=Button.SOUTH, prompt=False, via=Via.BUTTONS),
            self.back,
        ]

    def paint(self, paint: Painter) -> None:
        self.paint_heading(paint)
        paint.panel(_SHEET, CREAM, 36)
        for index, line in enumerate(self.pages[self.page]):
            box = (_COLUMN.left, _COLUMN.top + index * self._pitch, _COLUMN.width, self._pitch)
            paint.text(line, box, _PRINT, INK, "left")
