"""The hold that leads to Grown-ups, and what is on its first screen."""

import random

import pygame
import pytest

from game.engine.input.actions import Button
from game.match_game.screens.set_up.barred_list import BarredList
from game.shell.dialogs.ask_for_grown_up import AskForGrownUp
from game.shell.dialogs.confirm import HOLD_SECONDS
from game.shell.grown_ups.screen import GrownUps
from game.shell.voice_lines import Call
from game.storage.settings import Settings
from tests.support import cube_play, grown_ups
from tests.support.clicking import Clicker
from tests.support.corners import open_screens
from tests.support.phone import Phone
from tests.support.photographs import fill_album
from tests.support.shortcuts import launch

A, B, Y = Button.SOUTH, Button.EAST, Button.NORTH
YES = "I'm a grown-up"


def at_the_door(rig, press_for_hold=False):
    (pad,) = launch(rig, 1)
    rig.app.settings.press_for_hold = press_for_hold
    rig.stack.push(AskForGrownUp(rig.couch))
    return pad


def is_open(rig):
    return bool(rig.couch.opened(GrownUps))


def test_the_pause_menu_has_only_a_door_for_grown_ups_and_the_voice_does_not_tell_how(rig):
    _, (pad, _) = cube_play.sit_down(rig)
    rig.press(pad, Button.START)
    assert [row.label for row in rig.top.rows()] == ["Resume", "How to play", "Grown-ups", "Quit this game"]
    rig.choose(pad, "Grown-ups")
    assert rig.top.heading.lines == rig.top.idle_line.lines == ("Grown-ups only.", Call.ASK_A_GROWN_UP)


def test_a_key_is_held_to_get_in(rig):
    at_the_door(rig)
    rig.key(pygame.KSCAN_T)
    rig.wait(5)
    assert not is_open(rig)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_T, key=0, mod=0, unicode=""))
    rig.wait(HOLD_SECONDS + 0.1)
    assert is_open(rig)


def presser(rig, pad, way):
    if way == "pad":
        return lambda: rig.press(pad, Y)
    if way == "phone":
        phone = Phone(rig)
        return lambda: phone.tap(YES)
    place = Clicker(rig, touch=False).words[YES]
    return lambda: rig.click(place.center)


@pytest.mark.parametrize("way", ["pad", "mouse", "phone"])
def test_one_calm_press_stands_in_for_the_hold_and_drumming_does_not(rig, way):
    press = presser(rig, at_the_door(rig, press_for_hold=way != "phone"), way)
    rig.wait(1)
    for count in (4, 5, 20):
        for _ in range(count):
            press()
            rig.wait(0.25)
        assert "just once" in " ".join(rig.words())
        rig.wait(5)
        assert not is_open(rig)
    press()
    rig.wait(4.1)
    assert is_open(rig)


def test_a_click_anywhere_else_stops_the_wait(rig):
    press = presser(rig, at_the_door(rig, press_for_hold=True), "mouse")
    rig.wait(1)
    press()
    rig.click((100, 100))
    rig.wait(5)
    assert not is_open(rig)


def test_a_masher_who_stops_for_breath_does_not_get_in_without_the_hold(rig):
    pad, chance, buttons = at_the_door(rig, press_for_hold=True), random.Random(1), (Y, Y, Button.LB)
    rig.rate = 10
    for _ in range(40):
        rig.stack.replace(AskForGrownUp(rig.couch))
        rig.press(pad, *chance.choices(buttons, k=chance.randint(1, 6)))
        rig.wait(4.5)
        assert not is_open(rig)


def test_last_game_is_switched_on_in_the_middle_of_a_game_and_the_children_are_told(rig):
    game, (pad, _) = cube_play.sit_down(rig, cube_play.opened())
    state = game.state
    rig.press(pad, Button.START)
    grown_ups.by_pad(rig, pad)
    rig.choose(pad, "Last game")
    rig.press(pad, B, B)
    assert rig.top is game and game.state == state
    assert rig.couch.last_game and Call.LAST_GAME in rig.said
    rig.finish_sliding()
    with_moon = rig.pixels()
    rig.couch.last_game = False
    assert rig.pixels() != with_moon


def test_the_volume_stops_at_each_end_is_kept_and_leaves_the_balance(rig):
    (pad,) = launch(rig, 1)
    grown_ups.by_pad(rig, pad)
    rig.press(pad, Button.DOWN, Button.RIGHT)
    assert rig.app.settings.volume == 1
    rig.press(pad, *[Button.LEFT] * 6)
    assert rig.app.settings.volume == 0
    rig.press(pad, Button.RIGHT, Button.RIGHT)
    assert Settings.load(rig.couch.store) == Settings(volume=0.4)


def test_our_folder_is_named_on_the_tv_and_not_on_a_phone(rig, home):
    launch(rig, 0)
    grown_ups.by_phone(phone := Phone(rig), "Open our folder")
    assert str(home) in rig.top.words and phone.view["title"] == "Our folder"
    assert str(home) not in "".join(phone.received)


def test_the_barred_words_are_under_questions(rig):
    (pad,) = launch(rig, 1)
    grown_ups.by_pad(rig, pad, "Questions", "“Other than” words")
    assert isinstance(rig.top, BarredList)


@pytest.mark.parametrize("seated", [False, True])
def test_phones_are_asked_about_and_then_grown_ups_is_closed(rig, seated):
    (pad,) = launch(rig, 1)
    if seated:
        open_screens(rig)
    grown_ups.by_pad(rig, pad, "Phones")
    rig.press(pad, B)
    assert isinstance(rig.top, GrownUps) and not rig.couch.phones.on
    rig.press(pad, A)
    rig.confirm(pad)
    assert rig.top.phase == "invitation" and rig.couch.phones.on and not is_open(rig)
    assert Phone(rig).view["title"] == "Who are you?"


@pytest.mark.parametrize(("where", "then"), [("title", "lobby"), ("choose", "cubesetup")])
def test_photographs_are_played_with_from_grown_ups(rig, tmp_path, where, then):
    fill_album(tmp_path, 1)
    (pad,) = launch(rig, 1)
    if where == "choose":
        open_screens(rig)
    grown_ups.by_pad(rig, pad, "Our photographs", "Play with these!")
    assert rig.top.phase == then and not is_open(rig)
