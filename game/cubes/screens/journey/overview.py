"""The whole journey at a glance: its six lands in a row, and each traveller's stars."""

from collections.abc import Sequence

import pygame

from game.cubes.journey.stops import GATES, LANDS, STOPS_IN
from game.cubes.journey.travellers import Travellers
from game.cubes.rivals import RIVALS
from game.party.players import Member
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SIDES, WHITE
from game.ui.prizes import paint_unearned


def land_place(row: pygame.Rect, land: int) -> pygame.Rect:
    pitch = row.width // len(LANDS)
    return row.move_to(left=row.left + land * pitch, width=pitch)


def paint_lands(paint: Painter, row: pygame.Rect, travellers: Travellers, here: int) -> None:
    first, last = (land_place(row, land).centerx for land in (LANDS[0], LANDS[-1]))
    paint.fill((first, row.centery - 5, last - first, 10), NIGHT)
    paint.fill((first, row.centery - 5, land_place(row, travellers.furthest.land).centerx - first, 10), GOLD)
    for land, rival in enumerate(RIVALS):
        x, y = land_place(row, land).center
        if land == here:
            paint.disc((x, y), 48, GOLD)
            paint.disc((x, y), 42, INK)
        if STOPS_IN[land][0] <= travellers.furthest:
            paint.disc((x, y), 38, CREAM)
            paint.picture(rival.player.avatar, (x, y), 56)
        else:
            paint.disc((x, y), 38, NIGHT)
            paint_unearned(paint, rival.player.avatar, (x, y), 56)
        if travellers.stands_open(GATES[land]):
            paint.picture("🏅", (x + 30, y + 24), 44)


def paint_totals(paint: Painter, row: pygame.Rect, members: Sequence[Member], travellers: Travellers) -> None:
    pitch = min(260, row.width // len(members))
    for seat, (member, progress) in enumerate(zip(members, travellers.progress, strict=True)):
        pill = row.move_to(width=pitch - 12, centerx=row.centerx + (seat - (len(members) - 1) / 2) * pitch)
        paint.panel(pill, INK, pill.height // 2, 0, SIDES[seat])
        paint.disc((pill.left + 44, pill.centery), 34, CREAM)
        paint.picture(member.player.face, (pill.left + 44, pill.centery), 52)
        paint.picture("⭐", (pill.right - 42, pill.centery), 48)
        paint.text(
            str(progress.total),
            (pill.left + 82, pill.top + 10, pill.width - 152, pill.height - 20),
            44,
            WHITE,
        )
