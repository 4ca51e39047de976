"""A player is a person, not a picture: each mishap that a family could meet, through real presses."""

import random
from collections import Counter
from dataclasses import replace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cubes.pairs import Pairs
from game.cubes.screens.lesson.offer import note_offered
from game.engine.input.actions import CROSS, DIRECTIONS, Button
from game.party.family import MOST_REMEMBERED, Family
from game.party.party import Party
from game.party.players import Player
from game.party.stickers import Stickers
from game.resources import album
from game.rules.awards import Deed, Feat
from game.rules.cubes.helping_hand import HelpingHand
from game.rules.stickers.pages import PAGES
from game.shell.lobby.gallery import Gallery, Stranger
from game.shell.lobby.gathering import CALM
from game.shell.lobby.lobby import LONG_CALL
from game.shell.photos.options import photo_options
from game.shell.title.title import Title
from game.shell.voice_lines import Call
from game.storage.files import flush
from game.storage.store import Store
from game.ui.painter import Painter
from game.ui.palette import SAFE
from tests.support import cube_play
from tests.support.clicking import Clicker
from tests.support.grown_ups import fill_family
from tests.support.phone import Phone
from tests.support.photographs import fill_album
from tests.support.restart import restart
from tests.support.rig import device_of
from tests.support.shortcuts import make_a_move

A, B, X, Y = Button.SOUTH, Button.EAST, Button.WEST, Button.NORTH
LEFT, RIGHT, UP = Button.LEFT, Button.RIGHT, Button.UP
ZOE = Player("Zoë", "🦖", little_one=True, hat="🧢", id="zoe")
MAX = Player("Max", "🦄", id="max")
DAD = Player("Dad", "🚀", id="dad")


@pytest.fixture
def pads(rig):
    """The second evening, on the title screen. Zoë and Max played last."""
    family = rig.couch.party.family
    for player in (ZOE, MAX, DAD):
        family.remember(player)
    family.give_medal(ZOE.id, "medal", ZOE.hat)
    family.record([Deed(Feat.WIN, (ZOE.id,)), *[Deed(Feat.WIN, (MAX.id,))] * 3])
    family.note_playing([ZOE.id, MAX.id])
    rig.stack.push(Title(rig.couch))
    return rig.plug(), rig.plug()


def on_disk(rig):
    flush()
    return Family(Store(rig.couch.store.folder, read_only=True))


def seated(rig):
    return [member.player for member in rig.couch.party.people]


def join_as(rig, pad, tile):
    rig.press(pad, A)
    rig.find_face(pad, tile)


def test_a_child_who_changes_her_picture_keeps_all_the_rest_and_never_becomes_her_father(rig, pads):
    join_as(rig, pads[0], ZOE.id)
    join_as(rig, pads[1], MAX.id)
    seats = rig.couch.party.people
    rig.couch.shared(Pairs).set_hand(seats, HelpingHand(0, 3))
    rig.press(pads[0], Y)
    tried = set()
    for _ in range(13):
        rig.press(pads[0], RIGHT)
        tried.add(seats[0].player.avatar)
        assert replace(seats[0].player, avatar=ZOE.avatar) == ZOE
    assert len(tried) == 10 and not tried & {MAX.avatar, DAD.avatar}
    assert on_disk(rig).player(ZOE.id) == ZOE
    rig.press(pads[0], A)
    chosen = seats[0].player.avatar
    restart(rig)
    rig.gather([rig.plug(), rig.plug()])
    assert seated(rig) == [replace(ZOE, avatar=chosen), MAX] and chosen != ZOE.avatar
    assert rig.couch.party.family.of(ZOE.id).wins == 1
    assert rig.couch.shared(Pairs).hand(rig.couch.party.people) == HelpingHand(0, 3)


@pytest.mark.parametrize("way_out", ["back", "the others go on"])
def test_what_is_only_tried_on_is_not_kept(rig, pads, way_out):
    join_as(rig, pads[0], ZOE.id)
    join_as(rig, pads[1], MAX.id)
    rig.press(pads[0], Y, RIGHT, UP, Y)
    assert (seated(rig)[0].hat, seated(rig)[0].little_one) == ("", False)
    rig.press(pads[0], B) if way_out == "back" else rig.press(pads[1], Button.START)
    make_a_move(rig, pads)
    assert seated(rig)[0] == on_disk(rig).player(ZOE.id) == ZOE


