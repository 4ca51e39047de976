"""Who made what, a few to a page, and each one's licence in full."""

import re
from functools import partial

import pygame

from game.engine.input.actions import Action, Button
from game.resources.credits import Credit, all_credits
from game.shell.couch import Couch
from game.shell.old_screen import OldScreen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SAFE, WHITE
from game.ui.prompts import Prompt
from game.ui.text import wrap

ROWS = 6
_HEADING = pygame.Rect(SAFE.left + 260, SAFE.top, SAFE.width - 520, 120)
_SHEET = pygame.Rect(SAFE.left, 186, SAFE.width, 756)
_COLUMN = _SHEET.inflate(-96, -40)
_PRINT = 30
_TURNS = {Button.LEFT: -1, Button.LB: -1, Button.RIGHT: 1, Button.RB: 1}
_STEPS = {Button.UP: -1, Button.DOWN: 1}
_TURN_PROMPT = Prompt((Button.LEFT, Button.RIGHT), "Turn the page")


def _paint_heading(paint: Painter, title: str, page: int, pages: int) -> None:
    paint.backdrop()
    paint.text(title, _HEADING, 80, GOLD, outline=6)
    paint.text(
        f"{page + 1} of {pages}", (SAFE.right - 240, SAFE.top, 240, 120), 40, WHITE, "right", outline=3
    )


class Credits(OldScreen):
    wheel = (Button.LEFT, Button.RIGHT)

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self.credits = all_credits()
        self.at = 0
        self._pages = -(-len(self.credits) // ROWS)

    def handle(self, action: Action) -> None:
        if action.button in (Button.EAST, Button.START):
            self.go_back()
        elif action.button is Button.SOUTH:
            self.audio.play("select")
            self.stack.push(Licence(self.couch, self.credits[self.at]))
        elif action.button in _STEPS:
            self.at = (self.at + _STEPS[action.button]) % len(self.credits)
            self.audio.play("move")
        elif action.button in _TURNS:
            self.at = (self.at // ROWS + _TURNS[action.button]) % self._pages * ROWS
            self.audio.play("flip")

    def _point_at(self, at: int) -> None:
        self.at = at

    def _click(self, at: int) -> None:
        self.at = at
        self.press(Button.SOUTH)

    def paint(self, paint: Painter) -> None:
        page, pitch = self.at // ROWS, _SHEET.height // ROWS
        _paint_heading(paint, "Thank you!", page, self._pages)
        for index, credit in enumerate(self.credits[page * ROWS : (page + 1) * ROWS]):
            row = pygame.Rect(_SHEET.left, _SHEET.top + index * pitch, _SHEET.width, pitch - 10)
            at = page * ROWS + index
            self.clickable(row, partial(self._click, at), partial(self._point_at, at))
            chosen = index == self.at % ROWS
            ink = INK if chosen else WHITE
            paint.panel(row, GOLD if chosen else NIGHT)
            if chosen:
                paint.arrow((row.left + 44, row.centery - 4), 36, (1, 0), INK)
            paint.text(credit.what, (row.left + 84, row.top + 8, 1200, 54), 42, ink, "left")
            paint.text(credit.by, (row.left + 84, row.top + 62, 1200, 40), 30, ink, "left")
            paint.text(credit.licence, (row.right - 430, row.top + 6, 400, 98), 32, ink, "right")
        self.show_prompts(
            paint, [_TURN_PROMPT, Prompt(Button.SOUTH, "Read the licence", "📜"), Prompt(Button.EAST, "Back")]
        )


def _paragraphs(licence: str) -> str:
    """Each paragraph as one line, with an empty line between. Rules of dashes are ornament, and go."""
    blocks = re.split(r"\n\s*\n", re.sub(r"[-=*_~]{4,}", "", licence))
    return "\n\n".join(" ".join(block.split()) for block in blocks if block.strip())


class Licence(OldScreen):
    wheel = (Button.LEFT, Button.RIGHT)

    def __init__(self, couch: Couch, credit: Credit) -> None:
        super().__init__(couch)
        self._title = credit.what
        size = round(_PRINT * self.settings.text_scale)
        self._pitch = round(size * 1.3)
        room = _COLUMN.height // self._pitch
        lines = wrap(_paragraphs(credit.text()), size, _COLUMN.width)
        self.pages = [lines[first : first + room] for first in range(0, len(lines), room)]
        self.at = 0

    def handle(self, action: Action) -> None:
        onward = (_TURNS | _STEPS | {Button.SOUTH: 1}).get(action.button)
        finished = action.button is Button.SOUTH and self.at == len(self.pages) - 1
        if finished or action.button in (Button.EAST, Button.START):
            self.go_back()
        elif onward:
            self.at = (self.at + onward) % len(self.pages)
            self.audio.play("flip")

    def paint(self, paint: Painter) -> None:
        _paint_heading(paint, self._title, self.at, len(self.pages))
        paint.panel(_SHEET, CREAM, 36)
        for index, line in enumerate(self.pages[self.at]):
            box = (_COLUMN.left, _COLUMN.top + index * self._pitch, _COLUMN.width, self._pitch)
            paint.text(line, box, _PRINT, INK, "left")
        self.show_prompts(paint, [_TURN_PROMPT] * (len(self.pages) > 1) + [Prompt(Button.EAST, "Back")])
