"""What lies by each player: their name plate, their stars and their cards."""

from collections.abc import Sequence

import pygame

from game.cubes.art.marks import star
from game.cubes.flow import State
from game.cubes.screens.table.table import Table
from game.engine.tween import overshoot, span
from game.party.players import LITTLE_ONE
from game.rules.cubes.match import Cards
from game.ui import cube_art
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, SIDES, WHITE, mix

_STAR_TO_WIN = mix(INK, WHITE, 0.3)
_QUEUE_PITCH = 46
_NARROWEST_NAME = 170


def paint_stars(paint: Painter, area: pygame.Rect, score: float, target: int) -> None:
    """A fraction of a point is a star that is still growing."""
    pitch = min(area.width // target, area.height)
    for index in range(target):
        centre = (area.centerx + (index - (target - 1) / 2) * pitch, area.centery)
        paint.disc(centre, pitch // 2 - 2, INK)
        paint.sprite(star(pitch - 20, 5, _STAR_TO_WIN), centre)
        paint.picture("⭐", centre, pitch - 14, overshoot(span(score, index, index + 1)))


def paint_plate(paint: Painter, table: Table, state: State, seat: int, seconds: float) -> None:
    """Whoever is next on this side is large and named. Their team-mates queue behind them."""
    active, player = seat == state.to_act, table.seats[seat].player
    plate = pygame.Rect(table.layout.players[seat])
    if active:
        paint.panel(plate.inflate(12, 12), WHITE, plate.height, 0)
    paint.panel(plate, SIDES[seat], plate.height)
    centre, queue = (plate.left + 56, plate.centery - 4), table.sides.queue(seat)
    for place, member in reversed(list(enumerate(queue))):
        behind = (centre[0] + 72 + place * _QUEUE_PITCH, centre[1])
        paint.disc(behind, 28, INK)
        paint.disc(behind, 25, CREAM)
        paint.picture(member.player.face, behind, 38)
    if queue:
        paint.disc(centre, 54, INK)
    radius = 50 if queue else 40
    paint.disc(centre, radius, CREAM)
    paint.picture(player.face, centre, radius * 8 // 5, angle=paint.sway(seconds, 1.2, 9) * active)
    taken = len(queue) * _QUEUE_PITCH + 8 * bool(queue)
    width = max(_NARROWEST_NAME, plate.width // 2 - 80 - taken)
    name = pygame.Rect(plate.left + 110 + taken, plate.top + 8, width, plate.height - 24)
    written = paint.text(table.name(seat), name, 50, align="left")
    if player.little_one:
        paint.picture(LITTLE_ONE, (centre[0] + (-36 if queue else 36), centre[1] + 24), 40)
    if player.computer and table.seats[seat].lost_device:
        paint.picture("🤖", (centre[0] - 34, centre[1] - 24), 40)
    free = pygame.Rect(name.right + 12, plate.top, plate.right - name.right - 32, plate.height - 8)
    if state.options.tournament:
        paint_stars(paint, free, state.scores[seat], state.options.target)
    elif seat in table.signs:
        table.signs[seat](paint, free)
    elif player.computer:
        paint.text(player.level.value.title(), free.inflate(-20, -24), 38, align="right")
    table.reactions[seat].paint(paint, (written.right + 48, centre[1]), 40)


def paint_cards(paint: Painter, table: Table, seat: int, cards: Cards | None) -> None:
    """Cards that are not given lie face down."""
    area = table.card_area(seat)
    size = (area.width // 2 - 6, area.height)
    for index in range(2):
        character = table.stage.characters[cards[index]] if cards else None
        paint.image(cube_art.card(character, SIDES[seat], size), area.move(index * (size[0] + 12), 0).topleft)


def paint_pairs(paint: Painter, table: Table, seat: int, pairs: Sequence[Cards]) -> None:
    """The three pairs, one of which the player holds, lie in the place of their cards."""
    area = table.card_area(seat)
    pitch = area.width // len(pairs)
    for place, pair in enumerate(pairs):
        column = pygame.Rect(area.left + place * pitch + 2, area.top, pitch - 4, area.height)
        paint.panel(column, CREAM, 18, 0)
        for index, character in enumerate(pair):
            tile = cube_art.tile(
                table.stage.characters[character], min(column.width, column.height // 2) - 10
            )
            paint.sprite(tile, (column.centerx, column.top + column.height * (0.26 + index * 0.48)))
