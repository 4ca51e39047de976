"""A player's or panellist's answer, face down until it is turned."""

import math
from functools import partial

import pygame

from game.engine.tween import arc
from game.match_game.screens.boards import Writing
from game.match_game.screens.sprites import Sprites, motion
from game.match_game.screens.wall_art import caption_height
from game.ui.painter import Painter
from game.ui.palette import CREAM, MIST, WHITE, Colour


class Card:
    def __init__(self, size: tuple[int, int], colour: Colour, writing: Writing) -> None:
        self.writing = writing
        self._size = size
        self._colour = colour
        self._sprites = Sprites()

    def paint(self, paint: Painter, centre: tuple[float, float], turned: float, glow: Colour | None) -> None:
        turned = motion(paint, turned)
        rect = pygame.Rect((0, 0), self._size).move_to(center=centre)
        if 0 < turned < 1:
            image = self._sprites.get(
                paint, turned > 0.5, self._size, partial(self._paint_whole, front=turned > 0.5)
            )
            width = max(2, round(rect.width * abs(math.cos(turned * math.pi))))
            paint.sprite(
                pygame.transform.scale(image, (width, rect.height)), rect.move(0, -30 * arc(turned)).center
            )
            return
        if glow:
            paint.ring(rect.inflate(24, 24), glow, 40, 14)
        self._paint_side(paint, rect, turned == 1)

    def _paint_whole(self, paint: Painter, front: bool) -> None:
        self._paint_side(paint, paint.surface.get_rect(), front)

    def _paint_side(self, paint: Painter, rect: pygame.Rect, front: bool) -> None:
        writing = self.writing
        if not front:
            paint.panel(rect, self._colour)
            paint.ring(rect.inflate(-24, -32).move(0, -4), WHITE, 20, 5)
            paint.text("?", rect.inflate(-30, -40), min(rect.size) * 3 // 5, WHITE, outline=6)
            return
        paint.panel(rect, CREAM if writing.counts else MIST)
        words = rect.inflate(-14, -24).move(0, -4)
        if writing.picture:
            height = max(64, rect.height // 5, caption_height(writing.words, words.width))
            size = min(words.width, words.height - height) - 4
            paint.picture(writing.picture, (rect.centerx, words.top + (words.height - height) // 2 + 4), size)
            words.update(words.left, words.bottom - height, words.width, height)
        paint.text(writing.words, words, rect.height // 6 if writing.picture else rect.height // 4)
