"""The window's screen and keys. The dummy driver has one screen, so a desktop is made up."""

from types import SimpleNamespace

import pygame
import pytest

from game.engine import window
from game.engine.input.actions import Button
from game.engine.input.keyboard import LEFT_KEYS
from game.shell.dialogs.leaving import Leaving
from game.shell.grown_ups.settings import SettingsScreen
from game.shell.screen_choice import COMES_BACK_AFTER, ScreenChoice
from game.shell.title.title import Title
from game.storage.files import flush
from game.storage.settings import Settings
from game.storage.store import Store
from tests.support import corners

A, B = Button.SOUTH, Button.EAST


@pytest.fixture
def desktop(monkeypatch):
    desktop = SimpleNamespace(screens=["Laptop"], on="Laptop", full=True)

    def place_window(fullscreen, display=""):
        desktop.full, desktop.on = fullscreen, display if display in desktop.screens else desktop.on

    monkeypatch.setattr(window, "displays", lambda: list(desktop.screens))
    monkeypatch.setattr(window, "current_display", lambda: desktop.on)
    monkeypatch.setattr(window, "is_fullscreen", lambda: desktop.full)
    monkeypatch.setattr(window, "place_window", place_window)
    return desktop


@pytest.fixture
def pad(rig):
    rig.rate = 10
    rig.stack.push(Title(rig.couch))
    return rig.plug()


def stored(home):
    flush()
    return Settings.load(Store(home))


def plug_in_the_tv(rig, desktop):
    desktop.screens.append("TV")
    rig.wait(2)


def shortcut(rig, name, mod=0):
    key = {"scancode": getattr(pygame, f"KSCAN_{name}"), "key": pygame.key.key_code(name), "mod": mod}
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key, unicode=""))
    rig.frame()


def test_with_two_screens_it_asks_once_and_goes_to_that_one_whenever_it_is_there(rig, pad, desktop, home):
    rig.wait(2)
    assert rig.top.phase == "title"
    plug_in_the_tv(rig, desktop)
    rig.choose(pad, "Try the next screen")
    rig.choose(pad, "Yes, this one")
    rig.wait(3)
    assert (rig.top.phase, desktop.on, desktop.full, stored(home).display) == ("title", "TV", True, "TV")
    desktop.screens, desktop.on = ["Laptop"], "Laptop"
    rig.wait(2)
    plug_in_the_tv(rig, desktop)
    assert (rig.top.phase, desktop.on) == ("title", "TV")


def test_it_comes_back_from_a_screen_that_nobody_can_see(rig, pad, desktop, home):
    plug_in_the_tv(rig, desktop)
    rig.choose(pad, "Try the next screen")
    rig.wait(COMES_BACK_AFTER + 1)
    assert desktop.on == "Laptop" and isinstance(rig.top, ScreenChoice)
    rig.choose(pad, "Try the next screen")
    rig.press(pad, B)
    assert (desktop.on, stored(home).display) == ("Laptop", "Laptop")


def test_it_does_not_ask_in_a_game_and_settings_can_ask_again(rig, desktop):
    corners.a_line(rig)
    game = rig.top
    plug_in_the_tv(rig, desktop)
    assert not rig.couch.opened(ScreenChoice) and game in rig.couch.screens
    rig.stack.push(SettingsScreen(rig.couch))
    rig.choose(rig.plug(), "Which screen")
    assert isinstance(rig.top, ScreenChoice)


@pytest.mark.parametrize("keys", [("F11",), ("RETURN", pygame.KMOD_LALT)])
def test_these_keys_switch_full_screen_and_do_nothing_else(rig, pad, desktop, home, keys):
    for full in (False, True):
        shortcut(rig, *keys)
        assert (desktop.full, stored(home).fullscreen, rig.top.phase) == (full, full, "title")


def test_ctrl_q_asks_about_leaving_and_unseats_nobody(rig, pad):
    rig.key(pygame.KSCAN_SPACE)
    lobby, people = rig.top, rig.couch.party.people
    for _ in range(2):
        shortcut(rig, "Q", pygame.KMOD_LCTRL)
    assert len(rig.couch.opened(Leaving)) == 1 and rig.couch.party.people == people != []
    rig.wait(1)
    rig.key(pygame.KSCAN_ESCAPE)
    assert rig.top is lobby and rig.couch.party.people == people


def test_a_key_that_is_meant_for_the_system_is_no_button(rig, pad):
    shortcut(rig, "SPACE", pygame.KMOD_LALT)
    assert rig.top.phase == "title"


def test_esc_never_means_ready_or_start(rig, pad):
    rig.key(pygame.KSCAN_SPACE)
    lobby = rig.top
    rig.wait(1)
    rig.key(pygame.KSCAN_SPACE)
    assert rig.couch.party.holder(LEFT_KEYS) in lobby.ready
    for _ in range(2):
        rig.key(pygame.KSCAN_ESCAPE)
        assert not lobby.ready and rig.top.phase != "choose"
