"""Formats 1 and 2 could hold a game with sticky time. It goes on with shield and hammers."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cubes import flow
from game.cubes.computer import choose
from game.cubes.rivals import RIVALS
from game.cubes.stored import Blocking, CubeChoices, CubePosition
from game.rules.cubes.board import HouseRules
from game.rules.cubes.grid import SEATS, SLOTS
from game.rules.cubes.helping_hand import HelpingHand
from game.rules.cubes.shields import shield_on
from game.storage.codec import read_whole
from game.storage.upgrades import upgraded
from tests.support.cube_play import opened
from tests.support.cube_positions import OWL, position

STORAGE = Path(__file__).parents[1] / "storage"
NO_SHIELDS = HouseRules(hammers=None)


def through_format_2(state, sticky_time=True, rival=None, hints_taken=0, **options):
    """Stores a game as format 2 did, with any of its `options`, and reads it again."""
    stored = json.loads(msgspec.json.encode(CubePosition("built-in/jungle", state, rival)))
    stored["state"]["options"]["hammers"] = stored["state"]["match"]["house"]["hammers"]
    del stored["state"]["options"]["helping_hand"], stored["state"]["options"]["own_steps"]
    stored["state"]["options"] |= {"guided": None, "hints": None} | options
    stored["state"]["hints_taken"] = hints_taken
    for match in (stored["state"]["match"], *stored["state"]["earlier"]):
        match["house"] |= {"sticky_time": sticky_time, "little_ones": [False, False]}
    read = read_whole(upgraded("games", {"key": {"position": stored}}, 2)["key"]["position"], CubePosition)
    read.check(len(SEATS))
    return read.state


@settings(max_examples=15, deadline=None)
@given(st.integers(0, 10**6), st.integers(0, 25))
def test_a_game_goes_on_from_the_same_position(seed, pushes):
    state, rng = opened(), Random(seed)
    state = replace(state, match=replace(state.match, house=NO_SHIELDS))
    while state.phase is flow.Phase.PUSHING and state.match.pushes < pushes:
        seat = state.match.turn
        state, _ = flow.step(state, flow.Push(seat, *choose(flow.view(state, seat), rng)))
    after = through_format_2(state)
    assert replace(after, match=state.match, earlier=state.earlier) == state
    for old, new in zip((state.match, *state.earlier), (after.match, *after.earlier), strict=True):
        assert new == replace(old, house=HouseRules(hammers=(2, 2)), shields=new.shields)


@given(st.sets(st.sampled_from(SLOTS), max_size=14), st.sampled_from([14, 15]))
def test_the_shield_is_where_the_rules_put_it(foxes, pushes):
    match = position(near=foxes, far=foxes, far_character=OWL, house=NO_SHIELDS, pushes=pushes)
    after = through_format_2(replace(opened(), match=match))
    assert after.match.shields == tuple(shield_on(match.side(seat), seat, None, pushes) for seat in SEATS)


@pytest.mark.parametrize(("pushes", "phase"), [(30, flow.Phase.PUSHING), (60, flow.Phase.REMIX)])
def test_a_remix_stands_only_after_sixty_pushes(pushes, phase):
    state = replace(opened(), match=position(house=NO_SHIELDS, pushes=pushes), phase=flow.Phase.REMIX)
    assert through_format_2(state).phase is phase


@pytest.mark.parametrize("options", [{"rulebook": True}, {"secret_sides": True}, {}])
def test_a_game_without_sticky_time_is_as_it_was(options):
    assert through_format_2(opened(**options), sticky_time=False) == opened(**options)


def test_a_game_against_the_last_rival_keeps_its_secret_sides():
    state = flow.new_game(RIVALS[-1].options(little_one=True), 1)
    assert through_format_2(state, sticky_time=False, rival=len(RIVALS) - 1, guided=0, hints=3) == state


@pytest.mark.parametrize(
    ("hammers", "guided", "hand"),
    [
        ((3, 1), None, HelpingHand(0, 1)),
        ((1, 3), None, HelpingHand(1, 1)),
        ((0, 4), None, HelpingHand(1, 2)),
        ((4, 0), 0, HelpingHand(0, 3)),
    ],
)
def test_a_helping_hand_keeps_its_step_and_the_match_in_play_keeps_its_hammers(hammers, guided, hand):
    state = opened(hammers=hammers)
    after = through_format_2(state, sticky_time=False, guided=guided)
    assert after == replace(state, options=state.options.helped(hand))


def test_a_little_one_on_the_ladder_keeps_their_step_and_the_hints_that_they_have_left():
    options = RIVALS[0].options(little_one=True)
    state = flow.new_game(replace(options, hammers=(4, 0)), 1)
    after = through_format_2(state, sticky_time=False, rival=0, hints=3, hints_taken=2)
    assert (after.options, after.hints_left(0)) == (options, 1)


def test_hints_that_were_unlimited_start_again_from_three():
    assert through_format_2(opened(), sticky_time=False, hints_taken=9).hints_taken == (0, 0)


def test_the_set_up_screen_remembers_hammers_in_its_place():
    stored = json.loads((STORAGE / "format_2" / "choices.json").read_bytes())["data"]
    stored["cubes"]["blocking"] = "sticky time"
    choices = msgspec.convert(upgraded("choices", stored, 2)["cubes"], CubeChoices)
    assert (choices.blocking, choices.target) == (Blocking.HAMMERS, 6)
