"""The system's own message box, for when the game cannot draw one."""

from contextlib import suppress

import pygame


def alert(title: str, words: str) -> None:
    with suppress(pygame.error):  # there is no screen at all
        pygame.display.message_box(title, words, message_type="error")
