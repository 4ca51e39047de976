"""The set-up screen's picture of who sits where, and its two signs."""

from collections.abc import Mapping, Sequence

import pygame

from game.engine.tween import ease_in_out
from game.match_game.panellists import FANS
from game.match_game.screens.layout import TEAM_NAMES
from game.party.players import LITTLE_ONE, MC, SHARING, Member
from game.rules.match_game.scoring import TEAM_SIZE
from game.shell.playing.setup import PREVIEW, character, paint_member
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MINT, NIGHT, SAFE, SEATS, SIDES, WHITE, Colour

_PLATE = (320, 86)
_SIGN = (440, 96)


def paint_teams(
    paint: Painter,
    members: Sequence[Member],
    came_from: Mapping[str, int],
    walked: float,
    can_walk: bool,
    seconds: float,
) -> None:
    """`came_from` has the seat that each player is walking away from, by id."""
    for team, name in enumerate(TEAM_NAMES):
        side = pygame.Rect(PREVIEW.left + 16 + team * 358, PREVIEW.top + 14, 344, 344)
        paint.panel(side, SIDES[team], 28, 0)
        paint.text(f"{name} team", (side.left, side.top + 4, side.width, 52), 40)
    for seat, member in enumerate(members):
        start = _place(came_from.get(member.player.id, seat))
        plate = pygame.Rect(start.lerp(_place(seat), ease_in_out(paint.motion(walked))), _PLATE)
        _paint_plate(paint, member, plate)
        if can_walk and member.device and not member.sharer:
            centre = (plate.right - 34 + paint.sway(seconds, 1, 4), plate.centery)
            paint.disc(centre, 26, GOLD)
            paint.arrow(centre, 34, (1 if seat < TEAM_SIZE else -1, 0), INK)


def paint_plates(
    paint: Painter, members: Sequence[Member], middle: int = PREVIEW.top + 186, pitch: int = 114
) -> None:
    """Paints a name plate for each, two to a row."""
    rows = [members[first : first + 2] for first in range(0, len(members), 2)]
    for down, row in enumerate(rows):
        for along, member in enumerate(row):
            plate = pygame.Rect((0, 0), _PLATE)
            plate.centerx = round(PREVIEW.centerx + (along - (len(row) - 1) / 2) * 354)
            plate.centery = round(middle + (down - (len(rows) - 1) / 2) * pitch)
            paint.panel(plate.inflate(16, 16), SEATS[2 * down + along], 30, 0)
            _paint_plate(paint, member, plate)


def paint_show(
    paint: Painter, members: Sequence[Member], lamps: int, best: int | None, seconds: float
) -> None:
    if len(members) == 2:
        for seat, member in enumerate(members):
            card = pygame.Rect(0, PREVIEW.top + 26, 240, 270)
            paint_member(
                paint, member, card.move_to(centerx=PREVIEW.centerx + (seat * 2 - 1) * 205), SEATS[seat]
            )
        paint.picture("💖", (PREVIEW.centerx, PREVIEW.top + 160 + paint.sway(seconds, 1.2, 8)), 120)
    else:
        paint_plates(paint, members, PREVIEW.top + 172, 106)
    for lamp in range(lamps):
        centre = (PREVIEW.centerx + (lamp - (lamps - 1) / 2) * 104, PREVIEW.top + 384)
        paint.disc(centre, 44, NIGHT)
        paint.picture("💡", centre, 66, angle=paint.sway(seconds + lamp / 3, 1.6, 6))
    words = (
        f"Can you light {lamps} lamps?" if best is None else f"Light {lamps} lamps! Your best score: {best}"
    )
    paint.text(words, (PREVIEW.left + 20, PREVIEW.bottom - 66, PREVIEW.width - 40, 56), 40, GOLD)


def paint_panel(
    paint: Painter,
    players: Sequence[Member],
    bests: Sequence[int | None],
    seconds: float,
) -> None:
    for seat, (member, best) in enumerate(zip(players[:2], bests, strict=False)):
        card = pygame.Rect(0, PREVIEW.top + 26, 240, 250)
        card.centerx = round(PREVIEW.centerx + (seat - (len(players) - 1) / 2) * 340)
        paint_member(paint, member, card, SIDES[seat])
        if best:
            paint.text(f"Best: {best}", (card.left, card.bottom + 6, card.width, 52), 38, GOLD)
    for index, fans in enumerate(FANS.values()):
        x, y = PREVIEW.centerx + (index - 2) * 142, PREVIEW.bottom - 124
        paint.panel((x - 67, y - 40, 134, 148), CREAM, 24, 0)
        for side, panellist, picture in zip((-31, 31), fans.panellists, fans.pictures, strict=False):
            paint.picture(panellist.player.face, (x + side, y + paint.sway(seconds + index / 3, 1.6, 4)), 58)
            paint.picture(picture, (x + side * 1.3, y + 72), 42)
        paint.picture("❤️", (x, y + 60), 30)


def paint_mc(paint: Painter, mc: Member) -> None:
    sign = pygame.Rect((SAFE.right - _SIGN[0], SAFE.top + 20), _SIGN)
    _paint_sign(paint, sign, GOLD, mc.player.avatar, f"{mc.player.name} is the MC")
    paint.picture(MC, (sign.left + 84, sign.centery + 22), 44)


def paint_paper_tip(paint: Painter, seconds: float) -> None:
    sign = pygame.Rect((SAFE.left, SAFE.top + 20 + paint.sway(seconds, 1.6, 5)), _SIGN)
    _paint_sign(paint, sign, MINT, "📝", "Try Paper!")


def _paint_sign(paint: Painter, sign: pygame.Rect, colour: Colour, picture: str, words: str) -> None:
    paint.panel(sign, colour, sign.height // 2, 0)
    paint.disc((sign.left + 50, sign.centery), 40, CREAM)
    paint.picture(picture, (sign.left + 50, sign.centery), 56)
    paint.text(words, (sign.left + 108, sign.top + 8, sign.width - 128, sign.height - 16), 36)


def _paint_plate(paint: Painter, member: Member, plate: pygame.Rect) -> None:
    player = member.player
    paint.panel(plate, NIGHT if player.computer else CREAM, 22, 0)
    paint.disc((plate.left + 48, plate.centery), 37, CREAM)
    paint.picture(player.face, (plate.left + 48, plate.centery), 56)
    if player.little_one:
        paint.picture(LITTLE_ONE, (plate.left + 76, plate.bottom - 20), 34)
    words = pygame.Rect(plate.left + 98, plate.top, 156, plate.height)
    if not player.computer:
        paint.text(player.name, words, 38, INK, "left")
        if member.sharer:
            paint.picture(SHARING, (plate.right - 36, plate.centery), 46)
        return
    picture, kind = character(player)
    paint.text(player.name, (words.left, plate.top + 2, words.width, 46), 36, WHITE, "left")
    paint.text(kind, (words.left, plate.top + 44, words.width, 38), 28, GOLD, "left")
    paint.picture(picture, (plate.right - 36, plate.centery), 46)


def _place(seat: int) -> pygame.Vector2:
    team, rank = divmod(seat, TEAM_SIZE)
    return pygame.Vector2(PREVIEW.left + 28 + team * 358, PREVIEW.top + 72 + rank * 94)
