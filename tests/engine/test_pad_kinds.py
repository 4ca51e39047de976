import pygame
import pytest

from game.engine import sdl
from game.engine.input.actions import Button
from game.engine.input.layout import ANY_PAD, NINTENDO, PLAYSTATION, XBOX
from tests.support.rig import device_of

PS5 = 7  # an SDL_GameControllerType


def family(rig, pad):
    return rig.app.controls.devices.layout(device_of(pad)).family


@pytest.mark.parametrize(
    ("vendor", "product", "expected"),
    [(0x054C, 0x0CE6, PLAYSTATION), (0x045E, 0x02EA, XBOX), (0x057E, 0x2009, NINTENDO), (0, 0, ANY_PAD)],
)
def test_sdl_names_the_make(rig, vendor, product, expected):
    rig.unplug(rig.plug())  # so that an index is not an instance id
    assert family(rig, rig.plug(vendor=vendor, product=product)) == expected


def test_the_make_behind_steam_s_pad_is_shown(rig, monkeypatch):
    """A virtual pad cannot be given one of Steam's slots, so SDL's answer is stood in for."""
    asked = []
    monkeypatch.setattr(sdl._library(), "SDL_GameControllerGetType", lambda pad: asked.append(pad) or PS5)
    pad = rig.plug(name="Microsoft X-Box 360 pad 0", vendor=0x045E, product=0x028E)
    assert family(rig, pad) == PLAYSTATION
    assert [each.value for each in asked] == [
        sdl._library().SDL_GameControllerFromInstanceID(pad.instance_id)
    ]


def test_a_lone_joy_con_reaches_select_with_its_stick(rig):
    pad = rig.plug(name="Lone half", vendor=0xF00E, product=1)
    devices = rig.app.controls.devices
    fields = "a:b0,b:b1,x:b2,y:b3,start:b6,leftshoulder:b9,rightshoulder:b10,leftx:a0,lefty:a1,"
    assert sdl.add_mapping(f"{devices.model(device_of(pad))},Lone half,{fields}")
    devices.scan()
    rig.frame()
    rig.seat(pad)
    rig.hold(pad, Button.EAST)
    pad.axis(pygame.CONTROLLER_AXIS_LEFTY, 1)
    rig.frame()
    assert rig.app.controls.held_for(device_of(pad), Button.SELECT) is not None
