import pygame
import pytest

from game.engine.input.actions import Button
from game.match_game.flow import AnswerBy
from tests.support import cube_play, match_play
from tests.support.rig import device_of

A, X = Button.SOUTH, Button.WEST
TWIN = {"name": "Twin", "vendor": 0x045E, "product": 0x028E}


def let_the_computer_play(rig, pad):
    rig.wait(1.1)
    rig.press(pad, X)


def test_twin_pads_that_return_in_the_other_order_take_no_seat_unasked(rig):
    pads = [rig.plug(**TWIN) for _ in range(2)]
    dino, rocket = map(rig.seat, pads)
    game = match_play.start(rig)
    match_play.pick(rig, pads[0], 0)
    for pad in pads:
        rig.unplug(pad)
    before = game.state
    rockets, dinos = rig.plug(**TWIN), rig.plug(**TWIN)
    rig.wait(2)
    rig.press(rockets, A, A, A)
    assert rig.top.lost == [dino, rocket]
    rig.press(rockets, Button.RIGHT)
    rig.press(dinos, Button.LEFT)
    rig.press(rockets, A)
    assert game.state == before
    rig.press(dinos, A)
    assert rig.top is game
    assert (dino.device, rocket.device) == (device_of(dinos), device_of(rockets))
    assert game.state.current.boards[:2] == ("A", None)


def test_twin_pads_are_asked_in_the_menus_too(rig):
    pads = [rig.plug(**TWIN) for _ in range(2)]
    rig.reach_setup(0, pads)
    setup = rig.top
    for pad in pads:
        rig.unplug(pad)
    second, first = rig.plug(**TWIN), rig.plug(**TWIN)
    rig.press(second, A, Button.RIGHT, A)
    rig.press(first, A)
    assert rig.top is setup
    assert [seat.device for seat in setup.seats] == [device_of(first), device_of(second)]


def during_a_countdown(rig):
    pads = match_play.seated_pads(rig, 2)
    return match_play.start(rig), pads


def during_an_animation(rig):
    game, pads = cube_play.sit_down(rig)
    rig.press(pads[0], A)
    assert game.show.timeline.busy
    return game, pads


def during_a_peek(rig):
    game, pads = cube_play.sit_down(rig, tournament=True, choose_cards=False)
    rig.press(pads[0], A)
    rig.until(lambda: game.phase == "peek-ready")
    rig.hold(pads[0], A)
    assert game.phase == "peek"
    return game, pads


def during_a_pause(rig):
    game, pads = during_a_countdown(rig)
    rig.press(pads[0], Button.START)
    return game, pads


def during_a_menu(rig):
    pads = [rig.plug(), rig.plug()]
    rig.reach_setup(1, pads)
    return rig.top, pads


@pytest.mark.parametrize("taker", ["pad", "keyboard", "computer"])
@pytest.mark.parametrize(
    "moment", [during_a_countdown, during_an_animation, during_a_peek, during_a_pause, during_a_menu]
)
def test_a_dropped_pad_stops_the_clock_until_somebody_takes_the_seat(rig, moment, taker):
    scene, (pad, other) = moment(rig)
    top, member = rig.top, rig.couch.party.people[0]
    rig.hold(pad, Button.DOWN)
    rig.unplug(pad)
    stopped_at = scene.seconds
    rig.press(other, A, X, Button.EAST)
    rig.wait(5)
    assert (rig.top.phase, scene.seconds) == ("reconnect", stopped_at)
    assert rig.app.controls.held_for(member.device, Button.DOWN) is None
    if taker == "pad":
        rig.press(spare := rig.plug(), A)
        assert member.device == device_of(spare)
    elif taker == "keyboard":
        rig.key(pygame.KSCAN_SPACE)
        assert member.device == "keys:left"
    else:
        rig.press(other, X)
        assert (member.device, member.player.computer) == (None, True)
    assert rig.top is top
    assert scene.phase != "peek"
    rig.wait(2)
    rig.draw()


def test_the_computer_plays_the_cubes_until_the_child_is_back(rig):
    game, (one, two) = cube_play.sit_down(rig)
    rig.unplug(one)
    let_the_computer_play(rig, two)
    rig.until(lambda: game.state.to_act == 1, 10)
    one = rig.plug()
    rig.press(one, A)
    assert (rig.top.phase, game.seats[0].device) == ("claimseat", None)
    rig.wait(0.5)
    rig.press(one, A)
    assert (game.seats[0].device, game.seats[0].player.computer) == (device_of(one), False)


@pytest.mark.parametrize("way", list(AnswerBy))
def test_nobody_waits_for_a_seat_that_the_computer_has_taken_even_with_no_clock(rig, way):
    one, two = match_play.seated_pads(rig, 2)
    rig.couch.party.add_sharer(device_of(one))
    game = match_play.start(rig, answer_by=way, seconds=None)
    rig.unplug(one)
    let_the_computer_play(rig, two)
    if way is AnswerBy.PICK:
        match_play.pick(rig, two, 0)
    elif way is AnswerBy.WRITE:
        match_play.write(rig, two, "a")
    else:
        rig.press(two, A)
    rig.until(lambda: game.reveal, 30)
    assert game.state.current.boards[0] and game.state.current.boards[2]


def test_the_computer_does_not_take_the_last_persons_seat_but_they_can_quit(rig):
    pad = rig.plug()
    rig.reach_setup(0, [pad])
    rig.press(pad, A)
    rig.unplug(pad)
    let_the_computer_play(rig, pad := rig.plug())
    assert rig.top.phase == "reconnect"
    rig.press(pad, Button.EAST)
    rig.confirm(pad)
    assert rig.top.phase == "lobby"


def test_a_game_does_not_stop_for_an_onlookers_pad_nor_give_it_away(rig):
    game, _ = cube_play.sit_down(rig)
    onlooker = rig.seat(pad := rig.plug())
    rig.unplug(pad)
    assert rig.top is game
    rig.press(rig.plug(), A)
    assert (rig.top.phase, onlooker.device) == ("claimseat", device_of(pad))
