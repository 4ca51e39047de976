import pygame
import pytest

from game.engine.input.actions import Button
from game.engine.input.keyboard import LEFT_KEYS
from game.shell.lobby.lobby import Lobby
from game.shell.lobby.naming import Naming
from tests.support.clicking import Clicker


@pytest.fixture
def pad(rig):
    rig.stack.push(Lobby(rig.couch))
    pad = rig.plug()
    rig.press(pad, Button.SOUTH)
    return pad


def names(rig):
    return [member.player.name for member in rig.couch.party.people]


def test_the_real_keyboard_types_a_pad_player_s_name_and_joins_nobody(rig, pad):
    rig.press(pad, Button.SELECT)
    rig.type("Golk\b\bpal\n")
    rig.wait(0.2)
    assert isinstance(rig.top, Lobby)
    assert names(rig) == ["Gopal"]


def test_it_types_the_name_of_somebody_sharing_a_pad(rig, pad):
    [host] = names(rig)
    rig.press(pad, Button.RB, Button.SELECT)
    rig.type("Zoë\n")
    assert names(rig) == [host, "Zoë"]


def test_the_pad_and_the_keyboard_write_one_name(rig, pad):
    rig.press(pad, Button.SELECT, Button.SOUTH)
    first = rig.top.keyboard.text
    rig.type("my")
    rig.press(pad, Button.NORTH)
    assert len(first) == 1
    assert names(rig) == [first + "my"]


def test_a_mouse_spells_the_name_of_a_player_on_the_keys(rig):
    rig.stack.push(Lobby(rig.couch))
    rig.stack.push(Naming(rig.couch, rig.couch.party.join(LEFT_KEYS)))
    assert "Type it, then press Enter" in rig.words()
    rig.move((10, 10))
    Clicker(rig, touch=False).on("B", "O", "Done")
    assert names(rig) == ["Bo"]


def test_escape_keeps_the_old_name(rig, pad):
    before = names(rig)
    rig.press(pad, Button.SELECT)
    rig.type("Al")
    assert isinstance(rig.top, Naming)
    rig.key(pygame.KSCAN_ESCAPE)
    assert isinstance(rig.top, Lobby)
    assert names(rig) == before
