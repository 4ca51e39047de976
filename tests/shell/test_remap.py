import json
import random

import pygame
import pytest

from game.engine.input.actions import Action, Button
from game.engine.input.keyboard import KEYS, LEFT_KEYS, RIGHT_KEYS, SCANCODES
from game.engine.wording import word
from game.shell.controllers.new_button import PATIENCE
from game.shell.controllers.remap import Remap
from game.ui.prompts import glyph
from tests.support.listening import PLAYSTATION_PAD, XBOX_PAD, buttons, listen, restart
from tests.support.rig import CODES, device_of


def keys(rig, *names):
    rig.key(*(SCANCODES[name] for name in names))


def do(rig, device, *jobs):
    """Presses whatever does each job now."""
    for job in jobs:
        control = rig.app.controls.devices.jobs(device)[job]
        if device in KEYS:
            keys(rig, control)
            continue
        for down in (True, False):
            rig.pads[0].button(CODES[control], down)
            rig.frame()


def choose(rig, device, label):
    for step in range(32):
        if rig.top.focus_lines == (word(label),):
            return do(rig, device, Button.SOUTH)
        do(rig, device, Button.DOWN if step % 5 == 4 else Button.RIGHT)
    raise AssertionError(f"{label} cannot be reached")


def open_remap(rig, device):
    listen(rig)
    do(rig, device, Button.UP)
    rig.stack.push(Remap(rig.couch))


def pixels(rig, button, device):
    return glyph(button, (rig.app.controls.layout(device),)).get_buffer().raw


@pytest.fixture
def pad(rig):
    pad = rig.plug(**XBOX_PAD)
    open_remap(rig, device_of(pad))
    return pad


def test_two_buttons_swap_and_the_prompts_and_the_next_run_follow(rig, pad):
    device = device_of(pad)
    a, b = pixels(rig, Button.SOUTH, device), pixels(rig, Button.EAST, device)
    rig.press(pad, Button.SOUTH, Button.EAST)
    assert rig.top.phase == "remap"
    assert (pixels(rig, Button.SOUTH, device), pixels(rig, Button.EAST, device)) == (b, a)
    other = rig.plug(**PLAYSTATION_PAD)
    heard = restart(rig)
    rig.press(pad, Button.EAST, Button.SOUTH)
    rig.press(other, Button.EAST)
    assert buttons(heard) == [Button.SOUTH, Button.EAST, Button.EAST]


def test_a_trigger_can_take_a_job(rig, pad):
    choose(rig, device_of(pad), "Hint")
    for screen in range(2):
        heard = listen(rig) if screen else None
        for value in (1, 0):
            pad.axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, value)
            rig.frame()
    rig.press(pad, Button.NORTH)
    assert buttons(heard) == [Button.NORTH]


def test_choose_is_never_moved_to_a_button_that_does_not_work(rig, pad):
    choose(rig, device_of(pad), "Hint")
    rig.press(pad, Button.SOUTH)
    rig.draw()
    rig.wait(PATIENCE + 0.1)
    assert (rig.top.phase, rig.top.audience.layouts) == ("remap", ("xbox",))
    rig.press(pad, Button.SOUTH, Button.SOUTH, Button.NORTH)
    assert rig.app.controls.devices.jobs(device_of(pad))[Button.SOUTH] == "y"


@pytest.mark.parametrize("needed", [Button.SELECT, Button.START])
def test_nor_is_the_way_to_the_settings(rig, pad, needed):
    choose(rig, device_of(pad), "Hint")
    rig.press(pad, needed)
    rig.wait(PATIENCE + 0.1)
    assert rig.app.controls.layout(device_of(pad)) == "xbox"


def test_the_d_pad_keeps_its_job(rig, pad):
    rig.press(pad, Button.SOUTH, Button.LEFT)
    assert rig.top.refusal == "That one is for moving"


def test_unplugging_while_it_waits_changes_nothing(rig, pad):
    rig.press(pad, Button.SOUTH)
    rig.unplug(pad)
    rig.draw()
    rig.frame()
    assert (rig.top.phase, rig.top.device) == ("remap", LEFT_KEYS)
    assert rig.app.controls.devices.bindings.stored == {}


@pytest.mark.parametrize(("half", "old", "new"), [(LEFT_KEYS, "W", "Z"), (RIGHT_KEYS, "UP", "KP_8")])
def test_each_half_of_the_keyboard_takes_new_keys_and_keeps_them(rig, half, old, new):
    open_remap(rig, half)
    before = pixels(rig, Button.UP, half)
    choose(rig, half, "Up")
    keys(rig, new)
    assert pixels(rig, Button.UP, half) != before
    heard = restart(rig)
    keys(rig, old, new)
    assert heard == [Action(half, Button.UP)]


@pytest.mark.parametrize(
    ("key", "why"), [("K", "other player's"), ("RETURN", "other player's"), ("LALT", "cannot be used")]
)
def test_a_key_that_cannot_be_had_says_why(rig, key, why):
    open_remap(rig, LEFT_KEYS)
    keys(rig, "G", key)
    assert why in rig.top.refusal
    keys(rig, "ESCAPE")
    assert rig.top.phase == "remap"
    assert rig.app.controls.devices.bindings.stored == {}


def test_escape_still_pauses_when_pause_has_another_key(rig):
    open_remap(rig, LEFT_KEYS)
    choose(rig, LEFT_KEYS, "Pause")
    keys(rig, "1")
    heard = listen(rig)
    keys(rig, "1", "ESCAPE")
    assert buttons(heard) == [Button.START] * 2


@pytest.mark.parametrize("kind", ["pad", LEFT_KEYS, RIGHT_KEYS])
def test_after_any_mashing_the_device_alone_can_put_everything_back(rig, kind):
    pad, chance = rig.plug(**XBOX_PAD), random.Random(4)
    device = device_of(pad) if kind == "pad" else kind
    usual, seen = rig.app.controls.layout(device), set()
    open_remap(rig, device)
    for _ in range(600):
        if rig.top.phase == "listener":
            open_remap(rig, device)
        do(rig, device, chance.choice([*Button, Button.SOUTH, Button.SOUTH]))
        seen.add(rig.app.controls.layout(device))
    assert len(seen) > 10
    open_remap(rig, device)
    choose(rig, device, "Put all back")
    assert rig.app.controls.layout(device) == usual


def test_the_first_stored_format_opens(rig, home):
    home.mkdir(exist_ok=True)
    jobs = '"UP":"Z","DOWN":"S","LEFT":"A","RIGHT":"D","NORTH":"T","SOUTH":"SPACE","WEST":"F","EAST":"H"'
    jobs += ',"LB":"Q","RB":"E","START":"ESCAPE","SELECT":"TAB"'
    text = '{"format":1,"data":{"set_ups":{},"bindings":{"keys:left":{' + jobs + "}}}}"
    (home / "controls.json").write_text(text)
    heard = restart(rig)
    keys(rig, "Z", "G", "SPACE")
    assert buttons(heard) == [Button.UP, Button.SOUTH]


@pytest.mark.parametrize("jobs", [{}, {"SOUTH": "W"}, {button.name: "Z" for button in Button}])
def test_stored_keys_that_could_not_be_played_with_are_ignored(rig, home, jobs):
    home.mkdir(exist_ok=True)
    data = {"set_ups": {"x": "nonsense"}, "bindings": {LEFT_KEYS: jobs}}
    (home / "controls.json").write_text(json.dumps({"format": 1, "data": data}))
    heard = restart(rig)
    keys(rig, "W", "G")
    assert buttons(heard) == [Button.UP, Button.SOUTH]
