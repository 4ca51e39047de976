import pygame
import pytest

from game.engine.actions import Action, Button
from game.engine.keyboard import KEYS, LEFT_KEYS, RIGHT_KEYS
from game.engine.pad import PAD_BUTTONS
from game.scenes.couch import Screen
from tests.support.rig import SDL_BUTTONS, device_of

X, Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY


class Listener(Screen):
    def __init__(self, couch):
        super().__init__(couch)
        self.actions = []

    def handle(self, action):
        self.actions.append(action)

    def paint(self, paint):
        pass


@pytest.fixture
def heard(rig):
    rig.stack.push(Listener(rig.couch))
    return rig.top.actions


def lean(rig, pad, axis, *values):
    for value in values:
        pad.axis(axis, value)
        rig.frame()


def test_each_button_is_one_action_from_its_own_pad(rig, heard):
    rig.plug()
    pad = rig.plug()
    rig.press(pad, *PAD_BUTTONS.values())
    assert heard == [Action(device_of(pad), button) for button in PAD_BUTTONS.values()]


def test_a_pad_press_and_release_inside_one_frame_counts(rig, heard):
    pad = rig.plug()
    for down in (True, False):
        pad.button(SDL_BUTTONS[Button.SOUTH], down)
        pygame.event.pump()
    rig.frame()
    assert heard == [Action(device_of(pad), Button.SOUTH)]


def test_two_players_share_the_keyboard(rig, heard):
    rig.key(pygame.KSCAN_W, pygame.KSCAN_UP, pygame.KSCAN_SPACE, pygame.KSCAN_RETURN)
    assert [(action.device, action.button) for action in heard] == [
        (LEFT_KEYS, Button.UP),
        (RIGHT_KEYS, Button.UP),
        (LEFT_KEYS, Button.SOUTH),
        (RIGHT_KEYS, Button.SOUTH),
    ]


def test_each_half_has_every_button_and_no_key_has_two_jobs():
    assert all(set(keys) == set(Button) for keys in KEYS.values())
    scancodes = [code for keys in KEYS.values() for codes in keys.values() for code in codes]
    assert len(scancodes) == len(set(scancodes))


def test_a_held_direction_repeats_but_a_held_button_does_not(rig, heard):
    pad = rig.plug()
    rig.hold(pad, Button.SOUTH)
    rig.hold(pad, Button.LEFT)
    rig.wait(0.35)
    assert len(heard) == 2
    rig.wait(0.65)
    assert heard[2:] == [Action(device_of(pad), Button.LEFT, repeat=True)] * 5


def test_slow_frames_do_not_double_a_tap(rig, heard):
    pad = rig.plug()
    for down in (True, False):
        pad.button(SDL_BUTTONS[Button.LEFT], down)
        rig.frame(dt=2.0)
    assert len(heard) == 1


def test_the_stick_has_a_dead_zone_and_a_wobble_is_one_press(rig, heard):
    pad = rig.plug()
    lean(rig, pad, X, 0.2, -0.3, 0.5, 0)
    assert heard == []
    lean(rig, pad, X, 0.7, 0.55, 0.7, 0.5, 1, 0)
    lean(rig, pad, Y, -1, 0)
    assert [action.button for action in heard] == [Button.RIGHT, Button.UP]


def test_d_pad_and_stick_together_are_one_press(rig, heard):
    pad = rig.plug()
    rig.hold(pad, Button.RIGHT)
    lean(rig, pad, X, 1)
    assert len(heard) == 1


def test_a_held_direction_does_not_run_on_into_the_next_screen(rig, heard):
    pad = rig.plug()
    rig.hold(pad, Button.DOWN)
    rig.stack.push(Listener(rig.couch))
    rig.wait(1)
    assert rig.top.actions == []


def test_an_unplugged_pad_holds_nothing_down(rig, heard):
    pad = rig.plug()
    rig.hold(pad, Button.DOWN)
    rig.unplug(pad)
    rig.wait(1)
    assert len(heard) == 1
    assert not rig.app.controls.connected(device_of(pad))
