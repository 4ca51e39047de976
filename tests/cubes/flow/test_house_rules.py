from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cubes import flow
from game.cubes.computer import advise, best_faces, choose, choose_gently
from game.cubes.flow import Options, Phase
from game.cubes.flow.events import CardsChosen, HammerSpent, Shielded
from game.party.level import Level
from game.rules.cubes.board import HouseRules
from game.rules.cubes.errors import NoSuchPair, NotNow
from game.rules.cubes.grid import Placed
from game.rules.errors import BadState
from tests.support.cube_play import near_a_line, opened
from tests.support.cube_positions import position

CHOSEN = Options(tournament=True, choose_cards=True, hammers=(2, 2))
ROW = (5, 6, 7, 8, 9)


def test_each_player_takes_one_pair_in_either_order_and_knows_only_that():
    state = flow.new_game(CHOSEN, 1)
    assert (state.phase, flow.view(state, 1).cards) == (Phase.CHOOSING, (None, None))
    state, events = flow.step(state, flow.ChooseCards(1, 2))
    assert events == (CardsChosen(1),)
    for refused, error in (
        (flow.ChooseCards(1, 0), NotNow),
        (flow.Open(0), NotNow),
        (flow.ChooseCards(0, 3), NoSuchPair),
    ):
        with pytest.raises(error):
            flow.step(state, refused)
    state, _ = flow.step(state, flow.ChooseCards(0, 1))
    assert state.phase is Phase.OPENING
    assert flow.view(state, 0).cards == (state.offers[0][1], None)
    assert flow.view(state, 1).cards == (None, state.offers[1][2])
    assert flow.view(state, None).cards == (None, None)


@pytest.mark.parametrize(
    "change",
    [{"rulebook": True}, {"open_cards": True}, {"little_ones": (True, False)}, {"tournament": False}],
)
def test_cards_are_chosen_only_where_they_are_secret_and_house_rules_are_on(change):
    assert flow.new_game(replace(CHOSEN, **change), 1).phase is Phase.OPENING


def test_a_hammer_is_an_event_and_undo_gives_it_back():
    match = position(far=ROW[:4], near=(20, 21, 22), house=CHOSEN.house, shields=(None, ROW))
    state = replace(opened(hammers=(2, 2)), match=match)
    after, events = flow.step(state, flow.Push(0, 5, 4))
    assert events[0] == HammerSpent(0, 5)
    assert flow.step(after, flow.Undo(0))[0] == state
    assert flow.step(state, flow.Push(0, 23, 0))[1][-1] == Shielded(0)


def test_secret_sides_have_no_shield_and_hide_the_far_side_until_the_call():
    state, slot, face = near_a_line(secret_sides=True, hammers=(2, 2), little_ones=(True, False))
    assert state.options.house == HouseRules(hammers=None)
    for seat in (0, 1):
        board = flow.view(state, seat).board
        assert (board.sides[seat], set(board.sides[1 - seat])) == (state.match.side(seat), {None})
        assert board.gap == 0
    called, _ = flow.step(flow.step(state, flow.Push(0, slot, face))[0], flow.CallMatch(0))
    assert flow.view(called, 1).board == called.match.board


@pytest.mark.parametrize("level", Level)
def test_with_secret_sides_the_computer_is_as_blind_as_the_player(level):
    state = opened(secret_sides=True)
    grid = tuple(p and Placed((p.cube[2], p.cube[1], p.cube[0], *p.cube[3:])) for p in state.match.grid)
    other = replace(state, match=replace(state.match, grid=grid))
    assert other.match.side(0) != state.match.side(0)
    assert len({choose(flow.view(each, 1), flow.chance(each), level) for each in (state, other)}) == 1


def test_the_cube_turns_to_the_longest_run_and_never_to_the_other_players_line():
    state = replace(opened(), match=position(near=(20, 21), far=ROW[:4]))
    faces = best_faces(flow.view(state, None))
    assert faces[22] == 0
    assert faces[9] != 1


def test_hard_spends_a_hammer_to_stop_a_line_however_long_the_match():
    match = position(far=ROW[:4], near=(20, 21), house=CHOSEN.house, shields=(None, ROW), pushes=45)
    state = replace(opened(hammers=(2, 2)), match=match)
    assert choose(flow.view(state, 0), flow.chance(state), Level.HARD)[0] in ROW


@pytest.mark.parametrize("change", [{"hammers_spent": (3, 0)}, {"shields": (ROW, None)}])
def test_impossible_shields_and_hammers_are_refused(change):
    state = opened(hammers=(2, 2))
    with pytest.raises(BadState):
        flow.check(replace(state, match=replace(state.match, **change)))


@settings(max_examples=20)
@given(
    st.integers(0, 10**6),
    st.sampled_from([(2, 2), (4, 0), (0, 0)]),
    st.booleans(),
    st.sampled_from([choose_gently, lambda view, _: advise(view), partial(choose, level=Level.HARD)]),
)
def test_every_state_that_play_reaches_passes_the_check(seed, hammers, secret_sides, player):
    state = flow.new_game(replace(CHOSEN, hammers=hammers, secret_sides=secret_sides), seed)
    for action in (flow.ChooseCards(0, seed % 3), flow.ChooseCards(1, 0), flow.Open(0)):
        flow.check(state)
        state, _ = flow.step(state, action)
    while state.phase is Phase.PUSHING:
        seat = state.match.turn
        state, _ = flow.step(state, flow.Push(seat, *player(flow.view(state, seat), flow.chance(state))))
        flow.check(state)
    assert state.phase in (Phase.CALLING, Phase.REMIX)
