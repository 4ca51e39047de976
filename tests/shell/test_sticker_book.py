"""Leafing through the sticker album."""

import pytest

from game.engine.input.actions import Button
from game.party.players import Player
from game.rules.awards import Deed, Feat
from game.rules.stickers.page import Sticker
from game.rules.stickers.pages import PAGES
from game.shell.sticker_book.records import records_of
from game.shell.sticker_book.spread import BODIES, even_places
from game.shell.sticker_book.voice_lines import BookCall
from tests.support.clicking import Clicker
from tests.support.corners import open_screens
from tests.support.phone import seat_phone
from tests.support.restart import restart
from tests.support.shortcuts import launch
from tests.support.stickers import EXTRAS, fifty_players, fill_the_album

A, B, Y = Button.SOUTH, Button.EAST, Button.NORTH
LION, COW = PAGES[0].stickers[0], PAGES[1].stickers[0]


@pytest.fixture
def pad(rig):
    """Its player is at "Choose a game"."""
    (pad,) = launch(rig, 1)
    open_screens(rig)
    return pad


@pytest.fixture
def heard(rig, monkeypatch):
    """The lines that were mentioned last."""
    lines = []
    monkeypatch.setattr(rig.app.audio.voice, "mention", lambda *said: lines.__setitem__(slice(None), said))
    return lines


def test_an_empty_book_opens_at_its_contents_and_a_gap_says_what_belongs_in_it(rig, pad, heard):
    rig.press(pad, Y)
    assert heard == ["Our stickers.", "Wild animals."]
    rig.press(pad, A)
    assert heard == ["Wild animals.", "Lion.", BookCall.STILL_TO_FIND]
    rig.press(pad, Button.RB, Button.RB, Button.LB)
    assert heard == ["Farm and pets."]
    rig.press(pad, B)
    assert heard == ["Our stickers.", "Farm and pets."]
    rig.press(pad, B)
    assert rig.top.phase == "choose"


def test_it_opens_at_the_newest_sticker_which_is_new_until_it_has_been_seen(rig, pad, heard):
    rig.couch.stickers.keep([LION, PAGES[1].stickers[4]])
    rig.press(pad, Y)
    assert heard == ["Farm and pets.", "Duck.", BookCall.NEW]
    assert rig.couch.stickers.unseen == [LION]
    rig.press(pad, Y)
    assert heard == ["Wild animals.", "Lion.", BookCall.NEW] and "New" not in rig.words()
    restart(rig)
    assert len(rig.couch.stickers.all) == 2 and not rig.couch.stickers.unseen


def test_the_directions_and_one_button_are_enough_to_leaf_through(rig, pad):
    rig.press(pad, Y, A)
    for _ in range(9):
        if rig.top.focus_lines[-1] != "Next page.":
            rig.press(pad, Button.RIGHT)
    rig.press(pad, A, A)
    assert rig.top.spread.title == PAGES[2].title


def test_the_directions_reach_everything_on_every_kind_of_spread(rig, pad):
    fill_the_album(rig.couch)
    fifty_players(rig)
    rig.press(pad, Y)
    book = rig.top
    for spread in {tuple(tuple(it.place) for it in each.items): each for each in book.spreads}.values():
        book.spread, reached, waiting = spread, {0}, [0]
        while waiting:
            start = waiting.pop()
            for way in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                book.focus.put(start)
                book.focus.offers(book.offers("pad"))[0].move(*way)
                waiting += {book.focus.spot.index} - reached
                reached.add(book.focus.spot.index)
        assert len(reached) == len(spread.items) + 2, spread.title


@pytest.mark.parametrize(("count", "said"), [(0, "Three more"), (2, "One more"), (3, "You've won")])
def test_a_reward_says_how_far_off_it_is(rig, pad, heard, count, said):
    rig.couch.stickers.keep(PAGES[0].stickers[:count])
    rig.press(pad, Y, *[A] * (not count))
    rig.move(rig.top.spread.items[-3].place.center)
    assert heard[0] == "A new face." and heard[1].startswith(said)


@pytest.mark.parametrize("touch", [False, True])
def test_by_pointer(rig, pad, heard, touch):
    rig.couch.stickers.keep([Sticker("🦡", "Twin"), Sticker("🦝", "Twin")])
    clicker = Clicker(rig, touch)
    clicker.on("Stickers")
    clicker.at(rig.top.spread.items[1].place)
    assert heard == ["Twin.", BookCall.NEW] and rig.top.focus.spot.index == 3
    clicker.at((1800, 500))
    assert rig.top.spread.title == "Wins and medals"
    rig.wheel(1)
    assert rig.top.spread.title == "Awards"
    clicker.on("Contents")
    clicker.at(rig.top.spread.items[1].place)
    assert rig.top.spread.title == PAGES[1].title


def test_by_phone(rig, heard):
    launch(rig, 0)
    open_screens(rig)
    phone = seat_phone(rig)
    rig.couch.stickers.keep([COW])
    for label in ("Stickers", "Cow"):
        phone.until(lambda label=label: label in phone.labels)
        phone.tap(label)
    assert heard == ["Cow.", BookCall.NEW] and {"Cat", "A new face: 2 more"} <= set(phone.labels)
    for label in ("Contents", "Treats", "Right"):
        phone.tap(label)
    assert rig.top.spread.title == "Fruit and veg"


def test_a_full_book_shows_every_sticker_and_every_one_of_fifty_players(rig, pad):
    fill_the_album(rig.couch)
    fifty_players(rig)
    rig.press(pad, Y)
    spreads = rig.top.spreads
    assert sorted(each.picture for spread in spreads for each in spread.stickers) == sorted(
        [*EXTRAS, *(each.picture for page in PAGES for each in page.stickers)]
    )
    players = [
        item.picture for spread in spreads if spread.title == "Wins and medals" for item in spread.items
    ]
    assert len(set(players)) == 50


def test_head_to_head_adds_up_both_games_and_begins_with_those_on_the_couch(rig, pad):
    family, here = rig.couch.party.family, rig.couch.party.people[0].player
    for player in (
        Player("Ann", "🐨", id="ann"),
        Player("Bob", "🐭", id="bob"),
        Player("Cy", "🐐", id="cy"),
        here,
    ):
        family.remember(player)
        family.record([Deed(Feat.GAME, (player.id,))])
    for game, winner, loser in (
        ("cubes", "ann", "bob"),
        ("match-game", "ann", "bob"),
        ("cubes", "bob", "ann"),
    ):
        family.record_result(game, [winner], [loser])
    family.record([Deed(Feat.MATCH, ("bob", here.id))])
    pairs = [
        ({it.id for it in each.players}, each.wins, each.matches) for each in records_of(rig.couch).pairs
    ]
    assert pairs == [({"bob", here.id}, (0, 0), 1), ({"ann", "bob"}, (2, 1), 0)]


@pytest.mark.parametrize("count", range(15, 25))
def test_a_page_of_any_length_has_a_place_on_a_leaf_for_each_sticker(count):
    places = even_places(count)
    assert len(places) == count and all(len(place.collidelistall(places)) == 1 for place in places)
    assert all(any(body.contains(place) for body in BODIES) for place in places)
