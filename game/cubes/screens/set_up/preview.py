"""The set-up's picture of who is about to play."""

from collections.abc import Sequence

import pygame

from game.cubes.flow import Options
from game.cubes.screens import helping
from game.cubes.screens.journey.map import PICTURE, travellers_on
from game.cubes.screens.journey.overview import paint_lands, paint_totals
from game.cubes.screens.table.marks import HELPING_HAND
from game.cubes.sides import side
from game.party.players import Member
from game.rules.cubes.grid import SEATS
from game.rules.cubes.helping_hand import HelpingHand
from game.shell.couch import Couch
from game.shell.playing.setup import PREVIEW, paint_member
from game.ui.painter import Painter
from game.ui.palette import CREAM, SIDES, WHITE


def paint_journey(paint: Painter, couch: Couch) -> None:
    travellers, row = travellers_on(couch), PREVIEW.inflate(-40, 0)
    paint.picture(PICTURE, (PREVIEW.centerx, PREVIEW.top + 126), 200)
    paint_lands(paint, row.move_to(top=PREVIEW.top + 256, height=100), travellers, travellers.start.land)
    paint_totals(paint, row.move_to(top=PREVIEW.bottom - 112, height=88), couch.party.people, travellers)


def paint_side(paint: Painter, line_up: Sequence[Member], seat: int, options: Options, hammers: bool) -> None:
    area = pygame.Rect(0, PREVIEW.top + 20, 300, 226).move_to(
        centerx=PREVIEW.centerx + (200 if seat else -200)
    )
    members, starts = side(line_up, seat), ["Starts"] if seat == options.starter else []
    if len(members) > 1:
        _paint_team_mates(
            paint,
            members,
            options.own_steps[seat :: len(SEATS)],
            area.move_to(height=290, top=area.top),
            seat,
        )
        foot = pygame.Rect(area.left, area.top + 292, area.width, 48)
        beside = 80 if starts and hammers else 0
        paint.text(", ".join(starts), foot.inflate(-2 * beside, 0).move(-beside, 0), 36, WHITE)
        helping.paint_help(paint, HelpingHand(), seat, foot.move(beside, 0).center, 48, hammers)
        return
    paint_member(paint, members[0], area.inflate(-50, 0), SIDES[seat])
    level = [members[0].player.level.value.title()] if members[0].player.computer else []
    paint.text(", ".join(level + starts), (area.left, area.bottom + 2, area.width, 48), 36, WHITE)
    if not options.rulebook:
        hand = HelpingHand(seat, options.own_steps[seat]) if options.own_steps else options.helping_hand
        helping.paint_help(paint, hand, seat, (area.centerx, area.bottom + 82), 48, hammers)


def _paint_team_mates(
    paint: Painter, members: Sequence[Member], steps: Sequence[int], area: pygame.Rect, seat: int
) -> None:
    pitch = area.height // len(members)
    size = min(pitch - 24, 76)
    for index, member in enumerate(members):
        row = pygame.Rect(area.left, area.top + index * pitch, area.width, pitch - 6)
        x, y = row.left + size // 2 + 10, row.centery - 3
        paint.panel(row, SIDES[seat], 24)
        paint.disc((x, y), size // 2, CREAM)
        paint.picture(member.player.face, (x, y), size * 3 // 4)
        paint.picture(HELPING_HAND, (x + size // 3, y + size // 3), 36, steps[index] > 0)
        paint.text(member.player.name, (row.left + size + 24, y - 26, row.width - size - 32, 52), 38)
