"""Renaming, merging and removing players in Grown-ups."""

import pytest

from game.engine.input.actions import Button
from game.party.family import Family
from game.party.players import Player
from game.rules.awards import Deed, Feat
from game.shell.dialogs.confirm import HOLD_SECONDS
from tests.support import cube_play, grown_ups
from tests.support.clicking import Clicker
from tests.support.phone import Phone
from tests.support.shortcuts import launch

A, B, Y = Button.SOUTH, Button.EAST, Button.NORTH


@pytest.fixture
def pad(rig):
    family = rig.couch.party.family
    for name, avatar, wins in (("Zoë", "🦖", 3), ("Amy", "🦄", 2), ("Ben", "🚀", 1)):
        family.remember(Player(name, avatar, id=name))
        family.record([Deed(Feat.WIN, (name,))] * wins)
    return launch(rig, 1)[0]


def stored(rig):
    family = Family(rig.couch.store)
    return [(player.name, player.avatar, family.of(player.id).wins) for player in family.players]


def test_with_nobody_the_family_says_so(rig):
    (pad,) = launch(rig, 1)
    grown_ups.by_pad(rig, pad, "The family")
    rig.press(pad, Button.DOWN, A)
    assert "Nobody is here yet" in " ".join(rig.words())


def test_a_new_name_changes_only_the_name_and_the_focus_follows_it(rig, pad):
    grown_ups.by_pad(rig, pad, "The family")
    rig.press(pad, A, A)
    rig.type("\b\b\bZuleika\n")
    assert stored(rig) == [("Zoë", "🦖", 3), ("Zuleika", "🦄", 2), ("Ben", "🚀", 1)]
    rig.press(pad, B, A)
    assert rig.top.heading.title == "Zuleika"


@pytest.mark.parametrize("ending", [B, Button.START, "\b\b\n"])
def test_half_a_name_or_none_is_not_kept(rig, pad, ending):
    before = stored(rig)
    grown_ups.by_pad(rig, pad, "The family")
    rig.press(pad, A, A)
    rig.type("\b")
    rig.type(ending) if isinstance(ending, str) else rig.press(pad, ending)
    assert rig.top.phase == "playerpage" and stored(rig) == before


def test_a_merge_shows_the_sum_and_takes_a_hold(rig, pad):
    before = stored(rig)
    grown_ups.by_pad(rig, pad, "The family")
    rig.press(pad, A)
    rig.choose(pad, "Merge with another")
    assert [player.name for player in rig.top.players] == ["Ben", "Zoë"]
    rig.press(pad, Button.RIGHT, A, Y)
    rig.wait(5)
    assert "5 wins" in rig.words() and "Lost for good: Zoë's name" in rig.top.note and stored(rig) == before
    rig.confirm(pad)
    assert stored(rig) == [("Amy", "🦄", 5), ("Ben", "🚀", 1)] and rig.top.heading.title == "Amy"


def test_a_mouse_removes_everybody_with_a_hold_each(rig, pad):
    click = Clicker(rig, touch=False)
    grown_ups.by_pointer(click, "The family")
    for left, name in zip((2, 1, 0), ("Zoë", "Ben", "Amy"), strict=True):
        click.on(name, "Remove", "Remove")
        assert len(stored(rig)) == left + 1
        click.hold(click.words["Keep them"].move(0, 144), HOLD_SECONDS + 0.1)
        assert len(stored(rig)) == left and rig.top.phase == "faces"


def test_a_phone_renames_and_merges(rig, pad):
    grown_ups.by_phone(phone := Phone(rig), "The family", "Ben", "Rename")
    phone.write("Benj", done=False)
    assert stored(rig)[2][0] == "Ben"
    phone.write("<b>Benji")
    for label in ("Merge with another", "Amy", "Merge them"):
        phone.tap(label)
    assert "Lost for good: Amy's name" in phone.view["note"]
    assert [each["label"] for each in phone.choices("tiles")] == ["<b>Benji, 1 win", "Amy, 2 wins"]
    rig.wait(4.1)
    assert stored(rig) == [("Zoë", "🦖", 3), ("<b>Benji", "🚀", 3)]


def test_the_last_of_fifty_is_a_few_presses_away(rig):
    grown_ups.fill_family(rig, 50)
    (pad,) = launch(rig, 1)
    grown_ups.by_pad(rig, pad, "The family")
    last = rig.top.players[-1]
    rig.press(pad, *[Button.RB] * 3, A)
    assert (rig.top.heading.title, rig.top.heading.picture) == (last.name, last.avatar)


@pytest.mark.parametrize("change", ["Merge with another", "Remove"])
def test_a_paused_game_is_finished_after_its_players_are_merged_or_removed(rig, change):
    state, slot, face = cube_play.near_a_line()
    game, (pad, _) = cube_play.sit_down(rig, state)
    rig.press(pad, Button.START)
    grown_ups.by_pad(rig, pad, "The family")
    rig.press(pad, A)
    rig.choose(pad, change)
    rig.press(pad, *[A] * (change != "Remove"))
    rig.confirm(pad)
    while rig.top is not game:
        rig.press(pad, B)
    cube_play.aim(rig, game, pad, slot, face)
    rig.press(pad, A)
    rig.until(lambda: rig.top.phase == "results")
    rig.draw()
    assert len(stored(rig)) == 1 and len(rig.couch.party.people) == 2
