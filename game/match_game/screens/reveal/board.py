"""A player's answer, face down until it is turned."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame.typing import Point

from game.engine.tween import arc
from game.match_game.flow import View, barred_seats, picture_on, taken_for
from game.match_game.screens.tiles.tile import caption_height
from game.rules.match_game.scoring import Group
from game.ui.painter import Image, Painter
from game.ui.palette import CREAM, MIST, NIGHT, WHITE, Colour

_LONGEST_CAPTION = 11


@dataclass(frozen=True)
class Front:
    """What a board shows once it is turned."""

    words: str
    picture: str | None = None
    caption: str = ""
    counts: bool = True


def front_of(view: View, seat: int, matches: Sequence[Group] = ()) -> Front:
    text = view.current.boards[seat]
    if view.on_paper(seat):
        return Front("On paper", "📝")
    if view.sits_out(seat):
        return Front("Watching", "👀", counts=False)
    if text is None:
        passed = view.current.hands[seat]
        return Front("Don't know" if passed else "No answer", "🤷" if passed else "💤", counts=False)
    if seat in barred_seats(view):
        return Front(text, "🚫", "is barred", counts=False)
    reason = taken_for(view, seat, matches)
    caption = f"= {reason.lower()}" if reason and len(reason) <= _LONGEST_CAPTION else ""
    return Front(text, picture_on(view, seat, matches), caption)


def picture_place(board: pygame.Rect) -> pygame.Rect:
    """Says roughly where a board's picture is, above its words."""
    size = min(board.width - 18, board.height * 4 // 5 - 40)
    return pygame.Rect(0, 0, size, size).move_to(center=(board.centerx, board.top + board.height * 2 // 5))


@dataclass
class Board:
    rect: pygame.Rect  # where it stands at rest
    colour: Colour  # of its back
    front: Front

    def paint(
        self, paint: Painter, centre: Point, turned: float, glow: Colour | None, scale: float = 1
    ) -> None:
        turned = paint.motion(turned)
        rect = self.rect.move_to(center=centre)
        if 0 < turned < 1:
            edge_on = rect.move_to(width=max(2, round(rect.width * abs(math.cos(turned * math.pi)))))
            place = edge_on.move_to(center=rect.center).move(0, -33 * arc(turned))
            paint.stretched(self._side(paint, turned > 0.5), place)
        elif scale < 1:
            paint.sprite(self._side(paint, turned == 1), rect.center, scale)
        else:
            if glow:
                paint.ring(rect.inflate(24, 24), glow, 40, 14)
            self._paint_side(paint, rect, turned == 1)

    def _side(self, paint: Painter, face_up: bool) -> Image:
        sheet = paint.canvas(self.rect.size)
        self._paint_side(sheet, self.rect.move_to(topleft=(0, 0)), face_up)
        return sheet.finished()

    def _paint_side(self, paint: Painter, rect: pygame.Rect, face_up: bool) -> None:
        front = self.front
        if not face_up:
            paint.panel(rect, self.colour)
            paint.ring(rect.inflate(-24, -32).move(0, -4), WHITE, 20, 5)
            paint.text("?", rect.inflate(-30, -40), min(rect.size) * 3 // 5, WHITE, outline=6)
            return
        paint.panel(rect, CREAM if front.counts else MIST)
        words = rect.inflate(-14, -24).move(0, -4)
        if front.caption:
            words.height -= 40
            paint.text(front.caption, (words.left, words.bottom, words.width, 40), 32, NIGHT)
        if front.picture == front.words:
            paint.picture(front.words, words.center, min(words.size) - 24)
        elif front.picture:
            height = max(64, rect.height // 5, caption_height(front.words, words.width))
            above = words.move_to(top=words.top, height=words.height - height)
            paint.picture(front.picture, above.move(0, 4).center, min(above.size) - 4)
            paint.text(front.words, (words.left, above.bottom, words.width, height), min(rect.size) // 5)
        else:
            paint.text(front.words, words, rect.height // 4)
