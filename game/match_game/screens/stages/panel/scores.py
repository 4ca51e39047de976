"""The ends of the row of desks: a player at each, or one player and the medals that they play for."""

from itertools import pairwise

import pygame

from game.engine.tween import span
from game.match_game.screens.layout import DESKS
from game.match_game.screens.studio.players import paint_face
from game.match_game.screens.studio.studio import Studio
from game.rules.match_game.panel import Medals, medal
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MINT, NIGHT, SIDES, WHITE
from game.ui.prizes import paint_unearned

MEDALS = ("🥉", "🥈", "🥇")
ENDS = (DESKS.move_to(width=290), DESKS.move_to(width=290, left=DESKS.right - 290))


def paint_player(paint: Painter, studio: Studio, seat: int, score: int) -> None:
    end, nod = ENDS[seat], studio.gestures[seat].nod.hop(12)
    paint.panel(end, SIDES[seat], 30)
    paint_face(paint, studio.seats[seat], (end.left + 54, end.top + 52 - nod), 42, studio.asleep(seat))
    paint.text(studio.name(seat), (end.left + 14, end.top + 104, 160, 60), 40, INK, "left")
    paint.panel((end.right - 110, end.top + 96, 98, 68), CREAM, 20, 0)
    paint.text(str(score), (end.right - 108, end.top + 96, 94, 68), 56)
    if won := medal(score, studio.view.options.medals_at):
        paint.picture(MEDALS[won - 1], (end.centerx, end.top + 52), 72)


def paint_medals(paint: Painter, score: int, medals_at: Medals, best: int | None) -> None:
    """Each has a bar that fills on the way to it."""
    end = ENDS[1]
    paint.panel(end, INK, 30, 0)
    for rank, (before, needed) in enumerate(pairwise((0, *medals_at))):
        x, won = end.centerx + (rank - 1) * 92, score >= needed
        paint.disc((x, end.top + 46), 38, CREAM if won else NIGHT)
        if won:
            paint.picture(MEDALS[rank], (x, end.top + 46), 62)
        else:
            paint_unearned(paint, MEDALS[rank], (x, end.top + 46), 54)
        paint.text(str(needed), (x - 40, end.top + 84, 80, 40), 32, GOLD if won else WHITE)
        bar = pygame.Rect(x - 42, end.top + 124, 84, 14)
        paint.bar(bar, NIGHT, 7)
        if score > before:
            paint.bar(bar.move_to(width=round(bar.width * span(score, before, needed))), GOLD, 7)
    if best:
        paint.text(f"Your best: {best}", (end.left, end.top + 140, end.width, 38), 30, MINT)
