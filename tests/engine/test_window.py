import ctypes
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pygame
import pytest

from game.engine.app import LONG_IDLE
from game.engine.input.actions import Button
from game.engine.window import SIZE, displays, open_window
from game.shell.grown_ups.settings import SettingsScreen
from game.shell.opening import show_opening
from game.storage.files import flush
from tests.support.virtual_pad import sdl

COMBINE = "SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS"


@pytest.fixture
def hint_at_next_start():
    """What SDL itself makes of a hint when the game starts with none set."""

    def start(name):
        assert name.encode() + b"\0" in Path(sdl()._name).read_bytes(), "SDL has no such hint"
        sdl().SDL_GetHint.restype = ctypes.c_char_p
        with mock.patch.dict(os.environ):
            os.environ.pop(name, None)
            show_opening(windowed=True)
            return sdl().SDL_GetHint(name.encode()).decode()

    return start


@pytest.fixture
def pad(rig):
    rig.stack.push(SettingsScreen(rig.couch))
    return rig.plug()


@pytest.mark.parametrize("asked_for", [True, False])
def test_running_unseen_is_said_unless_it_was_asked_for(rig, monkeypatch, capsys, asked_for):
    if not asked_for:
        monkeypatch.delenv("SDL_VIDEODRIVER")
    assert open_window("Couch Match", fullscreen=True).size == SIZE
    assert ("no desktop was found" in capsys.readouterr().err) is not asked_for


@pytest.mark.parametrize(
    ("name", "value"),
    [(COMBINE, "0"), ("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "1"), ("SDL_ENABLE_SCREEN_KEYBOARD", "0")],
)
def test_sdl_is_told_how_to_treat_real_pads(hint_at_next_start, name, value):
    assert hint_at_next_start(name) == value


def test_an_input_method_shows_its_candidates(hint_at_next_start):
    assert hint_at_next_start("SDL_IME_INTERNAL_EDITING") == "1"
    sdl().SDL_GetHint.restype = ctypes.c_char_p
    assert sdl().SDL_GetHint(b"SDL_IME_SHOW_UI") == b"1"  # only SDL for Windows reads this one


HIGH_DPI = """
import ctypes, pygame
from game.engine import sdl, window
pygame.display.init()
screen = window.high_dpi_screen("Couch Match")
window._window().size = 640, 360
pygame.display.flip()
library = sdl._library()
flags = library.SDL_GetWindowFlags(ctypes.c_void_p(library.SDL_GetWindowFromID(window._window().id)))
print(screen.size == window.SIZE, bool(flags & 0x2000), bool(flags & 0x8))
"""


def test_pygame_keeps_and_shows_the_high_dpi_window_that_it_is_given():
    """It has a process of its own, since a wrong slot in pygame's C API would end it."""
    done = subprocess.run([sys.executable, "-c", HIGH_DPI], capture_output=True, text=True)
    assert done.stdout.splitlines()[-1:] == ["True True False"], done.stderr


def test_screens_that_have_one_name_are_told_apart(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: 3)
    monkeypatch.setattr("game.engine.sdl.display_name", ["Monitor", "TV", "Monitor"].__getitem__)
    assert displays() == ["Monitor", "TV", "Monitor (2)"]


def test_joy_cons_are_paired_from_the_start_after_the_setting_is_changed(rig, pad, hint_at_next_start):
    rig.focus(pad, "Joy-Cons")
    rig.press(pad, Button.RIGHT)
    flush()
    assert hint_at_next_start(COMBINE) == "1"


def test_released_settings_open_with_joy_cons_apart(home, hint_at_next_start):
    home.mkdir()
    released = Path(__file__).parents[1] / "storage" / "format_1" / "settings.json"
    (home / "settings.json").write_bytes(released.read_bytes())
    assert hint_at_next_start(COMBINE) == "0"
    assert show_opening(windowed=True).settings.stick_push == 0.85


def test_the_screen_may_sleep_while_the_game_is_minimised(rig, pad):
    for kind, allowed in ((pygame.WINDOWMINIMIZED, True), (pygame.WINDOWRESTORED, False)):
        pygame.event.post(pygame.Event(kind))
        rig.frame()
        assert pygame.display.get_allow_screensaver() is allowed


@pytest.mark.parametrize("by_pad", [True, False])
def test_the_screen_may_sleep_from_a_long_idle_until_a_press(rig, pad, by_pad):
    rig.hold(pad, Button.DOWN)  # sat upon
    rig.frame(LONG_IDLE - 1)
    assert not pygame.display.get_allow_screensaver()
    rig.wait(2)
    assert pygame.display.get_allow_screensaver()
    if by_pad:
        rig.press(pad, Button.UP)
    else:
        rig.key(pygame.KSCAN_Z)
    assert not pygame.display.get_allow_screensaver()
