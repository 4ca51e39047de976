"""The stars of a puzzle: those that are still in reach, and the card of those that were won."""

import pygame
from pygame import Vector2

from game.engine.tween import Tween, overshoot
from game.rules.puzzles.puzzle import MOST_STARS, SPARE_PUSHES, Attempt
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, LILAC, NIGHT, WHITE, mix
from game.ui.prizes import paint_unearned

STAR = "⭐"
_BEAD, _STAR = 62, 80  # from one to the next


def pushes_allowed(attempt: Attempt) -> tuple[int, int]:
    """Returns how many pushes the stars in reach allow, and how many of those are left."""
    par, lost = attempt.puzzle.par, MOST_STARS - attempt.stars
    allowed, ends = ((par, par), (SPARE_PUSHES, par + SPARE_PUSHES), (0, attempt.pushes))[lost]
    return allowed, ends - attempt.pushes


def paint_meter(paint: Painter, plate: pygame.Rect, attempt: Attempt, lost: Tween, seconds: float) -> None:
    """Each push uses up a finger. When the fingers run out, a star falls."""
    paint.panel(plate, INK, plate.height, 0, GOLD)
    allowed, left = pushes_allowed(attempt)
    for index in range(allowed):
        centre = (plate.left + 52 + index * _BEAD, plate.centery)
        paint.disc(centre, 28, CREAM if index < left else NIGHT)
        if index < left:
            paint.picture("👉", centre, 40)
    if not allowed:
        words = (plate.left + 36, plate.top + 14, plate.width - MOST_STARS * _STAR - 60, plate.height - 28)
        paint.text("Any five will do!", words, 40, WHITE)
    for index in range(MOST_STARS):
        star = Vector2(plate.right - 58 - (MOST_STARS - 1 - index) * _STAR, plate.centery)
        if index < attempt.stars:
            paint.picture(STAR, star, 72, angle=paint.sway(seconds - index / 5, 2, 6))
            continue
        paint_unearned(paint, STAR, star, 60)
        if index == attempt.stars and lost.running and not paint.settings.reduced_motion:
            paint.picture(STAR, star + Vector2(30, 260 * lost.t) * lost.t, 72, 1 - lost.t**2, -160 * lost.t)


def paint_card(
    paint: Painter, card: pygame.Rect, attempt: Attempt, up: int, latest: float, seconds: float
) -> None:
    """`up` stars are on it so far, and the last of them has popped as far as `latest`."""
    paint.panel(card.inflate(16, 16), GOLD, 48, 0)
    paint.panel(card, NIGHT, 40, 0)
    middle = Vector2(card.centerx, card.top + 270)
    if up == MOST_STARS:
        paint_sunburst(paint, middle, 250, mix(NIGHT, LILAC, 0.35), seconds)
    for index in range(MOST_STARS):
        centre, size = middle + Vector2((index - 1) * 196, -50 if index == 1 else 20), 180
        if index < up:
            pop = overshoot(paint.motion(latest)) if index == up - 1 else 1
            paint.picture(STAR, centre + Vector2(0, paint.sway(seconds - index / 4, 1.4, 6)), size, pop)
        else:
            paint_unearned(paint, STAR, centre, size - 30)
    perfect, par = attempt.stars == MOST_STARS, attempt.puzzle.par
    title = pygame.Rect(card.left + 20, card.bottom - 230, card.width - 40, 120)
    paint.text("Perfect!" if perfect else "Solved!", title, 96, GOLD, outline=5)
    about = "In the fewest pushes" if perfect else f"It can be done in {par}"
    paint.text(about, title.move_to(top=title.bottom, height=70), 44, WHITE)
