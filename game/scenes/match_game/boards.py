"""The players' boards, and the strings of lights that join the ones that match."""

import math
from functools import partial

import pygame
from pygame import Vector2

from game.engine.tween import arc, overshoot, span
from game.rules.questions import Answer
from game.scenes.match_game.sprites import Sprites, motion
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, MIST, WHITE, Colour, mix

BOARD = pygame.Rect(0, 420, 252, 236)


class Board:
    def __init__(self, x: int, colour: Colour, answer: Answer | None) -> None:
        self.rect = BOARD.move(x - BOARD.centerx, 0)
        self._colour = colour
        self._answer = answer
        self._sprites = Sprites()

    def paint(self, paint: Painter, risen: float, turned: float, glow: Colour | None, lift: float) -> None:
        t = motion(paint, risen)
        if not t:
            return
        rect = self.rect.move(0, 330 * (1 - overshoot(t)) - lift)
        turned = motion(paint, turned)
        rect.y -= round(36 * arc(turned))
        paint.surface.fill(
            mix(CREAM, INK, 0.3), (rect.centerx - 8, rect.centery, 16, max(0, 770 - rect.centery))
        )
        front = turned > 0.5
        image = self._sprites.get(paint, front, BOARD.size, partial(self._paint_side, front=front))
        if 0 < turned < 1:
            width = max(2, round(BOARD.width * abs(math.cos(turned * math.pi))))
            image = pygame.transform.smoothscale(image, (width, BOARD.height))
        elif glow:
            paint.panel(rect.inflate(22, 22), glow, 39, 0)
        paint.sprite(image, rect.center, min(1.0, t * 2))

    def _paint_side(self, paint: Painter, front: bool) -> None:
        rect = paint.surface.get_rect()
        if not front:
            paint.panel(rect, self._colour, 28)
            paint.ring(rect.inflate(-24, -32).move(0, -4), WHITE, 20, 5)
            paint.text("?", rect.move(0, -4), 150, WHITE, outline=6)
            return
        answer = self._answer or Answer("No answer", "💤")
        paint.panel(rect, CREAM if self._answer else MIST, 28)
        if answer.picture:
            paint.picture(answer.picture, (rect.centerx, 84), 136)
            paint.text(answer.text, (10, 156, rect.width - 20, 68), 46)
        else:
            paint.text(answer.text, rect.inflate(-24, -32), 60)


def paint_link(paint: Painter, a: Board, b: Board, colour: Colour, medal: str, grown: float) -> None:
    """An arch of lights from one board to another. A longer one stands higher, so that they can cross."""
    grown = motion(paint, grown)
    start, end = Vector2(a.rect.midtop) + Vector2(30, 0), Vector2(b.rect.midtop) - Vector2(30, 0)
    height = min(92, 46 + (end.x - start.x) / 18)
    bulbs = round((end.x - start.x + height) / 21)
    for bulb in range(round((bulbs + 1) * grown)):
        along = (1 - math.cos(math.pi * bulb / bulbs)) / 4 + bulb / bulbs / 2
        place = start.lerp(end, along) - Vector2(0, height * math.sqrt(max(0.0, arc(along))))
        paint.disc(place, 11, INK)
        paint.disc(place, 8, colour)
    top = start.lerp(end, 0.5) - Vector2(0, height)
    if grown > 0.5:
        paint.disc(top, 35, colour)
        paint.disc(top, 29, INK)
        paint.picture(medal, top, 42, overshoot(span(grown, 0.5, 1)))
