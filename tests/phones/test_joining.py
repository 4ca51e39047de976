import socket
from types import SimpleNamespace

import pygame
import pytest

from game.engine.input.actions import Button
from game.party.players import Player
from game.phones.limits import MOST_PHONES
from game.shell.lobby.cards import Parts, places
from game.shell.menus.phone_invitation import NOBODY_CAME
from game.shell.phones.serving import PATIENCE
from game.shell.title.title import Title
from tests.support.dropping import words_on
from tests.support.phone import Phone, is_open, wait_for

A = Button.SOUTH


def inviting(rig):
    pad = rig.plug()
    rig.stack.push(Title(rig.couch))
    rig.press(pad, A)
    rig.top.add_phones()
    rig.confirm(pad)
    wait_for(rig, lambda: rig.couch.phones.listening)
    rig.frame()
    return pad


def in_a_game(rig):
    """A pad and a phone, at the cubes."""
    pad = inviting(rig)
    phone = Phone(rig)
    phone.tap("Unicorn")
    phone.tap("Ready")
    phone.tap("Everybody is in")
    rig.press(pad, A)
    rig.until(lambda: rig.top.phase == "choose")
    phone.tap("Top Trumps Match")
    phone.tap("Start!")
    rig.wait(1)
    phone.tap("Just play")
    rig.until(lambda: rig.top.phase == "opening")
    rig.press(pad, A)
    rig.until(lambda: rig.top.phase == "pushing")
    return pad, phone


def names(rig):
    return [person.player.name for person in rig.couch.party.people]


def test_no_socket_is_made_until_phones_are_switched_on(rig, monkeypatch):
    monkeypatch.setattr(socket.socket, "__init__", lambda *_, **__: pytest.fail("a socket was made"))
    rig.reach_setup(0, [pad := rig.plug()])
    rig.press(pad, A)
    rig.wait(2)
    assert not rig.couch.phones.on


def test_a_phone_takes_a_picture_and_a_name_and_sits_beside_the_pad(rig):
    inviting(rig)
    phone = Phone(rig)
    assert "Dino" not in phone.labels
    phone.tap("Unicorn")
    assert not rig.couch.toasts.waiting
    phone.write("<b>Nana\x00", done=False)
    assert names(rig) == ["Dino", "<b>Nana"] and phone.view["you"]["name"] == "<b>Nana"


def test_a_remembered_player_is_offered_by_name(rig):
    rig.couch.party.family.remember(Player("Grandad", "🐧", id="grandad"))
    rig.stack.push(Title(rig.couch))
    phone = Phone(rig)
    phone.tap("Play")
    assert phone.labels[0] == "Grandad"


def test_a_party_with_no_pad_works_the_menus(rig):
    rig.stack.push(Title(rig.couch))
    phone = Phone(rig)
    for label in ("Play", "Dino", "Ready"):
        phone.tap(label)
    rig.until(lambda: rig.top.phase == "choose")
    phone.tap("The Match Game")
    phone.tap("Start!")
    game = rig.top
    phone.pause()
    phone.tap("Quit this game")
    phone.tap("Quit")
    rig.wait(4.2)
    assert game not in rig.stack and rig.top.phase == "choose"


def test_a_double_tap_does_not_reach_the_next_screen(rig):
    rig.stack.push(Title(rig.couch))
    phone = Phone(rig)
    phone.tap("More")
    first = phone.choices()[0]
    phone.tap(first)
    phone.tap("Back")
    phone.tap(first)
    assert rig.top.phase == "dialog"


def test_leaving_before_any_phone_came_closes_the_port(rig):
    pad = inviting(rig)
    host = rig.couch.phones.host
    assert is_open(host)
    rig.press(pad, Button.EAST)
    wait_for(rig, lambda: not is_open(host))
    assert not rig.couch.phones.on


def test_switching_off_closes_the_port_and_frees_the_seats(rig):
    pad = inviting(rig)
    Phone(rig).tap("Unicorn")
    host = rig.couch.phones.host
    rig.choose(pad, "Switch phones off")
    wait_for(rig, lambda: not is_open(host))
    assert names(rig) == ["Dino"]


def test_a_closed_door_lets_in_only_those_who_were_in(rig):
    pad = inviting(rig)
    phone = Phone(rig)
    rig.choose(pad, "No more phones")
    assert Phone(rig).refused == Phone(rig, code=rig.couch.phones.admission.code).refused == "closed"
    phone.sleep()
    phone.connect()
    assert phone.refused is None
    rig.choose(pad, "Let phones join")
    assert Phone(rig).refused is None


