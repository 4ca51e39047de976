"""Secret sides on two phones: the TV sees the rack from its edge, with a player on either hand.

Nothing here is given a character, or a slot that is only aimed at: a hint aims from a secret side.
"""

import pygame
from pygame import Vector2

from game.cubes.art import hands, rack
from game.cubes.flow import Phase, State
from game.cubes.screens.show.push import Flight, paint_protest
from game.cubes.screens.table.aim import tilt_towards
from game.cubes.screens.table.grid import PUSHED_BY, UNKNOWN
from game.cubes.screens.table.table import HELD_EDGE, Table
from game.engine.tween import arc, ease_in_out, ease_out, lerp, span
from game.party.players import PHONE_PICTURE
from game.rules.cubes.grid import FACES, SEATS, Side, other
from game.ui import cube_art
from game.ui.cube_3d import Pose
from game.ui.painter import Image, Painter
from game.ui.palette import CREAM, GOLD, INK, SIDES, WHITE

_FACES = (cube_art.SECRET,) * len(FACES)
_SLY, _WARY = "😏😎🤫😄", "😮🤔😬🧐🙃"
_SUNK = 0.45  # how small a cube looks as it passes through the slanting side
_DOING = {Phase.OPENING: "Push out the corner", Phase.PUSHING: "Tap a cube", Phase.CALLING: "MATCH!"}


def _beside(table: Table, seat: int, distance: float, y: float) -> Vector2:
    return Vector2(table.column.centerx + (distance if seat else -distance), y)


def _hand(table: Table, seat: int) -> Vector2:
    return _beside(table, seat, 500, table.column.bottom - 168)


def _slot(table: Table, seat: int, slot: int, out: float) -> Vector2:
    """Returns the centre of a cube that stands this far out of the rack, on that seat's side."""
    grid = table.grids[seat]
    (x, y), spine = grid.rect(slot).center, grid.area.left if seat else grid.area.right
    seen = rack.on_wedge(abs(x - spine), y - grid.area.centery)
    return _beside(table, seat, seen.x + out * grid.edge, grid.area.centery + seen.y)


def public_side(state: State, landed: Flight | None) -> Side:
    """It shows the gap, and who made the last few pushes where. Both phones have marked each of those."""
    side: list[int | None] = [UNKNOWN if cube else None for cube in state.match.grid]
    for match in (*state.earlier, state.match):
        pusher = other(match.turn)
        if (slot := match.last_slots[pusher]) is not None:
            side[slot] = PUSHED_BY[pusher]
    if landed:
        side[landed.slot] = PUSHED_BY[landed.seat] if landed.entering else None
    return tuple(side)


def paint_count(paint: Painter, table: Table, pushes: int) -> None:
    plaque = pygame.Rect(0, 0, rack.THICKNESS - 6, 136).move_to(center=table.column.center)
    paint.panel(plaque, CREAM, 24, 0)
    paint.text(str(pushes), (plaque.left + 6, plaque.top + 4, plaque.width - 12, 88), 72)
    paint.text("push" if pushes == 1 else "pushes", (plaque.left, plaque.top + 88, plaque.width, 40), 28)


