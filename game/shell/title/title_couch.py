"""The friends on the title screen's couch. They bounce, and now and then two think of the same thing."""

from collections.abc import Sequence

import pygame

from game.engine.tween import overshoot, span
from game.storage.settings import Settings
from game.ui.effects import Confetti, paint_bouncing
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, SCREEN, WHITE, mix

_THOUGHTS = "🍕🐶🍓⚽🍦🚂🐬🎈"
_ROUND = 4.0  # seconds from one thought to the next
_MATCH_AT = 1.7


class TitleCouch:
    def __init__(self, settings: Settings) -> None:
        self._confetti = Confetti(settings)
        self._seconds = 0.0

    def update(self, dt: float) -> None:
        before, self._seconds = self._seconds, self._seconds + dt
        if before % _ROUND < _MATCH_AT <= self._seconds % _ROUND:
            self._confetti.burst((SCREEN.centerx, 430), 46, 1100)
        self._confetti.update(dt)

    def paint(self, paint: Painter, avatars: Sequence[str]) -> None:
        turn, part = divmod(2.5 if paint.settings.reduced_motion else self._seconds, _ROUND)
        places = _places(len(avatars))
        pair = sorted({int(turn) % len(avatars), int(turn + 1 + turn % 2) % len(avatars)})
        _paint_back(paint)
        for index, (avatar, x) in enumerate(zip(avatars, places, strict=True)):
            glad = index in pair and _MATCH_AT < part < _MATCH_AT + 1.5
            seconds, period = (part - _MATCH_AT, 0.5) if glad else (self._seconds + index * 0.37, 1.1)
            paint_bouncing(paint, avatar, (x, 585), 150, seconds, period, 38 if glad else 12)
        _paint_cushions(paint)
        for rank, index in enumerate(pair):
            size = overshoot(span(part, 0.4 + 0.7 * rank, 0.7 + 0.7 * rank)) * (1 - span(part, 3.6, 3.8))
            _paint_thought(
                paint, places[index], _THOUGHTS[int(turn) % len(_THOUGHTS)], size, part > _MATCH_AT
            )
        self._confetti.draw(paint)


def paint_sleepers(paint: Painter, avatars: Sequence[str], seconds: float) -> None:
    _paint_back(paint)
    for index, (avatar, x) in enumerate(zip(avatars, _places(len(avatars)), strict=True)):
        breath = paint.sway(seconds + index * 0.6, 3.6, 4)
        paint.picture(avatar, (x, 605 + breath), 150, angle=20)
        paint.picture("💤", (x + 36, 460 - 2 * breath), 80)
    _paint_cushions(paint)


def _places(friends: int) -> list[float]:
    pitch = min(160, 640 // friends)
    return [SCREEN.centerx + (index - (friends - 1) / 2) * pitch for index in range(friends)]


def _paint_back(paint: Painter) -> None:
    for left in (620, 1260):
        paint.panel((left, 740, 40, 40), INK, 10, 0)
    paint.panel((580, 490, 760, 230), mix(CORAL, INK, 0.22), 70)


def _paint_cushions(paint: Painter) -> None:
    for x in (630, 962):
        paint.panel((x, 648, 328, 104), CORAL, 36, 22)
    for x in (530, 1280):
        paint.panel((x, 575, 110, 177), mix(CORAL, WHITE, 0.15), 50, 16)


def _paint_thought(paint: Painter, x: float, picture: str, size: float, matched: bool) -> None:
    centre = pygame.Vector2(x, 398)
    if size > 0.5:
        paint.disc((x - 26, centre.y + 74), 11, CREAM)
        if matched:
            paint.disc(centre, 68, GOLD)
    paint.disc(centre, 60, CREAM, size)
    paint.picture(picture, centre, 84, size)
