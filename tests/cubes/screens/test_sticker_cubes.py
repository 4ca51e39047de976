"""A page of stickers as the characters on the cubes."""

import pytest

from game.cubes.cast import characters_of
from game.cubes.screens.lesson.offer import note_offered
from game.cubes.screens.rival_match import challenge
from game.cubes.screens.set_up.screen import CubeSetup
from game.engine.input.actions import Button
from game.rules.stickers.pages import PAGES
from tests.support import corners, cube_play, one_press
from tests.support.restart import carry_on, restart
from tests.support.results import page, see_results, win_earlier
from tests.support.shortcuts import launch

A, B = Button.SOUTH, Button.EAST
TOYS = characters_of(page("toys"))


def set_up(rig):
    pads = launch(rig)
    one_press.hurry(rig)
    setup = corners.open_screens(rig, CubeSetup)
    note_offered(rig.couch, setup.seats)
    rig.frame()
    return setup, pads


def answer(rig, pad, button):
    rig.press(pad, A)
    assert rig.top.phase == "newcubes"  # that press was too soon
    rig.wait(1.2)
    rig.press(pad, button)


def test_each_page_has_fifteen_characters_that_differ_in_picture_and_colour():
    for characters in map(characters_of, PAGES):
        assert len({it.picture for it in characters}) == len({it.colour for it in characters}) == 15


@pytest.mark.parametrize("button", [A, B])
def test_new_cubes_are_offered_once(rig, button):
    win_earlier(rig.couch, page("toys").stickers)
    setup, pads = set_up(rig)
    answer(rig, pads[0], button)
    assert rig.top is setup and (setup.start().table.stage.characters == TOYS) == (button is A)
    restart(rig)
    setup, _ = set_up(rig)
    assert rig.top is setup and (setup.start().table.stage.characters == TOYS) == (button is A)


def test_they_are_offered_before_a_rematch_and_then_not_by_the_set_up_screen(rig):
    setup, pads = set_up(rig)
    rig.choose(pads[0], "Start!")
    win_earlier(rig.couch, page("toys").stickers)
    cube_play.finish_line(rig, rig.top, pads[0])
    see_results(rig)
    rig.press(pads[0], A)
    answer(rig, pads[0], A)
    assert rig.top.table.stage.characters == TOYS
    rig.stack.pop()
    rig.frame()
    assert rig.top is setup and setup.start().table.stage.characters == TOYS


def test_they_are_chosen_at_set_up_kept_in_a_saved_game_and_used_against_a_rival(rig):
    win_earlier(rig.couch, page("toys").stickers)
    setup, pads = set_up(rig)
    answer(rig, pads[0], B)
    rig.choose(pads[0], "On the cubes")
    assert setup.row.value == page("toys").title
    rig.choose(pads[0], "Start!")
    assert challenge(rig.couch, setup.seats[:1], 0, setup.start).table.stage.characters == TOYS
    cube_play.settle(rig, rig.top)
    rig.press(pads[0], A)
    setup.choices.page = ""
    rig.couch.choices.keep(setup.choices)
    restart(rig)
    assert carry_on(rig)[0].table.stage.characters == TOYS
