"""The push: one cube flies in, and another is shoved out, tumbles, bounces and is caught."""

from dataclasses import dataclass

from pygame import Vector2

from game.cubes.screens.aim import tilt_towards
from game.cubes.screens.table import HELD_EDGE, Table
from game.engine.tween import arc, ease_in_out, ease_out, lerp, span
from game.rules.cubes import Cube, Placed, other
from game.ui.cube_3d import Pose
from game.ui.painter import Painter

# Each beat's seconds, and the sound that it begins with.
BEATS = {"fly": (0.2, "whoosh"), "slide": (0.13, "clack"), "tumble": (0.25, None), "bounce": (0.24, "bounce")}
_NEAR = 1.3  # a cube just outside the grid is nearer to us, so larger


@dataclass(frozen=True)
class Flight:
    seat: int
    slot: int
    entering: Cube | None  # None in the opening push
    face: int
    fallen: Placed | None  # None when the empty corner is filled

    @property
    def beats(self) -> list[str]:
        wanted = {"fly": self.entering, "slide": True, "tumble": self.fallen, "bounce": self.fallen}
        return [beat for beat in BEATS if wanted[beat]]

    def paint(self, paint: Painter, table: Table, beat: str, t: float) -> None:
        catcher = other(self.seat)
        table.paint_hand(
            paint, self.seat if beat == "fly" else catcher, 22 * arc(span(t, 0.7, 1)) * (beat == "bounce")
        )
        if self.entering and beat in ("fly", "slide"):
            table.paint_cube(paint, self.entering, *self._entering(table, beat, t))
        if self.fallen and beat != "fly":
            centre, tilt, tumble, edge = self._leaving(table, beat, t)
            turn = 0 if paint.settings.reduced_motion else tumble
            pose = Pose.showing(self.fallen.face_towards(catcher), tilt * tilt_towards(catcher), turn)
            table.paint_cube(paint, self.fallen.cube, centre, pose, edge)

    def _entering(self, table: Table, beat: str, t: float) -> tuple[Vector2, Pose, float]:
        grid, lean = table.grids[self.seat], tilt_towards(self.seat)
        slot = Vector2(grid.rect(self.slot).center)
        mouth = slot + Vector2(lean * 22, 18)
        if beat == "fly":
            centre = table.hand.lerp(mouth, ease_in_out(t)) - Vector2(0, 90 * arc(t))
            edge = lerp(HELD_EDGE, grid.edge * _NEAR, t) + 26 * arc(t)
            return centre, Pose.showing(self.face, lean * lerp(1, 0.7, t)), edge
        return (
            mouth.lerp(slot, t),
            Pose.showing(self.face, lean * 0.7 * (1 - t)),
            grid.edge * lerp(_NEAR, 1, t),
        )

    def _leaving(self, table: Table, beat: str, t: float) -> tuple[Vector2, float, float, float]:
        """Its centre, tilt, tumble and size."""
        grid, lean = table.grids[other(self.seat)], tilt_towards(other(self.seat))
        slot = Vector2(grid.rect(self.slot).center)
        mouth = slot + Vector2(lean * 26, 20)
        floor = Vector2(lerp(mouth.x, table.hand.x, 0.6), grid.area.bottom + 20)
        if beat == "slide":
            return slot.lerp(mouth, t), t, 0, grid.edge * lerp(1, _NEAR, t)
        if beat == "tumble":
            centre = Vector2(lerp(mouth.x, floor.x, t), lerp(mouth.y, floor.y, t * t) - 60 * arc(t))
            return centre, 1, -190 * t, grid.edge * _NEAR
        centre = Vector2(lerp(floor.x, table.hand.x, t), lerp(floor.y, table.hand.y, t) - 190 * arc(t))
        return centre, 1, lerp(-190, -360, ease_out(t)), lerp(grid.edge * _NEAR, HELD_EDGE, t)
