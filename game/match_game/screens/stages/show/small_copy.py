"""A desk's own copy of the answers: pictures alone, on four round buttons like a pad's."""

from collections import Counter
from collections.abc import Mapping, Sequence

import pygame

from game.engine.tween import overshoot
from game.match_game.screens.tiles.button_tiles import BUTTONS, TileLook
from game.match_game.screens.tiles.entrances import arrival
from game.match_game.screens.tiles.tile import button_marks
from game.rules.match_game.questions import Answer
from game.rules.match_game.wall import Wall
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, WHITE
from game.ui.prompts import FACE_POSITIONS

_SYMBOLS = ("🔴", "🟩", "🔷", "🌙")
_LARGEST = 84  # radius of a button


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
    reach = 1.44 if count > 2 else 1.05  # radii, from the middle to each
    rows = max(dy for _, dy in ways) - min(dy for _, dy in ways)
    radius = int(min(_LARGEST, (area.width - 6) / (2 + 2 * reach), (area.height - 6) / (2 + rows * reach)))
    square = pygame.Rect(0, 0, 2 * radius, 2 * radius)
    square.center = area.centerx, round(area.centery - rows % 2 * reach * radius / 2)
    return [square.move(dx * reach * radius, dy * reach * radius) for dx, dy in ways]


def paint_small_copy(
    paint: Painter,
    wall: Wall,
    rects: Sequence[pygame.Rect],
    layouts: tuple[str, ...],
    shown: float,
    look: TileLook,
    symbols: Mapping[Answer, str],
) -> None:
    for place, (answer, rect) in enumerate(zip(wall, rects, strict=True)):
        if answer is None:
            continue
        printed, pop = look.print_of(answer), overshoot(arrival(paint, shown, place, len(wall)))
        paint.disc(rect.center, rect.width // 2, printed.colour, pop)
        paint.disc(rect.center, rect.width // 2 - 8, CREAM, pop)
        paint.picture(symbols.get(answer) or printed.picture or "", rect.center, rect.width * 7 // 10, pop)
        if pop == 1:
            _paint_mark(paint, rect, place, layouts)


def _paint_mark(paint: Painter, rect: pygame.Rect, place: int, layouts: tuple[str, ...]) -> None:
    """Each sits on its button's rim, in the empty corner that is next clockwise."""
    dx, dy = FACE_POSITIONS[BUTTONS[place]]
    centre = pygame.Vector2(rect.center) + pygame.Vector2(dx, dy).rotate(62) * (rect.width / 2 + 9)
    for mark in button_marks(BUTTONS[place], layouts, 38)[:1]:
        paint.disc(centre, 23, INK)
        paint.disc(centre, 20, WHITE)
        paint.sprite(mark, centre)
