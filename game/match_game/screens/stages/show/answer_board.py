"""The board that names the answers for three or more. Nothing on it is pressed: each desk has the buttons."""

from collections.abc import Sequence

import pygame

from game.engine.tween import overshoot
from game.match_game.screens.tiles.button_tiles import Print
from game.match_game.screens.tiles.entrances import arrival
from game.match_game.screens.tiles.tile import paint_speaker
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK

_PICTURE = 110
_WIDEST = 520


def _answer_rects(board: pygame.Rect, count: int) -> list[pygame.Rect]:
    """The desks are shuffled, so no answer may stand where a button does.

    Two are stacked, since they are picked by left and right. More stand in the corners.
    """
    columns, inside = -(-count // 2), board.inflate(-24, -8)
    cell = inside.move_to(width=min(_WIDEST, inside.width // columns), height=inside.height // 2)
    cell.left = inside.centerx - columns * cell.width // 2
    return [cell.move(place // 2 * cell.width, place % 2 * cell.height) for place in range(count)]


def paint_answer_board(
    paint: Painter, board: pygame.Rect, answers: Sequence[Print], shown: float, being_read: Print | None
) -> None:
    paint.panel(board, CREAM, 32, 0)
    for place, (answer, rect) in enumerate(zip(answers, _answer_rects(board, len(answers)), strict=True)):
        pop = overshoot(arrival(paint, shown, place, len(answers)))
        picture = rect.move_to(width=rect.height)
        wiggle = paint.sway(shown, 0.6, 9) if answer == being_read else 0
        paint.picture(answer.picture or "", picture.center, _PICTURE, pop, wiggle)
        words = rect.move_to(left=picture.right + 12, width=rect.width - picture.width - 20)
        paint.text(answer.words, words, 60, INK, "left", scale=pop)
        if answer == being_read:
            paint_speaker(paint, picture.move(-16, -4))
