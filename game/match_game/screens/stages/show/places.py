"""Where things stand in The Show: the meter at the left, the host at the right, and the desks below."""

import pygame

from game.match_game.screens.layout import DESKS, STAGE

MIDDLE = pygame.Rect(0, STAGE.top + 10, 1100, 520).move_to(centerx=STAGE.centerx)  # where a reveal happens
HOST_SIZE = 112
HOST_IN_A_REVEAL = (1690, STAGE.bottom - HOST_SIZE * 8 // 5)  # with room to faint
_HOST_X = 1746
_METER = pygame.Rect(STAGE.left, STAGE.top, 190, STAGE.height)
_SHORTER = 194  # are the meter and the host's floor, above desks that each hold a copy of the answers
_WIDEST_DESK, _GAP = 400, 12


def meter_place(players: int) -> pygame.Rect:
    return _METER if players == 2 else _METER.move_to(height=_METER.height - _SHORTER)


def host_place(players: int) -> tuple[int, int]:
    """The middle of the host's face."""
    return _HOST_X, meter_place(players).bottom - HOST_SIZE * 8 // 5


def desk_place(seat: int, players: int, row: pygame.Rect = DESKS) -> pygame.Rect:
    pitch = min(_WIDEST_DESK + 3 * _GAP, (row.width + _GAP) // players)
    desk = row.move_to(width=min(_WIDEST_DESK, pitch - _GAP))
    return desk.move_to(centerx=round(row.centerx + (seat - (players - 1) / 2) * pitch))
