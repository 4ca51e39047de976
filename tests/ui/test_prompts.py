import pytest

from game.cubes.screens.how_to_play.pages import PUSH
from game.engine.input.actions import Button
from game.engine.input.keyboard import KEYS, LEFT_KEYS, USABLE_KEYS
from game.engine.input.layout import layout_named
from game.shell.playing.how_to_play import HowToPlay
from game.ui import symbols
from game.ui.prompts import FACE_POSITIONS, glyph, layouts_of
from tests.support import match_play
from tests.support.listening import NINTENDO_PAD, PLAYSTATION_PAD, XBOX_PAD, listen
from tests.support.rig import device_of

MAKES = (XBOX_PAD, PLAYSTATION_PAD, NINTENDO_PAD)
ROUND = (Button.SOUTH, Button.EAST, Button.NORTH, Button.WEST, Button.LB, Button.START)


def printed(name):
    layout = layout_named(name)
    return [symbols.printed(layout.family, layout.controls[button]) for button in ROUND]


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (XBOX_PAD, ["A", "B", "Y", "X", "LB", "menu"]),
        ({"name": "Generic X-Box pad"}, ["A", "B", "Y", "X", "LB", "menu"]),
        (PLAYSTATION_PAD, ["cross", "circle", "triangle", "square", "L1", "Options"]),
        (NINTENDO_PAD, ["B", "A", "X", "Y", "L", "plus"]),
        ({}, ["", "", "", "", "L", "Start"]),
    ],
)
def test_each_make_has_its_own_symbols_by_position_even_once_unplugged(rig, make, expected):
    listen(rig)
    pad = rig.plug(**make)
    assert printed(*rig.couch.audience([device_of(pad)]).layouts) == expected
    rig.unplug(pad)
    assert printed(*rig.couch.audience([device_of(pad)]).layouts) == expected


def test_keyboard_players_see_their_keys(rig):
    assert printed(*layouts_of([LEFT_KEYS], rig.app.controls)) == ["G", "H", "T", "F", "Q", "Esc"]


def test_a_mixed_couch_sees_places_and_no_letters_and_takes_no_more_room(rig):
    devices = [device_of(rig.plug(**make)) for make in MAKES]
    mixed = layouts_of(devices, rig.app.controls)
    assert printed(*mixed)[:4] == [""] * 4
    assert len({glyph(face, mixed).get_buffer().raw for face in FACE_POSITIONS}) == 4
    assert glyph(Button.SOUTH, mixed).width <= glyph(Button.SOUTH, ("xbox",)).width


def test_no_two_buttons_of_a_device_look_alike(rig):
    for layout in ("xbox", "playstation", "nintendo", "pad", *KEYS):
        assert len({glyph(button, (layout,)).get_buffer().raw for button in Button}) == len(Button)


def test_every_key_that_can_take_a_job_fits_a_wall_tile(rig):
    assert all(symbols.mark(LEFT_KEYS, key, 48).width <= 52 for key in USABLE_KEYS - {"ESCAPE"})


def test_the_wall_and_the_rules_follow_the_pad_in_the_seat(rig):
    pads = [rig.plug(**make) for make in MAKES]
    member = rig.seat(pads[0])
    scene = match_play.start(rig)
    rig.wait(1.5)
    pages = HowToPlay(rig.couch, [PUSH])
    for screen, area in ((scene, (100, 200, 1720, 500)), (pages, (210, 220, 1500, 380))):
        looks = set()
        for pad in (*pads, pads[0]):
            member.device = device_of(pad)
            screen.draw(rig.app.screen)
            looks.add(rig.app.screen.subsurface(area).copy().get_buffer().raw)
        assert len(looks) == len(pads)
