import pygame
import pytest

from game.engine.input.actions import Action, Button
from game.engine.input.keyboard import KEYS, LEFT_KEYS, RIGHT_KEYS
from game.engine.input.pad import PAD_BUTTONS
from tests.support.listening import Listener, buttons, listen
from tests.support.rig import SDL_BUTTONS, device_of
from tests.support.virtual_pad import VirtualPad

X, Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY


@pytest.fixture
def heard(rig):
    return listen(rig)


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


def plug_leaning(rig, value):
    pad = VirtualPad()
    rig.pads.append(pad)
    pad.open()
    pad.axis(X, value)
    rig.frame()
    return pad


def key_down(scancode):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=scancode, key=0, mod=0, unicode=""))


@pytest.mark.parametrize("rest", [0.5, 0.7, -0.9, 1.0])
def test_a_stick_that_is_off_centre_when_plugged_in_moves_nothing(rig, heard, rest):
    pad = plug_leaning(rig, rest)
    lean(rig, pad, X, *[min(1, rest + wobble) for wobble in (0.05, -0.08, 0.1, 0)] * 30)
    assert heard == []


def test_an_off_centre_stick_can_be_pushed_the_other_way_and_springs_back_unheard(rig, heard):
    pad = plug_leaning(rig, 0.7)
    lean(rig, pad, X, 0.2, -0.4, -1, -1, -0.3, 0.3, *[0.7] * 60)
    assert buttons(heard) == [Button.LEFT]


def test_a_stick_that_was_only_held_while_plugging_in_works_once_let_go(rig, heard):
    pad = plug_leaning(rig, 1)
    lean(rig, pad, X, *[0] * 30, 1, 0)
    assert buttons(heard) == [Button.RIGHT]


def test_a_stick_that_creeps_moves_nothing_but_a_slow_push_does(rig, heard):
    pad = rig.plug()
    lean(rig, pad, Y, *[step / 200 for step in range(180)], *[0] * 120)
    assert heard == []
    lean(rig, pad, Y, *[step / 50 for step in range(51)], 0)
    assert buttons(heard) == [Button.DOWN]


def test_a_worn_stick_that_springs_only_half_way_back_does_not_repeat(rig, heard):
    pad = rig.plug()
    lean(rig, pad, X, 1, 1, *[0.5] * 120)
    assert buttons(heard) == [Button.RIGHT]


def test_a_jammed_stick_falls_silent_and_the_d_pad_still_works(rig, heard):
    pad = rig.plug()
    lean(rig, pad, X, 1)
    rig.wait(8.5)
    heard.clear()
    lean(rig, pad, X, *[0.95, 1] * 30)
    rig.press(pad, Button.RIGHT)
    assert heard == [Action(device_of(pad), Button.RIGHT)]


def test_a_stick_held_into_the_next_screen_does_nothing_there_however_it_wobbles(rig, heard):
    pad = rig.plug()
    lean(rig, pad, X, 1)
    later = listen(rig)
    lean(rig, pad, X, *[0.8, 1] * 30)
    assert later == []


def test_a_button_held_into_the_next_screen_is_not_held_there(rig, heard):
    pad = rig.plug()
    rig.hold(pad, Button.SOUTH)
    listen(rig)
    rig.wait(0.2)
    assert rig.app.controls.held_for(device_of(pad), Button.SOUTH) is None


def test_presses_in_the_frame_of_a_screen_change_do_not_reach_the_new_screen(rig):
    class Door(Listener):
        def handle(self, action):
            listen(rig)

    pads = [rig.plug(), rig.plug()]
    rig.stack.push(Door(rig.couch))
    for pad in pads:
        rig.seat(pad)
        pad.button(SDL_BUTTONS[Button.SOUTH], True)
    key_down(pygame.KSCAN_W)
    rig.wait(1)
    assert (len(rig.stack), rig.top.actions) == (2, [])


def test_nothing_stays_held_when_the_window_loses_focus(rig, heard):
    pad = rig.plug()
    key_down(pygame.KSCAN_W)
    rig.hold(pad, Button.DOWN)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    rig.wait(1)
    assert len(heard) == 2
    assert rig.app.controls.held_for(device_of(pad), Button.DOWN) is None
    rig.key(pygame.KSCAN_W)
    assert heard[2:] == [Action(LEFT_KEYS, Button.UP)]


def test_a_pad_unplugged_with_its_stick_over_holds_nothing_down(rig, heard):
    pad = rig.plug()
    lean(rig, pad, X, 1)
    rig.unplug(pad)
    rig.wait(1)
    assert len(heard) == 1
