"""The push: a hand brings one cube and pushes it in, and another is shoved out, bounces and is caught."""

from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.cubes.art import hands
from game.cubes.screens.table.aim import tilt_towards
from game.cubes.screens.table.grid import Grid
from game.cubes.screens.table.table import HELD_EDGE, Table
from game.engine.tween import arc, ease_in_out, ease_out, lerp, overshoot, span
from game.rules.cubes.grid import Cube, Placed, opposite, other
from game.ui import cube_art
from game.ui.cube_3d import ROUNDING, Pose
from game.ui.painter import Painter
from game.ui.palette import INK, SAFE, mix

# Each beat's seconds, and the sound that it begins with.
BEATS = {
    "fly": (0.28, "whoosh"),
    "slide": (0.44, "clack"),
    "tumble": (0.24, None),
    "bounce": (0.24, "bounce"),
}
_PROTESTS = (("😠", "Hey!"), ("😫", "Oi!"), ("😲", "Oof!"), ("😤", "Ow!"))
_NEAR = 1.15  # a cube just outside the rack is nearer to us, so larger


def _out_of(grid: Grid) -> Vector2:
    """Returns the way from a slot to the front of a cube that stands right out of it."""
    return Vector2(-0.5 * tilt_towards(grid.seat), 0.38) * grid.edge


@dataclass(frozen=True)
class Flight:
    seat: int
    slot: int
    entering: Cube | None  # None in the opening push
    face: int
    fallen: Placed | None  # None when the empty corner is filled
    hands: tuple[int, int] | None = None  # whose hand pushes and whose catches, if not each side's own

    @property
    def _pusher(self) -> int:
        return self.hands[0] if self.hands else self.seat

    @property
    def _catcher(self) -> int:
        return self.hands[1] if self.hands else other(self.seat)

    @property
    def beats(self) -> list[str]:
        return list(BEATS) if self.fallen else ["fly", "slide"]

    def shows(self, seat: int, beat: str) -> int | None:
        """Returns what rests in the slot on that side, once the cubes have begun to move."""
        if self.entering is None or (beat == "slide" and seat == self.seat):
            return None
        return self.entering[self.face if seat == self.seat else opposite(self.face)]

    def paint(self, paint: Painter, table: Table, beat: str, t: float, *, behind: bool = False) -> None:
        """With `behind` it paints only what happens on a hidden side, for the rack to be drawn over."""
        catcher = other(self.seat)
        if table.hides(self.seat) == behind:
            self._paint_pushing(paint, table, beat, t)
        if self.fallen and beat != "fly":
            if table.hides(catcher) == behind:
                dip = 22 * arc(span(t, 0.7, 1)) if beat == "bounce" else 0
                there = ease_out(t) if beat == "slide" else 1
                hands.paint_palm(paint, self._catcher, table.hand + Vector2(0, dip), there)
                self._paint_leaving(paint, table, self.fallen, beat, t)
            if not behind:
                slot = table.grid_for(catcher).rect(self.slot)
                paint_protest(paint, self.slot, Vector2(slot.midtop), 26, beat, t)

    def _paint_pushing(self, paint: Painter, table: Table, beat: str, t: float) -> None:
        grid, lean = table.grids[self.seat], tilt_towards(self._pusher)
        slot, out = Vector2(grid.rect(self.slot).center), _out_of(grid)
        touch = Vector2(-lean * grid.edge * 0.3, 0)
        if beat == "fly":
            centre = table.hand.lerp(slot + out / 2, ease_in_out(t)) - Vector2(0, 60 * arc(t))
            if self.entering:
                hands.paint_palm(paint, self._pusher, centre, 1 - span(t, 0.5, 1))
                faces, face = table.seen_faces(self.entering, self.face, self.seat)
                held = cube_art.cube(faces, Pose.showing(face, lean), HELD_EDGE)
                paint.sprite(held, centre, lerp(1, grid.edge / HELD_EDGE, t))
            hands.paint_finger(paint, self._pusher, slot + out + touch, span(t, 0.4, 1))
        elif beat == "slide":
            depth = 1 - ease_in_out(t)
            if table.hides(self.seat):
                return
            if self.entering:
                self._paint_standing_out(paint, table, grid, self.entering[self.face], depth)
            elif self.fallen:
                paint.sprite(grid.tile(self.fallen.shows(self.seat)), slot, lerp(0.5, 1, depth))
            hands.paint_finger(paint, self._pusher, slot + out * depth + touch)
        elif beat == "tumble":
            hands.paint_finger(paint, self._pusher, slot + touch, 1 - t)

    def _paint_standing_out(
        self, paint: Painter, table: Table, grid: Grid, character: int, depth: float
    ) -> None:
        """Paints a cube that is part way into its slot."""
        slot, out = grid.rect(self.slot), _out_of(grid) * depth
        colour, radius = table.stage.characters[character].colour, round(grid.edge * ROUNDING)
        steps = round(out.length() / 4) + 1
        for step in range(steps):
            paint.panel(slot.move(out * step / steps).inflate(6, 6), INK, radius + 3, 0)
        for step in range(steps):
            shade = round(4 * (1 - step / steps)) / 4
            paint.panel(slot.move(out * step / steps), mix(colour, INK, 0.25 + 0.2 * shade), radius, 0)
        paint.sprite(grid.tile(character), out + slot.center)

    def _paint_leaving(self, paint: Painter, table: Table, fallen: Placed, beat: str, t: float) -> None:
        catcher = other(self.seat)
        grid = table.grids[catcher]
        faces, face = table.seen_faces(fallen.cube, fallen.face_towards(catcher), catcher)
        if beat == "slide":
            if not table.hides(catcher):
                self._paint_standing_out(paint, table, grid, fallen.shows(catcher), ease_in_out(t))
            return
        mouth = _out_of(grid) / 2 + grid.rect(self.slot).center
        floor = Vector2(lerp(mouth.x, table.hand.x, 0.6), grid.area.bottom + 20)
        if beat == "tumble":
            centre = Vector2(lerp(mouth.x, floor.x, t), lerp(mouth.y, floor.y, t * t) - 60 * arc(t))
            tumble, edge = -190 * t, grid.edge * lerp(1, _NEAR, t)
        else:
            centre = Vector2(lerp(floor.x, table.hand.x, t), lerp(floor.y, table.hand.y, t) - 190 * arc(t))
            tumble, edge = lerp(-190, -360, ease_out(t)), lerp(grid.edge * _NEAR, HELD_EDGE, t)
        pose = Pose.showing(face, tilt_towards(self._catcher), 0 if paint.settings.reduced_motion else tumble)
        paint.sprite(cube_art.cube(faces, pose, edge), centre)


def paint_protest(paint: Painter, slot: int, cube: Vector2, above: int, beat: str, t: float) -> None:
    """The cube that is shoved out has something to say."""
    size = {"slide": overshoot(span(t, 0.15, 0.5)), "tumble": 1, "bounce": 1 - span(t, 0.6, 1)}[beat]
    if size < 0.1:
        return
    face, words = _PROTESTS[slot % len(_PROTESTS)]
    bubble = cube_art.speech_bubble((200, 84))
    centre = Vector2(cube.x, max(cube.y - above, SAFE.top + 50))
    size = 1 if paint.settings.reduced_motion else size
    paint.sprite(bubble, centre, size)
    paint.picture(face, centre + Vector2(-54, -10) * size, 56, size)
    box = pygame.Rect(0, 0, 104, 60).move_to(center=centre + Vector2(30, -10) * size)
    paint.text(words, box, 42, scale=size)
