import pygame

from game.shell.toast import Toasts
from game.ui.palette import SCREEN
from game.ui.prompts import BAR


def covered(toasts):
    surface = pygame.Surface(SCREEN.size, pygame.SRCALPHA)
    toasts.draw(surface)
    return surface.get_bounding_rect()


def test_toasts_show_at_once_clear_of_the_heading_and_the_prompts_and_go_in_their_own_time(rig):
    toasts, heights = Toasts(rig.app.settings), []
    for words in ("One", "Two", "Three"):
        toasts.show(words, "🎉")
        toasts.update(0.5)
        heights.append(covered(toasts).height)
    assert heights[0] < heights[1] < heights[2]
    assert SCREEN.centery < covered(toasts).top < covered(toasts).bottom <= BAR.top
    toasts.update(1.3)
    assert list(toasts.waiting) == [("Three", "🎉")]
    toasts.update(0.5)
    assert not covered(toasts)
