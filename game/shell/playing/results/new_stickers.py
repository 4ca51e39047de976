"""The stickers that a game has won: stuck in one by one, and afterwards in a row."""

import math
from collections.abc import Sequence

import pygame

from game.engine.tween import ease_out, lerp, overshoot, span
from game.engine.wording import word
from game.rules.stickers.page import Sticker
from game.shell.playing.flying_stickers import ALBUM
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SAFE, mix
from game.ui.stickers import askew, sticker

_PAGE = pygame.Rect(0, 220, 1600, 690).move_to(centerx=SAFE.centerx)
_MOST_NAMED = 5
_MOST_ACROSS, _MOST_DOWN = 8, 3
_FIRST_LANDS = 0.5  # seconds
_FALL = 0.25
_MOST_IN_A_ROW = 6


class NewStickers:
    def __init__(self, stickers: Sequence[Sticker]) -> None:
        self.all = stickers
        self.shown = stickers[-_MOST_ACROSS * _MOST_DOWN :]
        self._named = len(stickers) <= _MOST_NAMED
        self._gap = min(0.4, 1.6 / max(1, len(self.shown)))  # seconds from one landing to the next

    @property
    def title(self) -> str:
        return "A new sticker!" if len(self.all) == 1 else f"{len(self.all)} new stickers!"

    @property
    def lines(self) -> list[str]:
        names = [word(each.name) for each in self.all if each.name and self._named]
        return [Call.NEW_STICKER if len(self.all) == 1 else Call.NEW_STICKERS, *names]

    @property
    def all_landed_at(self) -> float:
        return self._lands_at(len(self.shown) - 1)

    def landed(self, seconds: float) -> int:
        return sum(self._lands_at(index) <= seconds for index in range(len(self.shown)))

    def _lands_at(self, index: int) -> float:
        return _FIRST_LANDS + index * self._gap

    def paint_page(self, paint: Painter, seconds: float) -> None:
        pop = overshoot(paint.motion(span(seconds, 0, 0.3)))
        title = paint.text(
            self.title, (SAFE.left, SAFE.top, SAFE.width, 136), 108, GOLD, outline=6, scale=pop
        )
        for x, lean in ((title.left - 90, 10), (title.right + 90, -10)):
            paint.picture(ALBUM, (x, title.centery), 110, pop, lean)
        paint.panel(_PAGE.inflate(28, 28), GOLD, 48)
        paint.panel(_PAGE.move(0, -4), CREAM, 36, 0)
        for y in range(_PAGE.top + 60, _PAGE.bottom - 40, 80):  # the rings of its binding
            paint.disc((_PAGE.left + 30, y), 13, mix(CREAM, INK, 0.3))
            paint.panel((_PAGE.left - 36, y - 8, 70, 16), NIGHT, 8, 0)
        for index, (each, cell) in enumerate(zip(self.shown, self._cells(), strict=True)):
            fallen = paint.motion(span(seconds, self._lands_at(index) - _FALL, self._lands_at(index)))
            size = min(360, min(cell.size) * 7 // 10)
            centre = (cell.centerx, cell.centery - 50 * self._named)
            if fallen:
                paint.sprite(
                    sticker(each.picture, size, askew(each.picture)), centre, lerp(1.9, 1, ease_out(fallen))
                )
            if fallen == 1 and self._named:
                paint.text(each.name, (cell.left + 8, centre[1] + size * 0.66, cell.width - 16, 120), 56)

    def _cells(self) -> list[pygame.Rect]:
        """Each row is centred."""
        room, count = _PAGE.inflate(-120, -40).move(20, -4), len(self.shown)
        rows = 1 if self._named else max(2, math.ceil(count / _MOST_ACROSS))
        across = math.ceil(count / rows)
        cell = pygame.Rect(0, 0, room.width // across, room.height // rows)
        return [
            cell.move_to(
                left=room.centerx + (column - min(across, count - row * across) / 2) * cell.width,
                top=room.top + row * cell.height,
            )
            for row, column in (divmod(index, across) for index in range(count))
        ]

    def paint_row(self, paint: Painter, card: pygame.Rect) -> None:
        paint.panel(card.move_to(width=min(card.width, 182 + 61 * len(self.all))), CREAM, 30, 0)
        paint.picture(ALBUM, (card.left + 44, card.centery), 60)
        paint.text(f"+{len(self.all)}", (card.left + 78, card.top + 12, 80, card.height - 24), 44)
        for index, each in enumerate(self.all[-_MOST_IN_A_ROW:]):
            centre = (card.left + 196 + index * 61, card.centery)
            paint.sprite(sticker(each.picture, 52, askew(each.picture)), centre)