@pytest.mark.parametrize("button", [A, B, Y, Button.START])
def test_a_visitor_who_takes_a_siblings_face_does_not_rename_him_by_typing_and_pressing(rig, pads, button):
    join_as(rig, pads[0], MAX.id)
    rig.press(pads[0], Y, Button.SELECT)
    rig.type("Sam\n")
    assert "Max will be called Sam" in rig.top.note
    rig.press(pads[0], button, A, A)
    assert seated(rig) == [MAX] and on_disk(rig).players == [ZOE, MAX, DAD]


@pytest.mark.parametrize(("typed", "name"), [("Mia", "Mia"), ("", "Dragon")])
def test_a_remembered_player_names_herself_from_her_card_with_a_hold(rig, pads, typed, name):
    join_as(rig, pads[0], MAX.id)
    rig.press(pads[0], Y, RIGHT, Button.SELECT, B)
    assert rig.top.phase == "lobby"
    rig.press(pads[0], Button.SELECT)
    rig.type(f"{typed}\n")
    rig.confirm(pads[0])
    rig.press(pads[0], A)
    assert on_disk(rig).players == [ZOE, replace(MAX, name=name, avatar="🐲"), DAD]
    assert on_disk(rig).of(MAX.id).wins == 3


def test_a_child_who_only_presses_the_button_is_shown_a_hand_and_told_each_time(rig, pads, monkeypatch):
    for _ in range(3):
        rig.mentioned.clear()
        rig.press(pads[0], A)
        assert Call.MOVE_THE_HAND in rig.mentioned
        rig.until(lambda: not rig.app.audio.voice.speaking)
    pictures = []
    monkeypatch.setattr(
        Painter, "picture", lambda paint, picture, at, *_, **__: pictures.append((picture, at[1]))
    )
    rig.draw()
    assert any(picture == "👆" and y < rig.top.bar.top for picture, y in pictures)


@pytest.mark.parametrize("sign", ["an idle pad", "last time's party"])
@pytest.mark.parametrize("ended_by", ["time", "a press"])
def test_the_first_child_back_waits_for_the_others(rig, pads, sign, ended_by):
    rig.couch.party.family.note_playing([ZOE.id]) if sign == "an idle pad" else rig.unplug(pads[1])
    join_as(rig, pads[0], ZOE.id)
    rig.press(pads[0], A)
    rig.wait(LONG_CALL - 2)
    assert {"Anybody else?", "Go!"} <= set(rig.words()) and Call.ANYBODY_ELSE in rig.mentioned
    rig.wait(2.1) if ended_by == "time" else rig.press(pads[0], A)
    assert rig.top.phase == "choose"


def test_a_latecomer_can_share_their_pad(rig, pads):
    rig.gather(pads[:1])
    join_as(rig, pads[1], MAX.id)
    assert "Share a pad" in rig.words()
    rig.press(pads[1], Button.RB)
    rig.find_face(pads[1], DAD.id)
    rig.until(lambda: rig.top.phase == "choose", 2)
    assert seated(rig) == [ZOE, MAX, DAD] and rig.couch.party.people[2].sharer


def test_the_badge_promises_only_what_every_game_gives(rig, pads):
    join_as(rig, pads[0], MAX.id)
    rig.press(pads[0], Y, Y)
    assert "Extra help, and easier questions" in rig.words()


@pytest.mark.parametrize(("button", "added"), [(Y, ["Max"]), (X, [])], ids=["new", "guest"])
def test_a_visitor_who_types_a_siblings_name_has_neither_his_picture_nor_his_history(
    rig, pads, button, added
):
    join_as(rig, pads[0], ZOE.id)
    rig.press(pads[1], A)
    rig.wait(CALM)
    rig.press(pads[1], button, Button.SELECT)
    rig.type("Max\n")
    for _ in range(12):
        rig.press(pads[1], RIGHT)
        assert seated(rig)[1].name == "Max" and seated(rig)[1].avatar not in "🦖🦄🚀"
    rig.press(pads[1], A)
    make_a_move(rig, pads)
    family = on_disk(rig)
    assert [each.name for each in family.players] == ["Zoë", "Max", "Dad", *added]
    assert (family.player(MAX.id), family.of(MAX.id).wins) == (MAX, 3)
    assert family.of(seated(rig)[1].id).wins == 0


