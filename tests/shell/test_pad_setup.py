import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.engine.input.actions import Button
from game.shell.controllers.pad_setup import PATIENCE, STEPS
from game.shell.controllers.remap import Remap
from game.shell.dialogs.confirm import HOLD_SECONDS, Confirm
from game.shell.lobby.unknown_pads import TRIES
from game.storage.files import flush
from tests.support.listening import buttons, listen, plug_joystick, work
from tests.support.rig import device_of

HAT = ["h1", "h4", "h8", "h2"]
STICK = [(1, -1, 0), (1, 1, 0), (0, -1, 0), (0, 1, 0)]
KINDS = {
    "hat": ({}, [*HAT, 2, 1, 3, 0, 4, 5, 8, 9]),
    "axes": ({"hats": 0}, [*STICK, *range(8)]),
    "upside-down axes": ({"hats": 0}, [STICK[1], STICK[0], *STICK[2:], *range(8)]),
    "only buttons": ({"hats": 0, "axes": 0, "buttons": 12}, list(range(11, -1, -1))),
    "triggers": ({"axes": 4, "rests": (0, 0, -1, 1)}, [*HAT, 0, 1, 2, 3, (2, 1, -1), (3, -1, 1), 4, 5]),
}


@pytest.fixture
def heard(rig):
    return listen(rig)


def begin(rig, **shape):
    stick = plug_joystick(rig, **shape)
    work(rig, stick, 0)
    assert rig.top.phase == "pad-setup"
    return stick


@pytest.mark.parametrize("kind", KINDS)
def test_each_control_does_what_it_was_pressed_for(rig, heard, kind):
    shape, controls = KINDS[kind]
    stick = begin(rig, **shape)
    for job, control in zip(STEPS, controls, strict=True):
        assert rig.top.asking is job
        rig.draw()
        work(rig, stick, control)
    assert (len(rig.stack), heard) == (1, [])
    work(rig, stick, *controls)
    assert buttons(heard) == list(STEPS)


def test_it_is_remembered_by_the_next_run(rig, heard):
    controls = KINDS["hat"][1]
    stick = begin(rig)
    work(rig, stick, *controls)
    flush()
    script = (
        "from tests.support.listening import *; from tests.support.rig import Rig;"
        f"rig = Rig(); heard = listen(rig); work(rig, plug_joystick(rig, model={stick.model}), *{controls});"
        "print(*(action.button.name for action in heard)); rig.close()"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True, text=True
    )
    assert run.stdout.splitlines()[-1].split() == [job.name for job in STEPS], run.stderr


def test_a_second_pad_of_the_model_needs_no_set_up(rig, heard):
    stick = begin(rig)
    other = plug_joystick(rig, model=stick.model)
    work(rig, stick, *KINDS["hat"][1])
    work(rig, other, 2)
    assert [(action.device, action.button) for action in heard] == [(device_of(other), Button.SOUTH)]


def test_one_control_cannot_take_two_jobs(rig, heard):
    stick = begin(rig)
    work(rig, stick, "h1", "h1")
    assert (rig.top.asking, rig.sounds[-1]) == (Button.DOWN, "refuse")


def test_a_trigger_that_is_also_a_button_answers_one_step(rig, heard):
    stick = begin(rig, axes=3, rests=(0, 0, -1))
    work(rig, stick, *HAT, 0, 1, 2, 3)
    for down in (True, False):
        stick.button(4, down)
        rig.frame()
        stick.axis(2, 1 if down else -1)
        rig.wait(0.1)
    assert rig.top.asking is Button.RB


def test_an_axis_that_rests_off_centre_answers_nothing(rig, heard):
    stick = begin(rig, rests=(0.7, -1))
    work(rig, stick, (0, 0.8, 0.65), (1, -0.9, -1))
    assert rig.top.asking is Button.UP


def test_buttons_that_are_missing_can_be_skipped(rig, heard):
    stick = begin(rig)
    work(rig, stick, *HAT, 0, 1, 0, 0, 0, 0, 8, 9)
    work(rig, stick, 9, 1)
    assert buttons(heard) == [Button.START, Button.EAST]


def test_waiting_keeps_what_is_enough_to_play_with(rig, heard):
    stick = begin(rig)
    work(rig, stick, *HAT, 0, 1)
    rig.wait(PATIENCE + 0.1)
    work(rig, stick, 0)
    assert buttons(heard) == [Button.SOUTH]


def test_a_two_button_pad_does_the_other_jobs_with_chords(rig, heard):
    stick = begin(rig, buttons=2)
    work(rig, stick, *HAT, 0, 1)
    stick.button(1, True)
    rig.frame()
    work(rig, stick, *HAT, 0)
    stick.button(1, False)
    rig.frame()
    work(rig, stick, 1, "h1")
    assert [button.name for button in buttons(heard)] == [
        "NORTH",
        "SELECT",
        "WEST",
        "RB",
        "START",
        "EAST",
        "UP",
    ]


def test_a_two_button_pad_can_hold_to_quit(rig, heard):
    stick = begin(rig, buttons=2)
    work(rig, stick, *HAT, 0, 1)
    rig.stack.push(Confirm(rig.couch, "Quit?", "🚪", "Stay", "quit", rig.stack.clear))
    stick.button(1, True)
    rig.frame()
    stick.hat(1)
    rig.wait(HOLD_SECONDS + 0.2)
    assert not rig.app.running


def test_unplugging_half_way_keeps_nothing_and_it_starts_again(rig, heard):
    stick = begin(rig)
    work(rig, stick, *HAT, 0)
    rig.unplug(stick)
    assert len(rig.stack) == 1
    begin(rig, model=stick.model)
    assert rig.top.asking is Button.UP


def test_anybody_else_can_stop_it(rig, heard):
    pad = rig.plug()
    begin(rig)
    rig.press(pad, Button.EAST)
    assert len(rig.stack) == 1
    rig.wait(0.2)
    begin(rig)
    rig.key(pygame.KSCAN_ESCAPE)
    assert (len(rig.stack), heard) == (1, [])


def test_a_device_that_chatters_is_given_up_on(rig, heard):
    junk = plug_joystick(rig)
    for _ in range(round((TRIES + 1) * (2 * PATIENCE + 3) / 0.2)):
        work(rig, junk, 0)
    assert rig.phases.count("pad-setup") == TRIES
    assert len(rig.stack) == 1


def test_moving_axes_and_things_that_are_no_pad_ask_for_nothing(rig, heard):
    work(rig, plug_joystick(rig), *STICK)
    work(rig, plug_joystick(rig, buttons=1, hats=0, axes=3), 0)
    assert "pad-setup" not in rig.phases


def test_a_muddled_set_up_can_be_done_again_with_that_pad(rig, heard):
    stick = begin(rig, buttons=4)
    work(rig, stick, *HAT, 3, 2, 1, 0, "h1")
    rig.stack.push(Remap(rig.couch))
    work(rig, stick, "h1", "h2", "h2")
    assert rig.top.focus_lines == ("Set up again.",)
    work(rig, stick, 3, *HAT, 0, 1, 2, 3)
    later = listen(rig)
    work(rig, stick, 0, 3)
    assert buttons(later) == [Button.SOUTH, Button.NORTH]
