"""Secret sides on two phones: the TV sees the rack from its edge, with a player on either hand.

Nothing here is given a character, or a slot that is only aimed at: a hint aims from a secret side.
"""

from itertools import product

import pygame
from pygame import Vector2

from game.cubes.flow import Phase
from game.cubes.screens import hands, rack
from game.cubes.screens.aim import tilt_towards
from game.cubes.screens.grid import HIDDEN, UNKNOWN
from game.cubes.screens.push import Flight, paint_protest
from game.cubes.screens.table import HELD_EDGE, Table
from game.engine.tween import arc, ease_in_out, ease_out, lerp, span
from game.party.players import PHONE_PICTURE
from game.rules.cubes import FACES, SEATS, SIZE, SLOTS, other
from game.ui import cube_art
from game.ui.cube_3d import Pose
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SIDES, WHITE

_FACES = (cube_art.SECRET,) * len(FACES)
_PROUD = 0.22  # of a cube
_DOING = {Phase.OPENING: "Push out the corner", Phase.PUSHING: "Tap a cube", Phase.CALLING: "Call MATCH!"}


def _beside(table: Table, seat: int, distance: float, y: float) -> Vector2:
    return Vector2(table.column.centerx + (distance if seat else -distance), y)


def _hand(table: Table, seat: int) -> Vector2:
    return _beside(table, seat, 290, table.column.centery - 30)


def _slot(table: Table, seat: int, slot: int, out: float) -> Vector2:
    """The centre of a cube that stands this far out of the rack, on that seat's side."""
    grid = table.grids[seat]
    return _beside(table, seat, (rack.THICKNESS - grid.edge) / 2 + out * grid.edge, grid.rect(slot).centery)


def paint_players(paint: Painter, table: Table, to_act: int | None, phase: Phase, seconds: float) -> None:
    for seat in SEATS:
        card, active = pygame.Rect(0, 0, 350, 480), seat == to_act
        card.center = _beside(table, seat, 680, table.column.centery)
        if active:
            paint.panel(card.inflate(24, 24), WHITE, 48, 0)
        paint.panel(card, INK, 36, 0)
        centre, player = Vector2(card.centerx, card.top + 165), table.seats[seat].player
        paint.disc(centre, 136, SIDES[seat])
        paint.disc(centre, 122, CREAM)
        paint.picture(player.face, centre, 190, angle=paint.sway(seconds, 1.2, 8) * active)
        device = centre + Vector2(tilt_towards(seat) * 104, 104)
        paint.disc(device, 56, GOLD if active else CREAM)
        paint.picture("🤖" if player.computer else PHONE_PICTURE, device, 76)
        words = "Waiting" if not active else "Thinking…" if player.computer else _DOING[phase]
        box = (card.left + 16, card.bottom - 140, card.width - 32, 120)
        paint.text(words, box, 48, GOLD if active else WHITE)


def paint_rows(paint: Painter, table: Table) -> None:
    """Their cubes stand a little out of the rack, or its edge would be only a plank."""
    for seat, slot in product(SEATS, SLOTS[::SIZE]):
        paint.still(table.grids[0].tile(UNKNOWN), _slot(table, seat, slot, _PROUD))


def paint_rack(paint: Painter, table: Table, stance: rack.Stance) -> None:
    faces = [grid.face(paint, HIDDEN) for grid in table.grids]
    rack.paint_solid(paint, table.stage.rack, faces, [grid.area for grid in table.grids], stance)


def paint_held(paint: Painter, table: Table, seat: int, seconds: float) -> None:
    bob = Vector2(0, paint.sway(seconds, 2.2, 5))
    hands.paint_palm(paint, seat, _hand(table, seat) + bob / 2)
    paint.still(_resting_cube(seat), _hand(table, seat) + bob)


def _resting_cube(seat: int) -> pygame.Surface:
    return cube_art.kept_cube(_FACES, Pose.showing(0, tilt_towards(seat)), HELD_EDGE)


def paint_sliding(paint: Painter, table: Table, flight: Flight, t: float) -> None:
    """One cube goes in as another comes out. The rack's edge is drawn over them."""
    tile, gone = table.grids[0].tile(UNKNOWN), ease_in_out(t)
    if flight.entering:
        paint.sprite(tile, _slot(table, flight.seat, flight.slot, lerp(1, _PROUD, gone)))
    if flight.fallen:
        paint.sprite(tile, _slot(table, other(flight.seat), flight.slot, lerp(_PROUD, 1, gone)))


def paint_flight(paint: Painter, table: Table, flight: Flight, beat: str, t: float) -> None:
    _paint_pushing(paint, table, flight, beat, t)
    if flight.fallen and beat != "fly":
        _paint_falling(paint, table, flight, beat, t)
        paint_protest(paint, flight.slot, _slot(table, other(flight.seat), flight.slot, 1.6), 80, beat, t)


def _paint_pushing(paint: Painter, table: Table, flight: Flight, beat: str, t: float) -> None:
    seat = flight.seat
    out = lerp(_PROUD, 1, {"fly": 1, "slide": 1 - ease_in_out(t)}.get(beat, 0) * bool(flight.entering))
    if beat == "fly" and flight.entering:
        centre = _hand(table, seat).lerp(_slot(table, seat, flight.slot, 1), ease_in_out(t))
        centre.y -= 60 * arc(t)
        hands.paint_palm(paint, seat, centre, 1 - span(t, 0.5, 1))
        paint.sprite(_resting_cube(seat), centre, lerp(1, table.grids[seat].edge / HELD_EDGE, t))
    if there := {"fly": span(t, 0.4, 1), "slide": 1, "tumble": 1 - t}.get(beat):
        hands.paint_finger(paint, seat, _slot(table, seat, flight.slot, out + 0.4), there)


def _paint_falling(paint: Painter, table: Table, flight: Flight, beat: str, t: float) -> None:
    catcher = other(flight.seat)
    hand, edge = _hand(table, catcher), table.grids[catcher].edge
    hands.paint_palm(paint, catcher, hand, ease_out(t) if beat == "slide" else 1)
    if beat == "slide":
        return
    mouth, floor = _slot(table, catcher, flight.slot, 1), _beside(table, catcher, 210, table.column.bottom)
    if beat == "tumble":
        centre, turned = Vector2(lerp(mouth.x, floor.x, t), lerp(mouth.y, floor.y, t * t)), 190 * t
        size: float = edge
    else:
        centre, turned = floor.lerp(hand, t) - Vector2(0, 190 * arc(t)), lerp(190, 360, ease_out(t))
        size = lerp(edge, HELD_EDGE, t)
    pose = Pose.showing(0, tilt_towards(catcher), 0 if paint.settings.reduced_motion else -turned)
    paint.sprite(cube_art.cube(_FACES, pose, size), centre)
