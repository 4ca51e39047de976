"""Where things stand in the studio."""

import pygame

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
