"""The players on their blocks, and beside them any stars or medals."""

import pygame

from game.engine.tween import overshoot, span
from game.shell.playing.results.outcome import BESIDE_PODIUM, Outcome, Standing
from game.ui.effects import paint_bouncing, paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, PINK, SAFE
from game.ui.prizes import paint_unearned

_PODIUM = BESIDE_PODIUM.move_to(left=BESIDE_PODIUM.right + 16, width=SAFE.right - BESIDE_PODIUM.right - 16)
_WIDEST_BLOCK = 400
_PRIZE = 212  # from one to the next


def paint_podium(paint: Painter, outcome: Outcome, seconds: float) -> None:
    standings = outcome.standings
    room = _PODIUM.move_to(width=_PODIUM.width - _PRIZE * len(outcome.prizes))
    pitch = min(_WIDEST_BLOCK, room.width // len(standings))
    places = [room.centerx + (index - (len(standings) - 1) / 2) * pitch for index in range(len(standings))]
    for standing, x in zip(standings, places, strict=True):
        if standing.won:
            paint_sunburst(paint, (x, _PODIUM.bottom - 240), min(150, pitch * 0.62), PINK, seconds)
    for standing, x in zip(standings, places, strict=True):
        _paint_standing(paint, standing, x, pitch, seconds)
    for index, (picture, won) in enumerate(outcome.prizes):
        x, y = room.right + (index + 0.5) * _PRIZE, _PODIUM.bottom - 170
        paint.disc((x, y), 98, INK)
        if won and (pop := span(seconds, 0.4 + index * 0.3, 0.8 + index * 0.3)):
            paint.disc((x, y), 91, CREAM)
            paint.picture(
                picture, (x, y + paint.sway(seconds - index / 4, 1.4, 6)), 140, overshoot(paint.motion(pop))
            )
        else:
            paint_unearned(paint, picture, (x, y), 110)


def _paint_standing(paint: Painter, standing: Standing, x: float, pitch: int, seconds: float) -> None:
    height, size = (152, 168) if standing.won else (120, 136)
    block = pygame.Rect(x - pitch / 2 + 6, _PODIUM.bottom - height, pitch - 12, height)
    paint.panel(block, standing.colour, rim=INK)
    player = standing.member.player
    lines = block.inflate(-16, -24).move(0, -4)
    if standing.score:
        lines.height //= 2
        paint.text(standing.score, lines.move(0, lines.height), 36)
    paint.text(player.name, lines, 52)
    y = block.top - size / 2 - 4
    paint.disc((x, y), size // 2 + 4, INK)
    paint.disc((x, y), size // 2, CREAM)
    if standing.won:
        paint_bouncing(paint, player.face, (x, y), round(size * 0.76), seconds, 0.7, 26)
        if not player.hat:
            paint.picture("👑", (x, y - size / 2 - 24), 76, angle=paint.sway(seconds, 1.4, 8))
    else:
        paint.picture(player.face, (x, y), round(size * 0.76))
        paint.picture("👏", (x + 66, y + 34), 56, angle=paint.sway(seconds, 0.6, 14))
