"""What the results stand in front of: the stage, and the side of the rack on which the game ended."""

from game.cubes.screens.table.grid import Grid
from game.cubes.screens.table.table import Table
from game.rules.cubes.grid import Run, Side
from game.rules.cubes.match import Line
from game.shell.playing.results import BESIDE_PODIUM
from game.ui.painter import Painter

_DIMMED = 0.3


def paint_venue(
    paint: Painter, table: Table, seat: int, side: Side, five: Line | Run | None, seconds: float
) -> None:
    table.scenery.paint(paint, 0 if paint.settings.reduced_motion else seconds)
    paint.dim(_DIMMED)
    grid = Grid(seat, BESIDE_PODIUM, table.stage)
    grid.paint(paint, side)
    if five:
        grid.paint_line(paint, five.character, five.slots, seconds)