def react(table: Table, pusher: int, pushes: int) -> None:
    """The faces follow the count alone, so that none tells how a side stands."""
    table.reactions[pusher].show(_SLY[pushes // 2 % len(_SLY)])
    table.reactions[other(pusher)].show(_WARY[pushes % len(_WARY)])


def paint_players(paint: Painter, table: Table, to_act: int | None, phase: Phase, seconds: float) -> None:
    for seat in SEATS:
        card, active = pygame.Rect(0, 0, 400, 340), seat == to_act
        card.midtop = _beside(table, seat, 650, table.column.top + 16)
        if active:
            paint.panel(card.inflate(24, 24), WHITE, 48, 0)
        paint.panel(card, INK, 36, 0)
        centre, player = Vector2(card.centerx, card.top + 128), table.seats[seat].player
        paint.disc(centre, 114, SIDES[seat])
        paint.disc(centre, 102, CREAM)
        paint.picture(player.face, centre, 160, angle=paint.sway(seconds, 1.2, 8) * active)
        device = centre + Vector2(tilt_towards(seat) * -124, 72)
        paint.disc(device, 50, GOLD if active else CREAM)
        paint.picture("🤖" if player.computer else PHONE_PICTURE, device, 68)
        table.reactions[seat].paint(paint, centre + Vector2(tilt_towards(seat) * 156, -76), 56)
        words = "Waiting" if not active else "Thinking…" if player.computer else _DOING[phase]
        box = (card.left + 16, card.bottom - 90, card.width - 32, 80)
        paint.text(words, box, 48, GOLD if active else WHITE)


def paint_held(paint: Painter, table: Table, seat: int, seconds: float) -> None:
    bob = Vector2(0, paint.sway(seconds, 2.2, 5))
    hands.paint_palm(paint, seat, _hand(table, seat) + bob / 2)
    paint.sprite(_resting_cube(seat), _hand(table, seat) + bob)


def _resting_cube(seat: int) -> Image:
    return cube_art.cube(_FACES, Pose.showing(0, tilt_towards(seat)), HELD_EDGE)


def paint_flight(paint: Painter, table: Table, flight: Flight, beat: str, t: float) -> None:
    _paint_pushing(paint, table, flight, beat, t)
    if flight.fallen and beat != "fly":
        _paint_falling(paint, table, flight, beat, t)
        paint_protest(paint, flight.slot, _slot(table, other(flight.seat), flight.slot, 1.6), 80, beat, t)


def _paint_pushing(paint: Painter, table: Table, flight: Flight, beat: str, t: float) -> None:
    seat, size = flight.seat, table.grids[flight.seat].edge / HELD_EDGE
    out = {"fly": 1, "slide": 1 - ease_in_out(t)}.get(beat, 0) if flight.entering else 0
    centre = _slot(table, seat, flight.slot, out)
    if beat == "fly" and flight.entering:
        flying = _hand(table, seat).lerp(centre, ease_in_out(t)) - Vector2(0, 60 * arc(t))
        hands.paint_palm(paint, seat, flying, 1 - span(t, 0.5, 1))
        paint.sprite(_resting_cube(seat), flying, lerp(1, size, t))
    elif beat == "slide" and flight.entering:
        paint.sprite(_resting_cube(seat), centre, size * lerp(_SUNK, 1, out))
    if there := {"fly": span(t, 0.4, 1), "slide": 1, "tumble": 1 - t}.get(beat):
        hands.paint_finger(paint, seat, _slot(table, seat, flight.slot, out * 1.4), there)


def _paint_falling(paint: Painter, table: Table, flight: Flight, beat: str, t: float) -> None:
    catcher = other(flight.seat)
    hand, edge = _hand(table, catcher), table.grids[catcher].edge
    hands.paint_palm(paint, catcher, hand, ease_out(t) if beat == "slide" else 1)
    if beat == "slide":
        out = ease_in_out(t)
        scale = edge / HELD_EDGE * lerp(_SUNK, 1, out)
        paint.sprite(_resting_cube(catcher), _slot(table, catcher, flight.slot, out), scale)
        return
    mouth, floor = _slot(table, catcher, flight.slot, 1), _beside(table, catcher, 400, table.column.bottom)
    if beat == "tumble":
        centre, turned = Vector2(lerp(mouth.x, floor.x, t), lerp(mouth.y, floor.y, t * t)), 190 * t
        size: float = edge
    else:
        centre, turned = floor.lerp(hand, t) - Vector2(0, 190 * arc(t)), lerp(190, 360, ease_out(t))
        size = lerp(edge, HELD_EDGE, t)
    pose = Pose.showing(0, tilt_towards(catcher), 0 if paint.settings.reduced_motion else -turned)
    paint.sprite(cube_art.cube(_FACES, pose, size), centre)
