"""The players' boards, and the strings of lights that join the ones that match."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame
from pygame import Vector2

from game.engine.tween import arc, overshoot, span
from game.match_game.flow import View, barred_seats, taken_for
from game.match_game.screens.sprites import Sprites, motion
from game.match_game.words.picture_names import picture_for
from game.resources.emoji import has_picture
from game.rules.judge import identical
from game.rules.match_game.scoring import Group
from game.ui import shapes
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, MIST, NIGHT, WHITE, Colour, mix

BOARD = pygame.Rect(0, 420, 252, 236)
_RADIUS = 28
_BULB = 11
_LONGEST_UNDER_A_PICTURE = 15
_LONGEST_CAPTION = 11


@dataclass(frozen=True)
class Writing:
    """The front of a board."""

    words: str
    picture: str | None = None
    caption: str = ""
    counts: bool = True


def writing_on(state: View, seat: int, matches: Sequence[Group] = ()) -> Writing:
    question, text = state.current.question, state.current.boards[seat]
    if state.on_paper(seat):
        return Writing("On paper", "📝")
    if state.sits_out(seat):
        return Writing("Watching", "👀", counts=False)
    if text is None:
        passed = state.current.hands[seat]
        return Writing("Don't know" if passed else "No answer", "🤷" if passed else "💤", counts=False)
    if seat in barred_seats(state):
        return Writing(text, "🚫", "is barred", counts=False)
    reason = taken_for(state, seat, matches)
    word = reason or text
    listed = next((answer for answer in question.answers if identical(answer.text, word)), None)
    caption = f"= {reason.lower()}" if reason and len(reason) <= _LONGEST_CAPTION else ""
    picture = text if has_picture(text) else listed.picture if listed else picture_for(word)
    return Writing(text, picture, caption)


class Board:
    def __init__(self, x: int, colour: Colour, writing: Writing) -> None:
        self.rect = BOARD.move(x - BOARD.centerx, 0)
        self._colour = colour
        self.writing = writing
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
        image = self._sprites.get(
            paint, front and self.writing, BOARD.size, partial(self._paint_side, front=front)
        )
        if 0 < turned < 1:
            width = max(2, round(BOARD.width * abs(math.cos(turned * math.pi))))
            image = pygame.transform.smoothscale(image, (width, BOARD.height))
        elif glow:
            paint.ring(rect.inflate(22, 22), glow, 39, 14)
        if 0 < turned < 1 or t < 0.5:
            paint.sprite(image, rect.center, min(1.0, t * 2))
        else:
            paint.still(image, rect.center)

    def _paint_side(self, paint: Painter, front: bool) -> None:
        rect = paint.surface.get_rect()
        if not front:
            paint.panel(rect, self._colour, _RADIUS)
            paint.ring(rect.inflate(-24, -32).move(0, -4), WHITE, 20, 5)
            paint.text("?", rect.move(0, -4), 150, WHITE, outline=6)
            return
        writing = self.writing
        paint.panel(rect, CREAM if writing.counts else MIST, _RADIUS)
        words = pygame.Rect(10, 12, rect.width - 20, rect.height - 26)
        if writing.caption:
            words.height -= 40
            paint.text(writing.caption, (10, words.bottom, words.width, 40), 32, NIGHT)
        if writing.picture == writing.words:
            paint.picture(writing.words, words.center, words.height - 24)
            return
        if writing.picture and len(writing.words) <= _LONGEST_UNDER_A_PICTURE:
            size = words.height - 76
            paint.picture(writing.picture, (rect.centerx, 16 + size // 2), size)
            words.update(10, words.bottom - 68, words.width, 68)
        paint.text(writing.words, words, 46 if writing.picture else 60)


@lru_cache(maxsize=16)
def _arch(width: int, height: float) -> list[Vector2]:
    """The top left corner of each bulb, from the arch's foot."""
    bulbs, places = round((width + height) / 21), []
    for bulb in range(bulbs + 1):
        along = (1 - math.cos(math.pi * bulb / bulbs)) / 4 + bulb / bulbs / 2
        places.append(Vector2(width * along - _BULB, -height * math.sqrt(max(0.0, arc(along))) - _BULB))
    return places


@lru_cache(maxsize=8)
def _bulb(colour: Colour) -> pygame.Surface:
    image = shapes.panel((2 * _BULB, 2 * _BULB), INK, _BULB, 0).copy()
    image.blit(shapes.panel((16, 16), colour, 8, 0), (_BULB - 8, _BULB - 8))
    return image


def paint_link(paint: Painter, a: Board, b: Board, colour: Colour, medal: str, grown: float) -> None:
    """An arch of lights from one board to another. A longer one stands higher, so that they can cross."""
    grown = motion(paint, grown)
    start, end = Vector2(a.rect.midtop) + Vector2(30, 0), Vector2(b.rect.midtop) - Vector2(30, 0)
    height = min(92, 46 + (end.x - start.x) / 18)
    places, bulb = _arch(round(end.x - start.x), height), _bulb(colour)
    paint.surface.fblits((bulb, start + place) for place in places[: round(len(places) * grown)])
    top = start.lerp(end, 0.5) - Vector2(0, height)
    if grown > 0.5:
        paint.disc(top, 35, colour)
        paint.disc(top, 29, INK)
        paint.picture(medal, top, 42, overshoot(span(grown, 0.5, 1)))