def test_a_phone_is_asked_before_it_takes_a_face_and_has_no_box_to_rename_it(rig, pads):
    phone = Phone(rig)
    for label in ("Play", "Max", "No", "Guest"):
        phone.tap(label)
    box = phone.view["box"]["key"]
    for label in ("Leave", "Max", "Yes"):
        phone.tap(label)
    assert phone.view["box"] is None and "Max." in rig.said
    phone.send("write", box=box, text="Sam", done=True)
    phone.tap("Ready")
    assert seated(rig) == [MAX] and on_disk(rig).players == [ZOE, MAX, DAD]


def test_a_phones_draft_is_never_saved(rig, pads):
    join_as(rig, pads[0], ZOE.id)
    rig.press(pads[0], Y)
    (phone := Phone(rig)).tap("Penguin")
    phone.write("Gra", done=False)
    rig.press(pads[0], RIGHT, A, Button.START)
    rig.top.focus.put(0)
    note_offered(rig.couch, rig.couch.party.people)
    rig.press(pads[0], A, Button.START)
    cube_play.settle(rig, rig.top)
    rig.press(pads[0], A)
    assert on_disk(rig).players[-1].name == "Penguin"
    assert not any("Gra" in path.read_text("utf-8") for path in rig.couch.store.folder.glob("*.json"))


@pytest.mark.parametrize("first", [0, 1])
def test_whoever_presses_first_each_is_who_they_chose_and_hears_it(rig, pads, first):
    for pad in (pads[first], pads[1 - first]):
        rig.press(pad, A)
    assert seated(rig) == []
    rig.wait(CALM)
    rig.press(pads[0], LEFT)
    rig.press(pads[1], RIGHT)
    for pad in (pads[first], pads[1 - first]):
        rig.press(pad, A)
    assert [rig.couch.party.holder(device_of(pad)).player for pad in pads] == [ZOE, MAX]
    assert sorted(rig.said[-3:]) == ["Max.", Call.WELCOME_BACK, "Zoë."]


def test_of_two_hands_on_one_face_the_slower_is_left_on_none(rig, pads):
    for pad in pads:
        rig.press(pad, A, LEFT)
    rig.wait(CALM)
    for pad in pads:
        pad.button(pygame.CONTROLLER_BUTTON_A, True)
    rig.frame()
    rig.hold(pads[1], A, down=False)
    rig.wait(CALM + 0.1)
    rig.press(pads[1], A)
    assert seated(rig) == [ZOE] and rig.top.gathering.cards[1].at is None


@pytest.mark.parametrize(("wiggles", "seconds"), [(False, 1.0), (True, 0.3)])
def test_drumming_on_the_button_makes_nobody_a_sibling(rig, pads, wiggles, seconds):
    chance = random.Random(1)
    for _ in range(20):
        rig.press(pads[0], A, *[chance.choice(CROSS)] * wiggles)
        rig.wait(seconds)
    assert (rig.top.phase, seated(rig)) == ("lobby", [])


def test_the_wrong_face_is_given_back_with_one_press(rig, pads):
    join_as(rig, pads[0], MAX.id)
    rig.press(pads[0], B)
    rig.find_face(pads[0], ZOE.id)
    assert seated(rig) == [ZOE]


def test_a_player_whose_photograph_is_removed_keeps_their_wins_and_gets_a_free_picture(rig, pads, tmp_path):
    family = rig.couch.party.family
    for player, photo in zip((ZOE, MAX), fill_album(tmp_path, 2), strict=True):
        family.remember(replace(player, avatar=photo))
    rig.gather(pads[:1])
    rig.stack.push(photo_options(rig.couch, album.photos()[0]))
    rig.choose(pads[0], "Remove every photograph")
    rig.confirm(pads[0])
    assert seated(rig) == [ZOE]
    restart(rig)
    rig.gather([rig.plug(), rig.plug()])
    assert seated(rig) == [ZOE, MAX] and rig.couch.party.family.of(MAX.id).wins == 3


@pytest.mark.parametrize("family", [3, 50])
def test_two_returning_children_reach_their_first_pick_in_seven_presses_each(rig, pads, family):
    """One of them works all the menus, which is the worst case."""
    fill_family(rig, family)
    rig.couch.party.family.remember(replace(ZOE, little_one=False))
    zoe, max_ = pads
    script = [(zoe, A), (max_, A), (zoe, LEFT), (max_, RIGHT), (zoe, A), (max_, A)]
    script += [(zoe, RIGHT), (zoe, A), (zoe, A)]
    for pad, button in script:
        rig.press(pad, button)
        rig.wait(2)
    game = rig.top
    rig.until(lambda: game.phase == "answering", 30)
    rig.wait(1)
    for pad in pads:
        rig.press(pad, LEFT)
    assert [seat.player.id for seat in game.seats] == [ZOE.id, MAX.id] and all(game.state.current.boards)
    assert max(Counter(pad for pad, _ in script).values()) + 1 == 7


