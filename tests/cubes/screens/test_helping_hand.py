"""Three lit slots, by pad, mouse and phone."""

from collections import Counter
from dataclasses import replace

import pytest

from game.cubes import flow
from game.cubes.pairs import LOSSES_FOR_AN_OFFER, Pairs
from game.cubes.screens.play.scene import CubeScene, start_game
from game.cubes.screens.set_up.screen import CubeSetup
from game.cubes.stages import built_in_stages
from game.cubes.voice_lines import Call
from game.engine.input.actions import CROSS, Button
from game.rules.cubes.grid import SLOTS
from game.rules.cubes.helping_hand import HelpingHand
from tests.support import corners, cube_phones
from tests.support.cube_play import near_a_line, opened, settle, sit_down
from tests.support.people import OnMouse
from tests.support.restart import carry_on, restart

A, Y = Button.SOUTH, Button.NORTH


def helped(seat=0, step=1, **options):
    """Seat 0 holds the cube that would finish its bottom row, at slot 24."""
    return near_a_line(helping_hand=HelpingHand(seat, step), **options)[0]


def test_each_direction_hops_round_the_three_and_the_child_pushes_into_any(rig):
    game, (one, _) = sit_down(rig, helped())
    lit = game.aim.lit
    assert len(lit) == 3 and 24 in lit
    for way in CROSS:
        assert {rig.press(one, way) or game.aim.slots[0] for _ in lit} == set(lit)
    while game.aim.slots[0] == 24:
        rig.press(one, Button.LEFT)
    chosen = game.aim.slots[0]
    rig.press(one, A)
    settle(rig, game)
    assert game.state.match.last_slots[0] == chosen and not game.state.match.line
    assert game.aim.lit == ()


def test_the_cursor_starts_on_the_best_no_more_often_than_on_another(rig):
    game, _ = sit_down(rig, helped())
    starts = Counter()
    for seed in range(60):
        game.turn.begin(0, replace(game.state, seed=seed))
        starts[game.aim.slots[0] == 24] += 1
        assert game.aim.slots[0] in game.aim.lit
    assert 12 < starts[True] < 28


def test_presses_made_before_the_slots_light_up_choose_nothing(rig):
    game, (one, two) = sit_down(rig, opened(helping_hand=HelpingHand(0, 2)))
    rig.press(two, A)
    rig.press(one, A, A)
    rig.wait(3)
    assert game.state.match.pushes == 1 and len(game.aim.lit) == 3


def test_only_a_hint_says_which_is_best(rig):
    game, (one, _) = sit_down(rig, helped())
    assert game.aim.spotlight is None
    rig.press(one, Y)
    assert game.aim.hint.slot == 24 and game.state.hints_left(0) == 2


def test_the_same_slots_are_lit_when_the_game_is_continued(rig):
    game, (_, two) = sit_down(rig, opened(helping_hand=HelpingHand(0, 1)))
    rig.press(two, A)
    settle(rig, game)
    before = game.aim.lit, game.aim.slots[0]
    restart(rig)
    game, _ = carry_on(rig)
    settle(rig, game)
    assert (game.aim.lit, game.aim.slots[0]) == before


def test_a_click_takes_a_lit_slot_and_is_refused_anywhere_else(rig):
    mouse = OnMouse(rig)
    game, _ = sit_down(rig, helped(), people=0)
    grid, before = game.table.grids[0], game.state
    mouse.click(grid.rect(next(slot for slot in SLOTS[1:] if slot not in game.aim.lit)))
    assert (game.state, rig.said[-1]) == (before, Call.CHOOSE_LIT) and game.aim.slots[0] in game.aim.lit
    mouse.click(grid.rect(24))
    assert game.state.match.line


@pytest.mark.parametrize("secret_sides", [False, True])
def test_a_phone_can_tap_only_its_lit_slots(rig, secret_sides):
    game, (phone, rival) = cube_phones.sit_down(rig, helped(secret_sides=secret_sides))
    settle(rig, game)
    cells = [(slot, cube_phones.cell(phone, 0, slot)) for slot in SLOTS]
    assert [slot for slot, it in cells if it["lit"]] == [slot for slot, it in cells if it["key"]]
    assert tuple(slot for slot, it in cells if it["lit"]) == game.aim.lit
    assert not any(each["lit"] for each in rival.choices("grid"))
    cube_phones.push(phone, 0, 24)
    assert game.state.match.line


def test_secret_sides_has_the_hand_but_is_not_offered_the_step_that_adds_hammers(rig):
    rig.plug()
    seats, pairs = corners.open_screens(rig, CubeSetup).seats, rig.couch.shared(Pairs)
    pairs.set_hand(seats, HelpingHand(0, 2))
    for _ in range(LOSSES_FOR_AN_OFFER):
        pairs.note_loss(seats, 0)
    game = start_game(rig.couch, seats, built_in_stages()[0], flow.Options(secret_sides=True))
    assert isinstance(game, CubeScene) and game.state.options.helping_hand == HelpingHand(0, 2)
