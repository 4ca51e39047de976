"""Where things stand in the studio."""

import pygame

from game.rules.match_game.scoring import TEAM_SIZE
from game.ui.palette import SAFE

QUESTION = pygame.Rect(SAFE.left, SAFE.top, SAFE.width - 156, 126)
CLOCK = (SAFE.right - 66, SAFE.top + 66)
STAGE = pygame.Rect(SAFE.left, 196, SAFE.width, 556)  # the wall, and later the boards
DESKS = pygame.Rect(SAFE.left, 766, SAFE.width, 182)
GAP = 20

TEAM_NAMES = ("Red", "Blue")


def team_desk(team: int) -> pygame.Rect:
    width = (DESKS.width - GAP) // 2
    return pygame.Rect(DESKS.left + team * (width + GAP), DESKS.top, width, DESKS.height)


def team_desks(seats: int) -> list[pygame.Rect]:
    """Each seat's stretch of its team's desk, left to right."""
    width = (team_desk(0).width - 8) // TEAM_SIZE
    lefts = [team_desk(seat // TEAM_SIZE).left + 4 + seat % TEAM_SIZE * width for seat in range(seats)]
    return [pygame.Rect(left, DESKS.top, width, DESKS.height) for left in lefts]


def spaced_desks(seats: int) -> list[pygame.Rect]:
    pitch = min(420, (DESKS.width + 8) // seats)
    width = min(340, pitch - 8)
    lefts = [round(DESKS.centerx + (seat - (seats - 1) / 2) * pitch - width / 2) for seat in range(seats)]
    return [pygame.Rect(left, DESKS.top, width, DESKS.height) for left in lefts]
