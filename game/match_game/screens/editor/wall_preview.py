"""A question's wall, painted as the game paints it."""

from collections.abc import Iterator
from random import Random

import pygame

from game.match_game.flow.ways.printed import gathered
from game.match_game.screens.wall_panel import WallPanel
from game.rules.match_game.questions import Answer, Question
from game.rules.match_game.wall import PLACES, build_wall
from game.ui.painter import Painter

_TILES_A_FRAME = 4


class WallPreview:
    def __init__(self, question: Question) -> None:
        self.answers = question.answers
        self._wall = gathered(build_wall(question, Random(0)))
        self._panel = WallPanel(self._wall)
        self._unpainted = PLACES + 4

    @property
    def tiles(self) -> Iterator[tuple[Answer, pygame.Rect]]:
        return ((tile.answer, tile.rect) for tile in self._panel.tiles)

    def prepare(self, paint: Painter, layouts: tuple[str, ...]) -> bool:
        """Paints a few more tiles out of sight, and says whether that is all of them."""
        for _ in range(min(_TILES_A_FRAME, self._unpainted)):
            self._panel.prepare(paint, layouts)
            self._unpainted -= 1
        return not self._unpainted

    def paint(self, paint: Painter, layouts: tuple[str, ...], lit: Answer | None) -> None:
        self._panel.paint(paint, layouts, 1)
        if lit and lit in self._wall:
            self._panel.paint_lit(paint, lit)