def test_a_late_pad_chooses_its_face_and_is_seated(rig, pads):
    rig.stack.pop()
    rig.reach_setup(0, pads[:1])
    rig.press(pads[1], A)
    assert (rig.top.phase, seated(rig)) == ("latearrival", [ZOE])
    rig.find_face(pads[1], DAD.id)
    rig.wait(1.5)
    assert [seat.player for seat in rig.top.seats] == [ZOE, DAD]


@pytest.mark.parametrize("ended_by", ["time", "the others"])
def test_a_pad_that_was_sat_on_holds_nobody_up(rig, pads, ended_by):
    rig.gather(pads[:1])
    join_as(rig, pads[1], Stranger.NEW)
    rig.wait(21) if ended_by == "time" else rig.press(pads[0], B)
    assert (rig.top.phase, seated(rig)) == ("choose", [ZOE])


def test_a_game_is_not_stopped_for_a_late_pad_and_it_is_handed_no_face(rig, pads):
    join_as(rig, pads[0], ZOE.id)
    game = make_a_move(rig, pads[:1])
    rig.press(pads[1], A)
    assert (rig.top, seated(rig)) == (game, [ZOE])


def test_somebody_who_shares_a_pad_chooses_their_face_too(rig, pads):
    join_as(rig, pads[0], ZOE.id)
    rig.press(pads[0], Button.RB)
    rig.wait(3)
    rig.find_face(pads[0], DAD.id)
    assert [(each.player, each.sharer) for each in rig.couch.party.people] == [(ZOE, False), (DAD, True)]


def test_the_mouse_clicks_its_face(rig, pads):
    Clicker(rig, touch=True).on("to play", "Click to join", "Dad")
    assert seated(rig) == [DAD]


def test_back_in_the_lobby_nothing_moves_until_a_press_and_the_albums_rewards_can_be_worn(rig, pads):
    rig.gather(pads)
    rig.couch.stickers.keep(sticker for page in PAGES for sticker in page.stickers)
    earned = rig.couch.stickers.earned
    rig.press(pads[0], B)
    rig.wait(3)
    rig.press(pads[1], Y, Button.DOWN, LEFT, LEFT, LEFT, A)
    assert on_disk(rig).player(MAX.id).hat == earned.hats[0]
    assert on_disk(rig).player(MAX.id).avatar in [each.picture for each in earned.avatars]


@pytest.mark.parametrize("seed", range(3))
def test_a_first_evening_of_mashing_and_backing_out_leaves_nobody_behind(rig, seed):
    chance, pads = random.Random(seed), [rig.plug(), rig.plug()]
    rig.stack.push(Title(rig.couch))
    reached = set()
    for _ in range(300):
        rig.press(chance.choice(pads), chance.choice([*Button, A, A]))
        rig.frame(chance.choice((0.1, 0.1, 2)))
        reached.add(rig.top.phase)
        if rig.top.phase not in ("title", "lobby", "naming", "choose", "claimseat"):
            rig.stack.reset(Title(rig.couch))
    assert {"naming", "choose"} <= reached and len(on_disk(rig)) == 0


def test_a_full_family_welcomes_a_guest(rig, pads):
    fill_family(rig, MOST_REMEMBERED)
    join_as(rig, pads[0], Stranger.NEW)
    assert seated(rig)[0].guest and "family is full" in rig.couch.toasts.waiting[-1][0]


@given(st.integers(1, MOST_REMEMBERED), st.data())
def test_every_free_face_is_in_view_and_a_few_presses_away(tmp_path_factory, size, data):
    party = Party(Family(Store(tmp_path_factory.getbasetemp() / "none", read_only=True)), Stickers(None))
    for _ in range(size):
        party.family.remember(party.new_player())
    gallery = Gallery(party.family)
    taken = data.draw(st.sets(st.sampled_from([each.id for each in party.family.players]), max_size=6))
    reached = {None}
    for _ in range(10):
        reached |= {gallery.step(at, *way, taken) for at in reached for way in DIRECTIONS.values()}
    assert reached - {None} == gallery.places.keys() - taken
    places = list(gallery.places.values())
    assert all(SAFE.contains(place) and len(place.collidelistall(places)) == 1 for place in places)