def test_a_removed_phone_cannot_come_back_with_anything_that_it_saw(rig):
    pad = inviting(rig)
    admission = rig.couch.phones.admission
    secret, phone = admission.secret, Phone(rig)
    phone.tap("Unicorn")
    rig.choose(pad, "Remove a phone")
    rig.choose(pad, "Unicorn")
    phone.until(lambda: phone.refused == "removed")
    phone.connect(token=phone.token, secret=secret)
    assert phone.refused == "removed"
    rig.choose(pad, "Done")
    assert names(rig) == ["Dino"]


def test_one_phone_too_many_is_told_so(rig):
    inviting(rig)
    assert [Phone(rig).refused for _ in range(MOST_PHONES + 1)] == [None] * MOST_PHONES + ["full"]


def test_the_screen_says_what_to_check_when_nobody_comes(rig):
    inviting(rig)
    foot = pygame.Rect(126, 760, 950, 146)
    before = pygame.image.tobytes(rig.draw().subsurface(foot), "RGB")
    rig.wait(NOBODY_CAME + 1)
    assert pygame.image.tobytes(rig.draw().subsurface(foot), "RGB") != before


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("win32", "choose Private"), ("win32", "Allow an app"), ("darwin", "Local Network"), ("linux", "TCP")],
)
def test_then_it_says_how_to_mend_this_computer_s_firewall(rig, monkeypatch, platform, advice):
    monkeypatch.setattr("game.shell.menus.phone_help.sys", SimpleNamespace(platform=platform))
    rig.rate = 5
    inviting(rig)
    assert "No phone yet?" not in [row.label for row in rig.top.rows()]
    rig.wait(NOBODY_CAME + 1)
    rig.choose(rig.pads[0], "No phone yet?")
    assert advice in words_on(rig.top)


def test_with_no_network_the_screen_says_so(rig, monkeypatch):
    rig.couch.phones.only_address = None
    monkeypatch.setattr("game.phones.addresses.private_addresses", list)
    rig.stack.push(Title(rig.couch))
    rig.press(pad := rig.plug(), A)
    rig.top.add_phones()
    rig.confirm(pad)
    wait_for(rig, lambda: "Try again" in [row.label for row in rig.top.rows()])
    assert "not on a home network" in rig.couch.phones.fault


def test_the_computers_other_addresses_are_offered(rig, monkeypatch):
    rig.couch.phones.only_address = None
    monkeypatch.setattr("game.phones.addresses.private_addresses", lambda reached: ["127.0.0.1"] * 2)
    pad = inviting(rig)
    secret = rig.couch.phones.admission.secret
    rig.choose(pad, "Try another address")
    assert Phone(rig, secret=secret).refused == "unknown" and Phone(rig).refused is None


def test_a_sleeping_phone_holds_nobody_up_until_it_has_stayed_away_on_its_turn(rig):
    _, phone = in_a_game(rig)
    game = rig.top
    phone.sleep()
    rig.wait(PATIENCE - 1)
    assert rig.top is game
    rig.wait(2)
    assert rig.top.phase == "reconnect"
    phone.connect()
    rig.wait(0.1)
    assert rig.top is game and game.seats[1].device == phone.device


def test_a_phone_takes_over_from_the_computer_when_it_wakes(rig):
    pad, phone = in_a_game(rig)
    game = rig.top
    phone.sleep()
    rig.wait(PATIENCE + 2)
    rig.press(pad, Button.WEST)
    assert game.seats[1].player.computer
    phone.connect()
    assert game.seats[1].device == phone.device and not game.seats[1].player.computer


def test_another_phone_can_take_a_lost_seat(rig):
    _, phone = in_a_game(rig)
    game = rig.top
    phone.sleep()
    rig.wait(PATIENCE + 2)
    (other := Phone(rig)).tap("Unicorn")
    other.tap("Yes")
    rig.wait(0.1)
    assert rig.top is game and game.seats[1].device == other.device


def test_a_click_on_a_phone_s_card_changes_nothing_while_its_owner_is_choosing(rig):
    pad = inviting(rig)
    phone = Phone(rig)
    phone.tap("Unicorn")
    rig.choose(pad, "Done")
    member = rig.couch.party.holder(phone.device)
    before, parts = member.player, Parts(places(2, False)[1])
    for place in (parts.next_face, parts.badge, parts.foot):
        rig.click(place.center)
    assert member.player == before and member not in rig.top.ready
