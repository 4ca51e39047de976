"""The studios: how they look, and how one is chosen."""

import pygame
import pytest

from game.engine.input.actions import Button
from game.match_game.art.backdrop import prepare_backdrop
from game.match_game.art.decor import CLASSIC, DECORS
from game.match_game.screens.set_up.screen import MatchSetup
from game.resources.emoji import has_picture
from game.rules.stickers.page import Studio
from game.ui.palette import WHITE
from tests.support import corners, one_press
from tests.support.contrast import contrast_with_white
from tests.support.dropping import finish_reading
from tests.support.restart import carry_on, restart
from tests.support.results import page, win_earlier
from tests.support.shortcuts import launch

MIDDLE = pygame.Rect(200, 120, 1520, 720)  # where words may stand on the backdrop itself


def test_each_studio_that_can_be_earned_has_a_decor():
    assert set(DECORS) == {CLASSIC.key, *Studio}
    assert contrast_with_white(WHITE) == pytest.approx(1)


@pytest.mark.parametrize("decor", DECORS.values(), ids=DECORS)
def test_white_words_can_be_read_on_the_trim_and_on_the_middle_of_the_backdrop(rig, decor):
    middle = prepare_backdrop(decor).result().subsurface(MIDDLE)
    patches = pygame.transform.smoothscale(middle, (MIDDLE.width // 40, MIDDLE.height // 40))
    colours = [patches.get_at((x, y)) for x in range(patches.width) for y in range(patches.height)]
    assert min(map(contrast_with_white, [decor.trim, *colours])) >= 4.5
    assert all(map(has_picture, (decor.picture, decor.hat, decor.tie, *(it.emoji for it in decor.bobbing))))


def set_up(rig):
    pads = launch(rig)
    one_press.hurry(rig)
    setup = corners.open_screens(rig, MatchSetup)
    finish_reading(rig)
    return setup, pads


def test_a_new_studio_is_used_for_the_next_show_unasked_and_only_once(rig):
    setup, pads = set_up(rig)
    assert "Studio" not in [row.label for row in setup.rows()] and setup.start().studio.decor is CLASSIC
    win_earlier(rig.couch, page("sea").stickers)
    assert setup.start().studio.decor.key == "ocean"  # as a rematch does
    assert [row.label for row in setup.rows()] == ["Start!", "Game", "Studio", "More options"]
    rig.focus(pads[0], "Studio")
    rig.press(pads[0], Button.RIGHT)
    assert setup.start().studio.decor is CLASSIC
    restart(rig)
    assert set_up(rig)[0].start().studio.decor is CLASSIC


def test_a_continued_show_is_in_its_studio(rig):
    win_earlier(rig.couch, page("sky").stickers)
    _, pads = set_up(rig)
    rig.choose(pads[0], "Start!")
    one_press.await_pick(rig)
    one_press.pick(rig, pads[0], 0, 0)
    restart(rig)
    assert carry_on(rig)[0].studio.decor.key == "space"
