import pygame

from game.engine.input.actions import Button
from game.shell.lobby import cards
from game.shell.toast import Toasts
from game.storage.settings import Settings
from game.ui.painter import Painter
from game.ui.palette import SCREEN
from game.ui.prompts import BAR
from tests.support.shortcuts import launch


def covered(toasts):
    surface = pygame.Surface(SCREEN.size, pygame.SRCALPHA)
    toasts.paint(Painter(surface, Settings()))
    return surface.get_bounding_rect()


def test_toasts_show_at_once_clear_of_the_heading_and_the_prompts_and_go_in_their_own_time(rig):
    toasts, heights = Toasts(), []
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


def test_however_many_toasts_there_are_none_covers_a_lobby_card(rig):
    rig.press(*launch(rig, 1), Button.SOUTH)
    toasts = ("One", "Two", "Three")
    for words in toasts:
        rig.couch.toasts.show(words, "🎉")
    shown = {words: place for words, place in rig.words().items() if words in toasts}
    assert list(shown) == ["Three"] and shown["Three"].top > max(
        cards.places(1, each)[0].bottom for each in (False, True)
    )
