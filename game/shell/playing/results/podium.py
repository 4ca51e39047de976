"""The players on their blocks, and beside them any stars or medals."""

import pygame

from game.engine.tween import overshoot, span
from game.shell.playing.results.outcome import BESIDE_PODIUM, Outcome, Standing
from game.ui.effects import paint_bouncing, paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, PINK, SAFE
from game.ui.prizes import paint_unearned

_LEFT, _FLOOR = BESIDE_PODIUM.right + 16, BESIDE_PODIUM.bottom
_WIDEST_BLOCK = 440
_CROWN = 60  # the room that it needs over a face
_PRIZES = pygame.Rect(0, 0, 400, 372).move_to(right=SAFE.right, bottom=_FLOOR)
_PRIZE = 94  # the radius of each


def paint_podium(paint: Painter, outcome: Outcome, top: int, seconds: float) -> None:
    """The players are as large as the room under `top` allows."""
    standings, right = outcome.standings, _PRIZES.left - 30 if outcome.prizes else SAFE.right
    pitch = min(_WIDEST_BLOCK, (right - _LEFT) // len(standings))
    left, tallest = (_LEFT + right - pitch * len(standings)) // 2, _FLOOR - top
    stands = []
    for index, standing in enumerate(standings):
        height = tallest - _CROWN if standing.won else tallest - (110 if outcome.winners else 10)
        size = min(pitch - 28, height * 3 // 5)
        block = pygame.Rect(left + index * pitch + 6, 0, pitch - 12, max(120, height * 2 // 5))
        block.bottom = _FLOOR
        stands.append((standing, block, size))
        if standing.won:
            paint_sunburst(paint, (block.centerx, block.top - size / 2), size * 0.85, PINK, seconds)
    for stand in stands:
        _paint_standing(paint, *stand, seconds)
    _paint_prizes(paint, outcome, seconds)


def _paint_prizes(paint: Painter, outcome: Outcome, seconds: float) -> None:
    """Two stand side by side, and a third on top of them."""
    hubs = _PRIZES.inflate(-2 * _PRIZE, -2 * _PRIZE)
    places = (hubs.bottomleft, hubs.bottomright, hubs.midtop)
    for index, (picture, won) in enumerate(outcome.prizes):
        x, y = places[index]
        paint.disc((x, y), _PRIZE, INK)
        if won and (pop := span(seconds, 0.4 + index * 0.3, 0.8 + index * 0.3)):
            paint.disc((x, y), _PRIZE - 7, CREAM)
            paint.picture(
                picture, (x, y + paint.sway(seconds - index / 4, 1.4, 6)), 136, overshoot(paint.motion(pop))
            )
        else:
            paint_unearned(paint, picture, (x, y), 110)


def _paint_standing(
    paint: Painter, standing: Standing, block: pygame.Rect, size: int, seconds: float
) -> None:
    paint.panel(block, standing.colour, rim=INK)
    player = standing.member.player
    lines = block.inflate(-16, -24).move(0, -4)
    if standing.score:
        lines.height //= 2
        paint.text(standing.score, lines.move(0, lines.height), 44)
    paint.text(player.name, lines, 64)
    x, y = block.centerx, block.top - size / 2 - 4
    paint.disc((x, y), size // 2 + 4, INK)
    paint.disc((x, y), size // 2, CREAM)
    if standing.won:
        paint_bouncing(paint, player.face, (x, y), round(size * 0.76), seconds, 0.7, 26)
        if not player.hat:
            paint.picture("👑", (x, y - size / 2 - 24), 76, angle=paint.sway(seconds, 1.4, 8))
    else:
        paint.picture(player.face, (x, y), round(size * 0.76))
        paint.picture("👏", (x + size * 0.38, y + size * 0.32), size // 3, angle=paint.sway(seconds, 0.6, 14))
