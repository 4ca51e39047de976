import pygame
import pytest

from game.engine.input.actions import Button
from game.shell.title.title import Title
from tests.support.rig import device_of


def names(rig):
    return [member.player.name for member in rig.couch.party.members]


def test_the_lobby_joins_and_changes_avatars(rig):
    one, two = rig.plug(), rig.plug()
    rig.stack.push(Title(rig.couch))
    rig.press(one, Button.SOUTH)
    rig.press(two, Button.NORTH)
    assert names(rig) == ["Dino", "Rocket"]
    rig.press(one, Button.RIGHT)
    assert names(rig) == ["Unicorn", "Rocket"]


@pytest.mark.parametrize(("people", "first"), [(1, "The Match Game"), (2, "Top Trumps Match")])
def test_a_little_one_with_nobody_bigger_is_offered_the_simpler_game_first(rig, people, first):
    pads = [rig.plug() for _ in range(people)]
    rig.stack.push(Title(rig.couch))
    rig.press(pads[0], Button.SOUTH, Button.NORTH, Button.SOUTH)
    for pad in pads[1:]:
        rig.press(pad, Button.SOUTH, Button.SOUTH)
    rig.until(lambda: rig.top.phase == "choose")
    assert rig.couch.games[rig.top.focus.spot.index].title == first


def test_the_lobby_waits_for_everybody(rig):
    one, two = rig.plug(), rig.plug()
    rig.stack.push(Title(rig.couch))
    rig.press(one, Button.SOUTH, Button.SOUTH)
    rig.press(two, Button.SOUTH)
    rig.wait(3)
    assert rig.top.phase == "lobby"
    rig.unplug(two)
    rig.wait(2)
    assert (rig.top.phase, names(rig)) == ("choose", ["Dino"])


def test_somebody_who_is_ready_can_stop_waiting_for_a_fidget(rig):
    one, two = rig.plug(), rig.plug()
    rig.stack.push(Title(rig.couch))
    rig.press(one, Button.SOUTH, Button.SOUTH)
    rig.press(two, Button.SOUTH, Button.RIGHT)
    rig.press(one, Button.START)
    assert (rig.top.phase, len(names(rig))) == ("choose", 2)


def test_a_pad_plugged_in_after_the_lobby_joins_and_is_seated(rig):
    rig.reach_setup(0, [rig.plug()])
    assert rig.top.seats[1].player.computer
    late = rig.plug()
    rig.press(late, Button.SOUTH)
    assert rig.top.seats[1].device == device_of(late)


def test_back_on_a_pad_that_nobody_holds_goes_back(rig):
    rig.reach_setup(0, [rig.plug()])
    spare = rig.plug()
    rig.press(spare, Button.EAST)
    assert (rig.top.phase, names(rig)) == ("choose", ["Dino"])


def test_two_players_reach_a_game_on_the_keyboard(rig):
    rig.stack.push(Title(rig.couch))
    rig.key(*[pygame.KSCAN_SPACE, pygame.KSCAN_RETURN] * 2)
    rig.wait(2)
    rig.key(pygame.KSCAN_RETURN, pygame.KSCAN_RETURN)
    rig.wait(1)
    rig.key(pygame.KSCAN_ESCAPE)  # no tutorial
    assert [seat.device for seat in rig.top.seats] == ["keys:left", "keys:right"]


def test_back_leads_all_the_way_out_and_leaving_asks_first(rig):
    pad = rig.plug()
    rig.reach_setup(0, [pad])
    rig.press(pad, *[Button.EAST] * 5)
    assert rig.top.title == "Leave Couch Match?"
    rig.confirm(pad)
    assert not rig.app.running


def test_pause_offers_help_and_a_confirmed_way_out(rig):
    pad = rig.plug()
    rig.reach_setup(0, [pad])
    rig.press(pad, Button.SOUTH)
    game = rig.top
    rig.press(pad, Button.START)
    assert rig.stack.visible == [game, rig.top]
    rig.choose(pad, "How to play")
    for _ in game.pages:
        assert rig.top.phase == "howtoplay"
        rig.draw()
        rig.press(pad, Button.SOUTH)
    rig.choose(pad, "Quit this game")
    rig.press(pad, Button.SOUTH)
    rig.choose(pad, "Resume")
    assert rig.top is game
    rig.press(pad, Button.START)
    rig.choose(pad, "Quit this game")
    rig.confirm(pad)
    assert rig.top.phase == "choose"
