"""Neither the port nor a secret is opened without a hold."""

import pytest

from game.engine.input.actions import Button
from game.match_game.flow import AnswerBy
from game.rules.cubes.grid import SEATS
from game.shell.lobby.lobby import Lobby
from game.shell.phones.serving import PATIENCE
from game.shell.phones.start import LONGEST_WAIT
from game.shell.title.title import Title
from game.shell.voice_lines import ANSWER_ON_PHONE, Call
from tests.phones.test_joining import inviting, names
from tests.support import match_phones
from tests.support.cube_phones import sit_down
from tests.support.cube_play import opened, settle
from tests.support.phone import Phone, is_open, wait_for
from tests.support.restart import continue_with_phones, restart
from tests.support.rig import device_of

A, B, X, Y, LB = Button.SOUTH, Button.EAST, Button.WEST, Button.NORTH, Button.LB


def two_phones(rig, **options):
    """The second phone is to push."""
    game, phones = sit_down(rig, opened(**options))
    settle(rig, game)
    assert game.state.to_act == 1
    return game, *phones


def stays_asleep(rig, phone):
    phone.sleep()
    rig.until(lambda: rig.top.phase == "reconnect", PATIENCE + 5)
    rig.wait(1.1)


def a_long_time_passes(rig):
    for _ in range(round(LONGEST_WAIT * 10) + 10):
        rig.frame(0.1)


def saved_with_phones(rig):
    game, *phones = two_phones(rig, secret_sides=True)
    game.save()
    restart(rig)
    return phones


@pytest.mark.parametrize("before", [(A,), (A, X), (A, Button.RB)])
def test_no_button_in_the_lobby_asks_about_phones(rig, before):
    rig.stack.push(Title(rig.couch))
    rig.press(pad := rig.plug(), *before)
    members = list(rig.couch.party.members)
    rig.press(pad, LB, LB, Y)
    rig.wait(5)
    assert rig.top.phase == "lobby" and rig.couch.party.members == members and not rig.couch.phones.on


def test_back_on_one_pad_removes_nobody_whom_another_added(rig):
    rig.stack.push(Title(rig.couch))
    one, two = rig.plug(), rig.plug()
    rig.press(one, A)
    rig.press(two, A)
    rig.press(one, Button.RB)
    rig.press(two, B)
    assert names(rig) == ["Dino", "Unicorn"]


def test_the_port_closes_when_the_square_is_left_up_and_nobody_comes(rig):
    inviting(rig)
    host = rig.couch.phones.host
    a_long_time_passes(rig)
    wait_for(rig, lambda: not is_open(host))
    assert rig.top.phase == "lobby"


def test_the_port_closes_when_the_only_phone_was_removed(rig):
    pad = inviting(rig)
    Phone(rig).tap("Unicorn")
    for label in ("Remove a phone", "Unicorn", "Done"):
        rig.choose(pad, label)
    wait_for(rig, lambda: not rig.couch.phones.on)


def test_phones_that_were_switched_on_at_launch_stay_on(rig):
    rig.stack.push(Title(rig.couch))
    rig.couch.phones.switch_on()
    rig.press(pad := rig.plug(), LB)
    assert rig.top.phase == "invitation"
    rig.press(pad, B)
    a_long_time_passes(rig)
    assert rig.couch.phones.on


def test_continue_asks_first_and_can_ask_again(rig):
    saved_with_phones(rig)
    rig.press(pad := rig.plug(), A)
    rig.wait(1)
    assert "firewall" in rig.top.note
    rig.press(pad, A)
    rig.wait(1.1)
    assert rig.top.phase == "reconnect"
    rig.press(pad, Y)
    assert not rig.couch.phones.on
    rig.confirm(pad)
    assert rig.top.phase == "invitation" and rig.couch.phones.on


@pytest.mark.parametrize("came", [0, 1])
def test_a_continue_that_is_backed_out_of_closes_the_port(rig, came):
    phones = saved_with_phones(rig)
    pad = continue_with_phones(rig)
    host = rig.couch.phones.host
    for phone in phones[:came]:
        Phone(rig, token=phone.token)
    rig.press(pad, B)
    wait_for(rig, lambda: not is_open(host))
    assert rig.top.phase == "lobby"


