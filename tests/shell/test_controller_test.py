import pygame
import pytest

from game.engine.input.actions import Button
from game.engine.input.keyboard import KEYS
from game.engine.input.pad import CONTROL_NAMES, TRIGGERS
from game.shell.controllers.controller_test import HOLD_TO_LEAVE, IDLE_TO_LEAVE, ControllerTest
from tests.support.listening import listen
from tests.support.rig import device_of


@pytest.fixture
def screen(rig):
    listen(rig)
    rig.stack.push(ControllerTest(rig.couch))
    return rig.top


def test_every_control_of_a_pad_lights_up_and_is_ticked_without_leaving(rig, screen):
    rig.plug()
    pad = rig.plug()
    for code in CONTROL_NAMES:
        pad.button(code, True)
        rig.frame()
        lit = rig.pixels()
        pad.button(code, False)
        rig.frame()
        assert rig.pixels() != lit
    for axis in TRIGGERS:
        pad.axis(axis, 1)
        rig.frame()
    assert rig.top is screen
    assert screen.ticked == {device_of(pad): {*CONTROL_NAMES.values(), *TRIGGERS.values()}}
    assert pad.rumbles


def test_drift_is_shown_though_it_moves_nothing(rig, screen):
    pad = rig.plug()
    rig.press(pad, Button.SOUTH)
    rig.wait(0.5)
    centred = rig.pixels()
    pad.axis(pygame.CONTROLLER_AXIS_LEFTX, 0.3)
    rig.frame()
    assert rig.pixels() != centred


@pytest.mark.parametrize("half", KEYS)
def test_every_key_is_ticked_without_leaving(rig, screen, half):
    rig.key(*(codes[0] for codes in KEYS[half].values()))
    rig.draw()
    assert (rig.top, screen.shown, len(screen.ticked[half])) == (screen, half, len(Button))


def test_holding_back_leaves_and_does_nothing_on_the_screen_below(rig, screen):
    pad = rig.plug()
    rig.hold(pad, Button.EAST)
    rig.wait(HOLD_TO_LEAVE + 0.5)
    assert rig.top.actions == []


def test_it_leaves_by_itself_even_when_the_pad_has_gone(rig, screen):
    pad = rig.plug()
    rig.press(pad, Button.SOUTH)
    rig.unplug(pad)
    rig.draw()
    rig.wait(IDLE_TO_LEAVE + 0.1)
    assert rig.top is not screen
