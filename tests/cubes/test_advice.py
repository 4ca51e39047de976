"""Lit slots, hints, and what keeps a player from wrecking their own line."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cubes import flow
from game.cubes.computer import Reason, advise, best_faces, hint_for, lit_pushes
from game.rules.cubes.board import HouseRules
from game.rules.cubes.errors import NotNow
from game.rules.cubes.grid import SLOTS
from game.rules.cubes.helping_hand import HelpingHand
from game.rules.cubes.match import push
from game.rules.cubes.own_line import four_broken, starting_slot, starts_among
from game.rules.cubes.shields import best_run
from game.rules.cubes.view import View
from game.rules.errors import BadState
from tests.support.cube_play import opened
from tests.support.cube_positions import FOX, position
from tools.child_models import builder, run_made

ROW = (5, 6, 7, 8, 9)
NO_FOX = (2, 3, 4, 12, 13, 14)
NO_SHIELDS = HouseRules(hammers=None)


def seen(match, cards=(None, None)):
    return View(match.turn, match.board, cards, (0, 0), 5)


def turns(seed, **options):
    """Each turn of a match between two builders."""
    state = flow.step(flow.new_game(flow.Options(**options), seed), flow.Open(0))[0]
    while state.phase is flow.Phase.PUSHING:
        yield state
        move = builder(flow.view(state, state.match.turn), flow.chance(state))
        state, _ = flow.step(state, flow.Push(state.match.turn, *move))


@settings(max_examples=8, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.sampled_from([1, 3]), st.booleans())
def test_three_slots_are_lit_and_none_breaks_the_best_line_or_finishes_the_other(seed, best, open_cards):
    for state in turns(seed, tournament=open_cards, open_cards=open_cards):
        match, seat, view = state.match, state.match.turn, flow.view(state, None)
        lit, faces = lit_pushes(view, best, flow.chance(state)), best_faces(view)
        run = best_run(match.side(seat), seat, match.shields[seat])
        assert len(dict(lit)) == 3 and dict(lit).items() <= faces.items()
        for slot, face in lit:
            line = push(match, seat, slot, face).line
            assert line.seat == seat if line else not (run and slot in run.slots)
        assert hint_for(view, dict(lit)).push == lit[0]


@settings(max_examples=8, deadline=None, derandomize=True)
@given(st.integers(0, 10**6))
def test_the_cursor_starts_off_the_best_line_where_a_push_is_free_and_a_hint_breaks_no_four(seed):
    for state in turns(seed):
        board, seat = state.match.board, state.match.turn
        run = best_run(board.sides[seat], seat, board.shields[seat])
        for last in SLOTS[::3]:
            slot = starting_slot(board, last)
            assert slot not in (*(run.line if run else ()), *board.locks(seat))
            assert not board.needs_hammer(seat, slot)
        assert not four_broken(board, *advise(flow.view(state, None)))


def test_the_cursor_stays_where_it_may_and_otherwise_moves_one_step():
    board = position(near=ROW[:3]).board
    assert [starting_slot(board, last) for last in (22, 6, 9)] == [22, 11, 14]
    assert starts_among(board, (5, 9, 20)) == [9, 20]


def test_the_first_step_lights_the_best_and_any_two_and_the_second_the_three_best():
    view = seen(position(near=(5, 6, 7, 20, 21)))
    first, second = ([lit_pushes(view, best, Random(seed)) for seed in range(20)] for best in (1, 3))
    assert {run_made(view, lit[0]) for lit in first} == {4}
    assert len({slot for lit in first for slot, _ in lit[1:]}) > 8
    assert {tuple(run_made(view, move) for move in lit) for lit in second} == {(4, 4, 3)}


def test_a_block_is_lit_beside_the_best_ways_to_build():
    view = seen(position(near=(20, 21), far=ROW[:4], far_character=4, held=(0, 2, 1, 3, 14, 5)))
    block, *others = lit_pushes(view, 3, Random(1))
    assert block[0] in ROW and [run_made(view, move) for move in others] == [3, 3]


@pytest.mark.parametrize(
    ("match", "cards", "reason", "side", "cubes", "slots"),
    [
        (position(near=ROW[:4]), None, Reason.BUILD, 0, ROW[:4], {9}),
        (position(near=(5, 7, 9)), None, Reason.BUILD, 0, (5, 7, 9), {6, 8}),
        (position(near=(20, 21), far=ROW[:4], far_character=4), None, Reason.BLOCK, 1, ROW[:4], set(ROW)),
        (position(near=(20, 21, 22, 23), far=ROW[:4]), None, Reason.BUILD, 0, (20, 21, 22, 23), {24}),
        (position(far=ROW[:4]), ((FOX, 7), (8, 9)), Reason.SNATCH, 1, ROW[:4], {9}),
        (position(held=NO_FOX), None, Reason.NOTHING_BETTER, 0, (), set(SLOTS)),
    ],
)
def test_a_hint_gives_its_reason(match, cards, reason, side, cubes, slots):
    hint = hint_for(seen(match, cards or (None, None)))
    assert (hint.reason, hint.side, hint.run.slots) == (reason, side, cubes)
    assert hint.slot in slots and hint.slot in hint.run.line


def test_the_cube_keeps_a_hinted_face_except_where_that_would_lose():
    faces = best_faces(seen(position(far=ROW[:4])), preferred=1)
    assert [slot for slot, face in faces.items() if face != 1] == [9]


def test_only_a_push_that_takes_a_cube_out_of_a_four_breaks_it():
    board = position(near=ROW[:4]).board
    assert four_broken(board, 6, 2).slots == ROW[:4]
    assert [four_broken(board, *move) for move in ((6, 0), (9, 2), (12, 2))] == [None] * 3
    assert four_broken(position(near=ROW[:3]).board, 6, 2) is None


def test_each_side_has_three_hints_a_match_and_undo_gives_none_back():
    state = opened()
    for _ in range(3):
        state, _ = flow.step(state, flow.TakeHint())
    with pytest.raises(NotNow):
        flow.step(state, flow.TakeHint())
    state, _ = flow.step(flow.step(state, flow.Push(1, 12, 0))[0], flow.Undo(1))
    assert [flow.view(state, seat).hints_left for seat in (0, 1)] == [3, 0]
    dealt, _ = flow.step(replace(state, phase=flow.Phase.REMIX), flow.NextMatch())
    assert dealt.hints_left(1) == 3


def test_the_rulebook_has_no_hints_and_no_helping_hand():
    state = opened(rulebook=True)
    with pytest.raises(NotNow):
        flow.step(state, flow.TakeHint())
    assert state.options.helped(HelpingHand(1, 3)) == state.options
    with pytest.raises(BadState):
        flow.check(opened(rulebook=True, helping_hand=HelpingHand(1, 1)))


@pytest.mark.parametrize("taken", [(4, 0), (0, -1)])
def test_an_impossible_count_of_hints_is_refused(taken):
    with pytest.raises(BadState):
        flow.check(replace(opened(), hints_taken=taken))


def test_with_secret_sides_the_help_is_the_same_whatever_the_far_side_holds():
    def help_with(far):
        state = replace(opened(secret_sides=True), match=position((20, 21), far, house=NO_SHIELDS))
        view = flow.view(state, None)
        return lit_pushes(view, 1, Random(1)), lit_pushes(view, 3, Random(1)), hint_for(view)

    assert help_with(()) == help_with(ROW[:4])
