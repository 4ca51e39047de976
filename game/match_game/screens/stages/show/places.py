"""Where things stand in The Show: the meter at the left, the host at the right, and the desks below."""

import pygame

from game.match_game.screens.layout import DESKS, STAGE

MIDDLE = pygame.Rect(0, STAGE.top + 10, 1100, 520).move_to(centerx=STAGE.centerx)  # where a reveal happens
HOST_SIZE = 112
HOST_IN_A_REVEAL = (1690, STAGE.bottom - HOST_SIZE * 8 // 5)  # with room to faint
_HOST_X = 1746
_METER = pygame.Rect(STAGE.left, STAGE.top, 190, STAGE.height)
ABOVE_DESKS = STAGE.move_to(height=260)  # what is left by three or more desks that each hold the answers
_SMALL_HOST = 96
_WIDEST_DESK, _GAP = 400, 12


def meter_place(players: int) -> pygame.Rect:
    return _METER if players == 2 else ABOVE_DESKS.move_to(width=318)


def host_place(players: int) -> tuple[tuple[int, int], int]:
    """The middle of the host's face, and its size."""
    size = HOST_SIZE if players == 2 else _SMALL_HOST
    return (_HOST_X, meter_place(players).bottom - size * 8 // 5), size


def desk_place(seat: int, players: int, row: pygame.Rect = DESKS) -> pygame.Rect:
    pitch = min(_WIDEST_DESK + 3 * _GAP, (row.width + _GAP) // players)
    desk = row.move_to(width=min(_WIDEST_DESK, pitch - _GAP))
    return desk.move_to(centerx=round(row.centerx + (seat - (players - 1) / 2) * pitch))
