"""A desk's own copy of the answers: pictures alone, on four round buttons like a pad's."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

import pygame

from game.engine.tween import overshoot
from game.match_game.screens.tiles.button_tiles import BUTTONS, TileLook
from game.match_game.screens.tiles.entrances import arrival
from game.match_game.screens.tiles.tile import printed_marks
from game.rules.match_game.questions import Answer
from game.rules.match_game.wall import Wall
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, MIST, mix
from game.ui.prompts import FACE_POSITIONS

_SYMBOLS = ("🔴", "🟩", "🔷", "🌙")
_LARGEST = 86  # radius of a button
_APART = 2.06  # radii, between the middles of neighbours
_ACROSS = (1.03, 1.15, 1.3, 1.45)  # radii from the middle to a side button: a narrow desk has a tall diamond
_UNUSED = 22  # radius of a button that has no answer


def symbols_for(answers: Sequence[Answer]) -> dict[Answer, str]:
    """There is no room for words, so an answer with no picture of its very own is known by a symbol."""
    uses = Counter(answer.picture for answer in answers)
    return {
        answer: symbol
        for answer, symbol in zip(answers, _SYMBOLS, strict=False)
        if not answer.picture or uses[answer.picture] > 1
    }


def button_rects(area: pygame.Rect, count: int) -> list[pygame.Rect]:
    """The fewer there are, the larger they can be."""
    ways = [FACE_POSITIONS[button] for button in BUTTONS[:count]]
    rows = max(dy for _, dy in ways) - min(dy for _, dy in ways)

    def fitted(across: float) -> tuple[float, float, float]:
        down = math.sqrt(_APART**2 - across**2)
        radius = min(_LARGEST, (area.width - 6) / (2 + 2 * across), (area.height - 6) / (2 + rows * down))
        return radius, across * radius, down * radius

    radius, across, down = max(map(fitted, _ACROSS))
    square = pygame.Rect(0, 0, 2 * int(radius), 2 * int(radius))
    square.center = area.centerx, round(area.centery - rows % 2 * down / 2)
    return [square.move(dx * across, dy * down) for dx, dy in ways]


def paint_small_copy(
    paint: Painter,
    wall: Wall,
    rects: Sequence[pygame.Rect],
    layouts: tuple[str, ...],
    shown: float,
    look: TileLook,
    symbols: Mapping[Answer, str],
) -> None:
    if len(rects) == 2:
        _paint_unused_buttons(paint, rects[0].union(rects[1]))
    for place, (answer, rect) in enumerate(zip(wall, rects, strict=True)):
        if answer is None:
            continue
        printed, pop = look.print_of(answer), overshoot(arrival(paint, shown, place, len(wall)))
        paint.disc(rect.center, rect.width // 2, printed.colour, pop)
        paint.disc(rect.center, rect.width // 2 - 8, CREAM, pop)
        paint.picture(symbols.get(answer) or printed.picture or "", rect.center, rect.width * 3 // 4, pop)
        if pop == 1:
            _paint_mark(paint, rect, place, layouts)


def _paint_unused_buttons(paint: Painter, sides: pygame.Rect) -> None:
    """With these, two answers are still seen to be a pad's buttons."""
    for y in (sides.top - _UNUSED, sides.bottom + _UNUSED):
        paint.disc((sides.centerx, y), _UNUSED, mix(MIST, INK, 0.5))


def _paint_mark(paint: Painter, rect: pygame.Rect, place: int, layouts: tuple[str, ...]) -> None:
    """A button's letter or key sits on its rim, in the empty corner that is next clockwise."""
    dx, dy = FACE_POSITIONS[BUTTONS[place]]
    outwards = pygame.Vector2(dx, dy).rotate(72 if dx else 80)
    for mark in printed_marks(BUTTONS[place], layouts, 42)[:1]:
        paint.sprite(mark, rect.center + outwards * (rect.width / 2 + 16))
