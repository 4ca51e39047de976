"""The show's one score, on its way up to three stars."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from game.engine.tween import arc, span
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MINT, NIGHT, WHITE
from game.ui.prizes import paint_unearned

_PLATE, _BEST = 84, 42  # heights
_TUBE_AND_STARS = 180  # their width


class Meter:
    """The stars stand evenly apart, whatever scores they need. A low one has its plate at the side."""

    def __init__(self, area: pygame.Rect, marks: Sequence[int], best: int | None) -> None:
        self._marks = marks
        self._best = best
        self.plate = area.move_to(height=_PLATE, bottom=area.bottom - (_BEST if best else 0))
        if area.width > area.height:
            self.plate = self.plate.move_to(width=area.width - _TUBE_AND_STARS, right=area.right)
            self._foot, bottom = area.bottom - 12, area.bottom
        else:
            self._foot, bottom = self.plate.top, self.plate.top + 28
        self._tube = pygame.Rect(area.left + 14, area.top + 8, 68, bottom - area.top - 8)

    def star_place(self, star: int) -> tuple[int, int]:
        return self._tube.right + 56, self._height_of(self._marks[star])

    def _height_of(self, score: int) -> int:
        steps = sum(span(score, low, max(high, low + 1)) for low, high in pairwise((0, *self._marks)))
        return round(self._foot - (self._foot - self._tube.top - 36) * steps / len(self._marks))

    def paint(self, paint: Painter, score: int, before: int, since: float) -> None:
        """A star that has been reached from `before` shines, for the first moments `since` the scoring."""
        tube = self._tube
        paint.panel(tube, INK, 34, 0, WHITE)
        if score:
            top = tube.top + 12 if score >= self._marks[-1] else self._height_of(score)
            paint.bar((tube.left + 12, top, tube.width - 24, tube.bottom - top - 4), GOLD, 22)
        for star, mark in enumerate(self._marks):
            centre = self.star_place(star)
            paint.fill((tube.left + 4, centre[1] - 2, tube.width + 20, 4), WHITE)
            if before < mark <= score:
                paint_sunburst(paint, centre, 110, GOLD, since)
            paint.disc(centre, 38, CREAM if score >= mark else NIGHT)
            if score < mark:
                paint_unearned(paint, "⭐", centre, 52)
            else:
                swell = arc(paint.motion(span(since, 0.6, 2))) if before < mark else 0
                paint.picture("⭐", centre, 64, 1 + swell)
        paint.panel(self.plate, GOLD if score >= self._marks[-1] else CREAM, 28)
        paint.text(str(score), self.plate.move(0, -4), 68)
        if self._best:
            best = pygame.Rect(0, self.plate.bottom + 2, 150, _BEST).move_to(centerx=self.plate.centerx)
            paint.panel(best, INK, _BEST // 2, 0)
            paint.picture("🏆", (best.left + 32, best.centery), 32)
            paint.text(str(self._best), (best.left + 54, best.top, best.width - 66, _BEST), 32, MINT)