def test_a_paused_game_keeps_the_port_for_its_sleeping_phones(rig):
    saved = saved_with_phones(rig)
    continue_with_phones(rig)
    phones = [Phone(rig, token=phone.token) for phone in saved]
    rig.until(lambda: rig.top.phase == "pushing")
    phones[0].pause()
    for phone in phones:
        phone.sleep()
    a_long_time_passes(rig)
    assert rig.couch.phones.on


@pytest.mark.parametrize("computer_played", [False, True])
def test_a_spare_pad_opens_secret_sides_only_by_a_hold_and_the_phone_is_offered_its_seat(
    rig, computer_played
):
    game, other, sleeper = two_phones(rig, secret_sides=True)
    stays_asleep(rig, sleeper)
    pad = rig.plug()
    if computer_played:
        other.tap("Computer plays")
        rig.press(pad, A)
        rig.wait(0.5)
    rig.press(pad, A, Y)
    rig.wait(5)
    assert game.table.edge_on and "both secret sides" in rig.top.note == other.view["note"]
    rig.confirm(pad)
    assert game.table.shown == SEATS and game.seats[1].device == device_of(pad)
    sleeper.connect()
    assert sleeper.labels[0] == game.seats[1].player.name
    sleeper.tap(sleeper.labels[0])
    sleeper.tap("Yes")
    settle(rig, game)
    assert game.table.edge_on and sleeper.view["title"] == "Your push!"


def test_a_phone_that_wakes_during_the_hold_keeps_its_seat(rig):
    game, _, sleeper = two_phones(rig, secret_sides=True)
    stays_asleep(rig, sleeper)
    rig.press(pad := rig.plug(), A)
    rig.hold(pad, Y)
    rig.wait(1)
    sleeper.connect()
    rig.wait(3)
    assert rig.top is game and game.table.edge_on and game.seats[1].device == sleeper.device


def test_a_pad_needs_the_hold_for_a_continued_game_too(rig):
    saved_with_phones(rig)
    pad = continue_with_phones(rig)
    rig.press(pad, Button.LEFT, A)
    assert "both secret sides" in rig.top.note and device_of(pad) not in rig.couch.party.devices


def test_an_opponent_sees_no_cards_without_the_hold_and_loses_the_seat_to_its_own_phone(rig):
    game, opponent, sleeper = two_phones(rig, tournament=True)
    seat = game.seats[1]
    stays_asleep(rig, sleeper)
    opponent.tap("Computer plays")
    opponent.pause()
    opponent.tap("That's not me")
    opponent.tap(seat.player.name)
    opponent.tap("Yes")
    rig.wait(5)
    assert f"{seat.player.name}'s secret cards" in rig.top.note == opponent.view["note"]
    assert seat.device is None and not opponent.choices("cards")
    opponent.show_secrets()
    assert seat.device == opponent.device
    sleeper.connect()
    sleeper.tap(sleeper.labels[0])
    sleeper.tap("Yes")
    assert seat.device == sleeper.device and seat.player.name not in opponent.labels


def test_another_phone_sees_no_answer_without_the_hold(rig):
    rig.stack.push(Lobby(rig.couch))
    sleeper, other = match_phones.seated_phones(rig, 2)
    scene = match_phones.start(rig, answer_by=AnswerBy.WRITE, seconds=None)
    sleeper.write("kumqua", done=False)
    other.write("fig")
    stays_asleep(rig, sleeper)
    (spare := Phone(rig)).tap(scene.seats[0].player.name)
    spare.tap("Yes")
    assert "secret answer" in spare.view["note"] and "kumqua" not in str(spare.received)
    assert rig.app.audio.voice.reword(Call.HOLD_FOR_YES) == ANSWER_ON_PHONE and "Tap and wait" in rig.words()
    spare.show_secrets()
    rig.frame()
    assert spare.view["box"]["text"] == "kumqua"


def test_a_seat_with_no_secret_takes_one_press(rig):
    game, _, sleeper = two_phones(rig)
    stays_asleep(rig, sleeper)
    rig.press(pad := rig.plug(), A)
    assert rig.top is game and game.seats[1].device == device_of(pad)
