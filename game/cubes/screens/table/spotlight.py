"""A reason, in a picture and a few words: the cubes that matter stand out, and a note shows them again."""

import re
from dataclasses import dataclass

import pygame

from game.cubes.screens.table.grid import Grid
from game.cubes.stages import Stage
from game.rules.cubes.grid import Run, mirror
from game.ui import cube_art
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, NIGHT
from game.ui.prompts import BAR

NOTE = pygame.Rect(580, BAR.top - 98, 760, 90)  # between the hammers
_SMALL_CUBE = 50


@dataclass(frozen=True)
class Spotlight:
    """It is on a `run` of that `side`, and on one slot of its line, which wears the emblem."""

    side: int
    run: Run
    slot: int
    emblem: str
    words: str  # an exclamation, and then a short sentence

    def paint_on(self, paint: Painter, grid: Grid, seconds: float) -> None:
        cubes = self.run.slots if grid.seat == self.side else ()
        grid.paint_shade(paint, (*cubes, self.slot))
        grid.paint_wriggle(paint, self.run.character, cubes, seconds, every=1.2)

    def paint_note(self, paint: Painter, stage: Stage) -> None:
        """The line lies flat in it, whichever way it runs on the rack."""
        paint.panel(NOTE.inflate(12, 12), INK, 36, 0)
        paint.panel(NOTE, CREAM, 30, 0)
        cube = cube_art.tile(stage.characters[self.run.character], _SMALL_CUBE)
        line = sorted(self.run.line, key=lambda slot: mirror(slot, self.side))
        row = pygame.Rect(NOTE.left + 10, NOTE.top + 10, len(line) * (_SMALL_CUBE + 4) + 12, NOTE.height - 20)
        paint.panel(row, INK, 20, 0)
        for place, slot in enumerate(line):
            centre = (row.left + 6 + (place + 0.5) * (_SMALL_CUBE + 4), row.centery)
            if slot == self.slot:
                paint.picture(self.emblem, centre, _SMALL_CUBE)
            else:
                paint.sprite(
                    cube if slot in self.run.slots else cube_art.blank_tile(NIGHT, cube.width), centre
                )
        box = pygame.Rect(row.right + 8, NOTE.top + 2, NOTE.right - row.right - 20, NOTE.height // 2 - 2)
        for index, sentence in enumerate(re.split(r"(?<=!) ", self.words, maxsplit=1)):
            paint.text(sentence, box.move(0, index * (box.height - 2)), 34)


def paint_note(paint: Painter, picture: str, words: str, shake: int = 0) -> None:
    box = NOTE.move(shake, 0)
    paint.panel(box.inflate(12, 12), INK, 36, 0)
    paint.panel(box, CREAM, 30, 0)
    paint.panel((box.left + 10, box.top + 10, 84, box.height - 20), INK, 20, 0)
    paint.picture(picture, (box.left + 52, box.centery), 56)
    paint.text(words, (box.left + 104, box.top + 2, box.width - 120, box.height - 4), 34)
