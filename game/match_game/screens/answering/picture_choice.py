"""Pictures and a cursor in place of the keyboard: for a little one, or when the question gives choices."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.input.actions import Button, Via
from game.offers.offer import Offer, Steering
from game.rules.match_game.questions import Answer
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK

_CAPTION = 76
_MOST_ACROSS = 8
_DOUBLE_PRESS = 0.6  # seconds in which a press was still "I'm ready"


class PictureChoice:
    """Every press sounds alike, or a listener could count the way to a picture."""

    def __init__(
        self, area: pygame.Rect, answers: Sequence[Answer], chose: Callable[[Answer], object]
    ) -> None:
        self._area = area
        self._answers = answers
        self._chose = chose
        rows = max(-(-len(answers) // _MOST_ACROSS), 1 + (len(answers) > 4))
        self._across = -(-len(answers) // rows)
        grid = pygame.Rect(area.left + 16, area.top + 16, area.width - 32, area.height - 16 - _CAPTION)
        width, height = grid.width // self._across, grid.height // rows
        cells = (divmod(index, self._across) for index in range(len(answers)))
        self._places = [
            pygame.Rect(grid.left + column * width, grid.top + row * height, width, height).inflate(-20, -20)
            for row, column in cells
        ]
        self.cursor = 0
        self._shown = 0.0

    def update(self, dt: float) -> None:
        self._shown += dt

    def offers(self) -> list[Offer]:
        clicks = (
            Offer(
                answer.text,
                act=partial(self._choose, index),
                place=place,
                via=Via.POINTER,
                sound="key",
                hover=partial(self._point_at, index),
            )
            for index, (answer, place) in enumerate(zip(self._answers, self._places, strict=True))
        )
        choose = partial(self._choose, self.cursor)
        return [
            *clicks,
            Steering("Move", move=self._move, sound="key"),
            Offer("This one", "👆", choose, button=Button.SOUTH, via=Via.TV, sound="key"),
        ]

    def _move(self, across: int, down: int) -> None:
        if across or 0 <= self.cursor + down * self._across < len(self._answers):
            self.cursor = (self.cursor + across + down * self._across) % len(self._answers)

    def _point_at(self, index: int) -> None:
        self.cursor = index

    def _choose(self, index: int) -> None:
        self.cursor = index
        if self._shown > _DOUBLE_PRESS:
            self._chose(self._answers[index])

    def paint(self, paint: Painter) -> None:
        area = self._area
        paint.panel(area, INK, 32, 0)
        for answer, place in zip(self._answers, self._places, strict=True):
            paint.panel(place, CREAM, 24, 0)
            if answer.picture:
                paint.picture(answer.picture, place.center, min(place.size) - 20)
            else:
                paint.text(answer.text, place.inflate(-12, -12), 60)
        focus = self._places[self.cursor]
        paint.ring(focus.inflate(28, 28), GOLD, 36, 14)
        finger = (focus.right - 10, focus.bottom - 30 + paint.sway(self._shown, 0.9, 6))
        paint.disc(finger, 40, INK)
        paint.picture("👆", finger, 60)
        caption = (area.left + 40, area.bottom - _CAPTION, area.width - 80, _CAPTION - 8)
        paint.text(self._answers[self.cursor].text, caption, 52, GOLD)
