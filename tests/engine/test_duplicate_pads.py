import pygame
import pytest

from game.engine.input.actions import Action, Button
from game.shell.title.title import Title
from tests.support.listening import PLAYSTATION_PAD, XBOX_PAD, buttons, listen, plug_joystick, together
from tests.support.rig import SDL_BUTTONS, device_of

A = SDL_BUTTONS[Button.SOUTH]


@pytest.fixture
def two(rig):
    rig.stack.push(Title(rig.couch))
    return [rig.plug(**PLAYSTATION_PAD), rig.plug(**XBOX_PAD)]


@pytest.mark.parametrize("lag", [0, 1, 3])
def test_a_pad_that_appears_twice_joins_once_and_its_presses_count_once(rig, two, lag):
    together(rig, two, Button.SOUTH, lag)
    together(rig, two[::-1], Button.WEST, lag)
    assert rig.couch.party.devices == rig.app.controls.pads == [device_of(two[0])]
    assert rig.couch.party.people[0].player.guest  # a second press would have undone it
    heard = listen(rig)
    for turn, button in enumerate(Button):
        together(rig, two[:: 1 if turn % 2 else -1], button, lag)
    assert heard == [Action(device_of(two[0]), button) for button in Button]


def test_twins_tapped_inside_one_frame_count_once(rig, two):
    heard = listen(rig)
    for down in (True, False):
        for pad in two:
            pad.button(A, down)
        pygame.event.pump()
    rig.wait(0.5)
    assert len(heard) == 1


@pytest.mark.parametrize("pressed_before", [False, True])
def test_the_twins_stick_counts_once(rig, two, pressed_before):
    if pressed_before:
        together(rig, two, Button.SOUTH)
    heard = listen(rig)
    for value in (1, 0):
        for pad in two:
            pad.axis(pygame.CONTROLLER_AXIS_LEFTX, value)
            rig.wait(0.1)
    assert buttons(heard) == [Button.RIGHT]


def test_twins_that_disagree_about_a_and_b_count_once(rig, two):
    heard = listen(rig)
    for down in (True, False) * 3:
        two[0].button(A, down)
        two[1].button(SDL_BUTTONS[Button.EAST], down)
        rig.wait(0.1)
    assert buttons(heard) == [Button.SOUTH] * 3


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("lag", [0, 1, 3])
def test_a_twin_that_turns_up_later_does_not_join(rig, two, order, lag):
    rig.press(two[1], Button.SOUTH)
    rig.wait(0.2)
    together(rig, two[::order], Button.NORTH, lag)
    assert rig.couch.party.devices == [device_of(two[1])]


def test_one_late_echo_does_not_part_twins_of_long_standing(rig, two):
    heard = listen(rig)
    for lag in (0, 0, 0, 0, 0, 0, 8, 0):
        together(rig, two, Button.SOUTH, lag)
    assert heard == [Action(device_of(two[0]), Button.SOUTH)] * 8


def test_an_unmapped_twin_does_not_ask_to_be_set_up(rig, two):
    ghost = plug_joystick(rig)
    for pair in ([ghost, two[0]], [two[0], ghost]):
        together(rig, pair, Button.SOUTH, lag=1)
    assert "pad-setup" not in rig.phases
    assert len(rig.couch.party.people) == 1


def test_the_twin_works_when_the_first_is_unplugged(rig, two):
    heard = listen(rig)
    together(rig, two, Button.SOUTH)
    rig.unplug(two[0])
    rig.press(two[1], Button.NORTH)
    assert heard[1:] == [Action(device_of(two[1]), Button.NORTH)]


@pytest.mark.parametrize("first_to_let_go", [0, 1])
@pytest.mark.parametrize("in_lobby", [False, True])
def test_two_children_who_press_in_the_same_frame_both_join(rig, two, first_to_let_go, in_lobby):
    if in_lobby:
        rig.key(pygame.KSCAN_SPACE)
    for pad in two:
        pad.button(A, True)
    for pad in (two[first_to_let_go], two[1 - first_to_let_go]):
        rig.wait(0.1)
        pad.button(A, False)
    rig.wait(0.1)
    assert set(map(device_of, two)) <= set(rig.couch.party.devices)
    assert not rig.top.ready


@pytest.mark.parametrize("next_to_press", [0, 1])
def test_two_who_also_let_go_together_are_both_in_after_either_presses_again(rig, two, next_to_press):
    together(rig, two, Button.SOUTH)
    together(rig, [two[next_to_press]], Button.SOUTH)
    assert rig.couch.party.devices == list(map(device_of, two))


def test_players_who_are_in_can_press_together_as_often_as_they_like(rig, two):
    for pad in two:
        rig.press(pad, Button.SOUTH)
    heard = listen(rig)
    for _ in range(5):
        together(rig, two, Button.SOUTH)
    assert len(heard) == 10


def test_two_children_whose_pads_both_appear_twice_take_two_places(rig, two):
    others = [rig.plug(), rig.plug()]
    for pair in (two, others, others[::-1], two[::-1]):
        together(rig, pair, Button.NORTH, lag=1)
    assert rig.couch.party.devices == [device_of(two[0]), device_of(others[0])]
