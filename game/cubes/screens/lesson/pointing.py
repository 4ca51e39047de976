"""How the lesson points things out on the table."""

import pygame

from game.cubes.flow import lessons
from game.cubes.screens.lesson.script import PICTURES, Cue, Step
from game.cubes.screens.table.aim import tilt_towards
from game.cubes.screens.table.spotlight import Spotlight
from game.cubes.screens.table.table import Table
from game.engine.input.actions import Button
from game.engine.tween import overshoot, span
from game.rules.cubes.grid import SEATS, Placed, other
from game.rules.cubes.match import Match
from game.shell.audience import Audience
from game.ui import cube_art
from game.ui.cube_3d import Pose
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SIDES

_IN_THE_MIDDLE = (Step.KEEP_SECRET, Step.HINTS, Step.DONE)  # these have their picture, large


def paint_sight(paint: Painter, table: Table, match: Match, cue: Cue, seconds: float) -> None:
    """Darkens all but what a watched cue is about. `seconds` is how long it has been up."""
    places = _places(table, cue)
    paint.dim(0.6, places)
    for place in places:
        paint.ring(place.inflate(8, 8), CREAM, 24, 8)
    if cue.step is Step.GOAL and not table.hides(cue.seat):
        grid = table.grids[cue.seat]
        for late, slot in enumerate(cue.near[-2:]):
            arrived = overshoot(span(seconds, 0.5 + late * 0.6, 0.9 + late * 0.6))
            paint.sprite(grid.tile(lessons.STAR), grid.rect(slot).center, arrived)
    elif cue.step is Step.SIDES and (placed := match.grid[cue.near[0]]):
        _paint_both_faces(paint, table, placed, places, seconds)
    elif cue.step is Step.RISK:
        _paint_snatching_card(paint, table, other(cue.seat), seconds)
    elif cue.step in _IN_THE_MIDDLE:
        paint.disc(table.column.center, 160, CREAM)
        paint.disc(table.column.center, 150, NIGHT)
        paint.picture(PICTURES[cue.step], table.column.center, 230, angle=paint.sway(seconds, 1.2, 8))


def paint_hint(paint: Painter, table: Table, hint: Spotlight, seconds: float) -> None:
    if not table.hides(hint.side):
        grid = table.grids[hint.side]
        hint.paint_on(paint, grid, seconds)
        paint.panel(grid.rect(hint.slot), NIGHT, 20, 0, CREAM)
        paint.picture(hint.emblem, grid.rect(hint.slot).center, grid.edge * 3 // 4)
    hint.paint_note(paint, table.stage)


def paint_target(paint: Painter, table: Table, cue: Cue, finger: bool, seconds: float) -> None:
    """Shows where a push is to go, and the line on the other side that it is meant for."""
    if cue.practice is None or table.hides(cue.seat):
        return
    slot = cue.practice.push.slot
    if cue.far:
        far = table.grids[other(cue.seat)]
        far.paint_shade(paint, cue.far)
        if finger:
            paint.picture(
                PICTURES[cue.step], far.rect(slot).center, far.edge, 0.8 + paint.sway(seconds, 0.9, 0.1)
            )
    if finger:
        table.grids[cue.seat].paint_finger(paint, slot, seconds)


def paint_button(
    paint: Painter, table: Table, audience: Audience, seat: int | None, button: Button, seconds: float
) -> None:
    """Paints the button to press, beside the face of whoever is to press it."""
    pill = pygame.Rect(table.column.left, table.column.top - 110, table.column.width, 170)
    paint.panel(pill.inflate(12, 12), GOLD if seat is None else SIDES[seat], 46, 0)
    paint.panel(pill, INK, 40, 0)
    way = 0 if seat is None else tilt_towards(seat)
    if seat is not None:
        paint.disc(pill.move(-way * 100, 0).center, 60, CREAM)
        paint.picture(table.seats[seat].player.face, pill.move(-way * 100, 0).center, 92)
    audience.paint_press(paint, button, pill.move(way * 66, 0).center, 2.1 + paint.sway(seconds, 0.9, 0.2))


def _places(table: Table, cue: Cue) -> list[pygame.Rect]:
    places = []
    for seat, slots in ((cue.seat, cue.near), (other(cue.seat), cue.far)):
        if slots and not table.hides(seat):
            grid = table.grids[seat]
            places.append(grid.rect(slots[0]).union(grid.rect(slots[-1])))
    if cue.step is Step.SHIELD:  # its emblem stands out from the end of a row
        places = [place.inflate(48, 8) for place in places]
    if cue.cards is not None:
        places.append(table.card_area(cue.cards))
    if cue.step is Step.FALLEN and not table.edge_on:
        places.append(pygame.Rect(table.hand, (0, 0)).inflate(270, 270))
    return [place.inflate(24, 24) for place in places]


def _paint_both_faces(
    paint: Painter, table: Table, placed: Placed, places: list[pygame.Rect], seconds: float
) -> None:
    """The cube lies between its two pictures, and turns to show one and then the other."""
    left, right = sorted(places, key=lambda place: place.left)
    link = pygame.Rect(left.right, left.centery - 6, right.left - left.right, 12)
    front, back = (Pose.showing(placed.face_towards(seat), tilt_towards(seat)) for seat in SEATS)
    pose = front.towards(back, span(paint.sway(seconds - 1.5, 3.0, 1), -0.5, 0.5))
    paint.fill(link, CREAM)
    paint.disc(link.center, 170, CREAM)
    paint.disc(link.center, 158, INK)
    cube = cube_art.cube(table.faces(placed.cube), front if paint.settings.reduced_motion else pose, 160)
    paint.sprite(cube, link.center)


def _paint_snatching_card(paint: Painter, table: Table, owner: int, seconds: float) -> None:
    """A card of theirs has the line's picture on it, and a hand reaches for a cube."""
    star, (x, y) = table.stage.characters[lessons.STAR], table.column.center
    paint.panel(pygame.Rect(0, 0, 300, 540).move_to(center=(x, y)), INK, 40, 0, CREAM)
    paint.sprite(cube_art.card(star, SIDES[owner], (170, 230)), (x, y - 130))
    paint.disc((x + 84, y - 214), 44, SIDES[owner])
    paint.picture(table.seats[owner].player.face, (x + 84, y - 214), 64)
    lifted = abs(paint.sway(seconds, 2.4, 34))
    paint.sprite(cube_art.tile(star, 110), (x, y + 196 - lifted))
    paint.picture(PICTURES[Step.RISK], (x, y + 120 - lifted), 170)
