"""Each player's hammers, and the blow that spends one."""

from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.cubes.screens.table.marks import HAMMER
from game.cubes.screens.table.table import Table
from game.engine.tween import arc, ease_in_out, ease_out, lerp, span
from game.rules.cubes.grid import other
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SCREEN

BEATS = {"swing": 0.55, "strike": 0.4}
_ROW = 212  # pixels, between the cards and a note
_LARGE = 190
_MOST_SHOWN = 6  # only a saved game that has been edited can have more


def _places(table: Table, seat: int, count: int) -> tuple[list[Vector2], int]:
    """Returns their centres and radius. They lie in a row from that player's cards towards the middle."""
    count = min(count, _MOST_SHOWN)
    cards, pitch = table.card_area(seat), min(74, _ROW // count)
    way = 1 if cards.centerx < SCREEN.centerx else -1
    first = Vector2(cards.centerx + way * (cards.width + pitch + 20) / 2, cards.top + 42)
    return [first + Vector2(way * pitch * index, 0) for index in range(count)], pitch // 2


def paint_hammers(paint: Painter, table: Table, seat: int, left: int, of: int, ready: bool) -> None:
    """`ready` lights the one that the aimed push would cost."""
    if not left:
        return
    places, radius = _places(table, seat, of)
    left = min(left, len(places))
    row = pygame.Rect(places[0], (1, 1)).union((places[left - 1], (1, 1)))
    paint.panel(row.inflate(2 * radius + 6, 2 * radius + 6), INK, radius + 3, 0)
    for index, place in enumerate(places[:left]):
        lit = ready and index == left - 1
        centre = place - Vector2(0, 14 * lit)
        paint.disc(centre, radius - 3, GOLD if lit else CREAM)
        paint.picture(HAMMER, centre, radius * 4 // 3)


@dataclass(frozen=True)
class Blow:
    seat: int
    slot: int
    left: int  # after this one
    of: int

    def target(self, table: Table) -> Vector2:
        return Vector2(table.grids[other(self.seat)].rect(self.slot).center)

    def paint(self, paint: Painter, table: Table, beat: str, t: float) -> None:
        target, spins = self.target(table), not paint.settings.reduced_motion
        over = target + Vector2(70, -10)
        if beat == "swing":
            flown, down = ease_in_out(span(t, 0, 0.75)), span(t, 0.82, 1)
            start = _places(table, self.seat, self.of)[0][min(self.left, _MOST_SHOWN - 1)]
            centre = start.lerp(over, flown) - Vector2(0, 160 * arc(flown) + 80 * flown * (1 - down))
            angle = lerp(-420 * flown, -320, down) * spins
            paint.picture(HAMMER, centre, _LARGE, lerp(0.3, 1, flown), angle)
        else:
            fade = 1 - span(t, 0.7, 1)
            paint.picture("💥", target, 230, lerp(0.5, 1, ease_out(span(t, 0, 0.3))) * fade)
            paint.picture(HAMMER, over - Vector2(0, 50 * t), _LARGE, fade, (40 - 40 * t) * spins)
