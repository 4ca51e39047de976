"""The card that shows a rival's habit before the first push, and what to do about it."""

from collections.abc import Sequence

import pygame

from game.cubes.rivals import RIVAL, TRAVELLER, Rival
from game.engine.tween import overshoot, span
from game.party.players import Member
from game.rules.cubes.grid import SIZE, SLOTS
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SAFE, SIDES, WHITE

BEAT = "introduction"
SECONDS = 7.0

_CARD = pygame.Rect(0, 0, 1480, 860).move_to(midtop=(SAFE.centerx, SAFE.top + 16))
_PITCH = 112
_RACK = pygame.Rect(_CARD.centerx + 60, _CARD.top + 50, SIZE * _PITCH, SIZE * _PITCH)
_FIRST_CUBE, _A_CUBE = 0.6, 0.55  # seconds


def paint_introduction(paint: Painter, rival: Rival, travellers: Sequence[Member], seconds: float) -> None:
    """The rival's cubes go in, then the travellers', and then the rival is caught out."""
    sign = rival.sign
    cubes = [(slot, RIVAL, rival.player.face) for slot in sign.theirs]
    for turn, slot in enumerate(sign.yours):
        cubes.append((slot, TRAVELLER, sign.tool or travellers[turn % len(travellers)].player.face))

    def arrived(place: int) -> float:
        due = _FIRST_CUBE + place * _A_CUBE
        return overshoot(paint.motion(span(seconds, due, due + 0.3)))

    paint.dim(0.6)
    paint.panel(_CARD, INK, 56, 0, GOLD)
    for slot in SLOTS:
        paint.panel(_cell(slot), CREAM if slot in sign.line else NIGHT, 18, 0)
    for place, (slot, seat, picture) in enumerate(cubes):
        paint.disc(_cell(slot).center, 48, SIDES[seat], arrived(place))
        paint.disc(_cell(slot).center, 38, CREAM, arrived(place))
        paint.picture(picture, _cell(slot).center, 62, arrived(place))
    if sign.tool:
        paint.picture("🛡️", _cell(sign.line[SIZE // 2] - SIZE).center, 96)
    face = pygame.Vector2(_CARD.left + 390, _CARD.top + 270)
    paint.disc(face, 210, CREAM)
    paint.picture(rival.player.face, face, 300, angle=paint.sway(seconds, 1.4, 7))
    bubble = face + pygame.Vector2(200, -120)
    paint.disc(bubble, 92, INK, arrived(len(cubes)))
    paint.picture(rival.caught_out.face, bubble, 150, arrived(len(cubes)))
    paint.text(rival.player.name, (face.x - 300, _CARD.top + 490, 600, 130), 104, GOLD)
    paint.text(rival.tip, (_CARD.left + 110, _RACK.bottom + 30, _CARD.width - 220, 190), 62, WHITE)


def _cell(slot: int) -> pygame.Rect:
    row, column = divmod(slot, SIZE)
    return pygame.Rect(_RACK.left + column * _PITCH, _RACK.top + row * _PITCH, _PITCH, _PITCH).inflate(-8, -8)
