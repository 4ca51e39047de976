from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.cubes.errors import NoSuchFace, NoSuchSlot, NotNow
from game.rules.cubes.grid import LINES, SLOTS
from game.rules.puzzles.board import Board, Lock, Push, SlotLocked
from game.rules.puzzles.dealing import new_puzzle
from game.rules.puzzles.ideas import Idea, ideas_needed
from game.rules.puzzles.puzzle import PARS, Attempt, Puzzle
from game.rules.puzzles.solver import fewest_pushes, quickest_plans

FOX, FROG = 0, 1
quick = settings(max_examples=40, deadline=None, derandomize=True)


def rack(near=(), far=(), held=(98, 99), stuck=(), frogs=()):
    """Foxes and frogs where they are asked for, among pictures that are all different."""
    return Board(
        tuple(FOX if slot in near else FROG if slot in frogs else 10 + slot for slot in SLOTS),
        tuple(FOX if slot in far else 40 + slot for slot in SLOTS),
        held,
        stuck,
    )


def fewest_by_trying_every_push(board):
    seen, boards, pushes = {board}, [board], 0
    while boards:
        if any(each.five for each in boards):
            return pushes
        boards = {each.after(push) for each in boards for push in each.legal_pushes} - seen
        seen |= boards
        pushes += 1
    return None


def test_the_cube_that_falls_out_is_the_next_and_the_one_that_went_in_is_locked_for_a_push():
    board = rack(held=(FOX, FROG)).after(Push(7, 1))
    assert (board.near[7], board.far[7], board.held) == (FROG, FOX, (47, 17))
    with pytest.raises(SlotLocked) as refusal:
        board.after(Push(7, 0))
    assert refusal.value.lock is Lock.JUST_PUSHED
    assert board.after(Push(8, 0)).after(Push(7, 0)).held == (FOX, FROG)


@pytest.mark.parametrize(
    ("push", "error"),
    [
        (Push(3, 0), SlotLocked),
        (Push(25, 0), NoSuchSlot),
        (Push(-1, 0), NoSuchSlot),
        (Push(4, 2), NoSuchFace),
    ],
)
def test_a_stuck_slot_and_a_push_that_is_none_are_refused(push, error):
    with pytest.raises(error):
        rack(stuck=(3,)).after(push)


def test_only_the_near_side_solves_it_and_then_it_is_over():
    assert not rack(far=(0, 1, 2, 3), held=(FROG, FOX)).after(Push(4, 0)).five
    solved = rack(near=(0, 1, 2, 3), held=(FROG, FOX)).after(Push(4, 1))
    assert solved.five.slots == (0, 1, 2, 3, 4) and fewest_pushes(solved) == 0
    with pytest.raises(NotNow):
        solved.after(Push(9, 0))


@pytest.mark.parametrize(
    ("board", "par", "ideas"),
    [
        (rack((0, 1, 2, 3), held=(FOX, 99)), 1, set()),
        (rack((0, 1, 2, 3), held=(99, FOX)), 1, {Idea.TURN}),
        (rack((0, 1, 2), far=(4,), held=(FOX, 99)), 2, {Idea.FAR_SIDE}),
        (rack((0, 1, 2, 3), far=(17,)), 2, {Idea.FETCH}),
        (rack((0, 1, 2), far=(4,), held=(FOX, 99), frogs=(20, 21, 22, 23)), 2, {Idea.FAR_SIDE, Idea.TRAP}),
        (
            rack((0, 1, 2, 3, 17), held=(FROG, 99), frogs=(20, 21, 22, 23), stuck=(24,)),
            2,
            {Idea.FETCH, Idea.STUCK},
        ),
        (rack((0, 1, 2, 3), far=(4,)), 3, {Idea.FETCH, Idea.FAR_SIDE}),  # it must wait out the lock
        (rack((0, 1, 2, 3), far=(4,), stuck=(0, 1, 2, 3)), 5, {Idea.FETCH, Idea.FAR_SIDE, Idea.STUCK}),
    ],
)
def test_pars_and_the_ideas_that_they_need(board, par, ideas):
    assert fewest_pushes(board) == par
    assert ideas_needed(board, quickest_plans(board)) == {Idea.PUSH, *ideas}


def test_with_four_cubes_or_a_stuck_gap_there_is_no_five():
    assert fewest_pushes(rack((0, 1, 2, 3))) is None
    assert fewest_pushes(rack((0, 1, 2, 3), held=(FOX, 99), stuck=(0, 1, 2, 3, 4))) is None


@quick
@given(st.integers())
def test_the_solver_agrees_with_trying_every_push(seed):
    """Few slots are free and most pictures are alike, so that every position can be tried."""
    rng = Random(seed)
    line = rng.choice(LINES)
    free = {*rng.sample(line, rng.randint(1, 3)), *rng.sample(SLOTS, 2)}
    cubes = [(FOX, FROG), (FROG, FOX), (2, FROG), (FROG, 2)]
    board = rack(near=line, held=rng.choice(cubes), stuck=tuple(set(SLOTS) - free))
    near, far = list(board.near), list(board.far)
    for slot in free:
        near[slot], far[slot] = rng.choice(cubes)
    board = replace(board, near=tuple(near), far=tuple(far), just_pushed=rng.choice([None, *free]))
    assert fewest_pushes(board) == fewest_by_trying_every_push(board)


@quick
@given(st.sampled_from(PARS[:4]), st.integers())
def test_a_dealt_puzzle_has_its_par_and_can_be_finished_after_any_pushes(par, seed):
    board, rng = new_puzzle(par, seed).board, Random(seed)
    assert fewest_pushes(board) == par
    assert all(near != far for near, far in (*zip(board.near, board.far, strict=True), board.held))
    for _ in range(6):
        board = board if board.five else board.after(rng.choice(board.legal_pushes))
    for push in quickest_plans(board)[0].pushes:
        board = board.after(push)
    assert board.five


@pytest.mark.parametrize("par", PARS)
def test_a_seed_deals_the_same_puzzle(par):
    assert new_puzzle(par, 1) == new_puzzle(par, 1) != new_puzzle(par, 2)


def test_par_earns_three_stars_two_more_pushes_two_and_any_finish_one():
    assert [new_puzzle(3, 1).stars_for(pushes) for pushes in (3, 4, 5, 6, 60)] == [3, 2, 2, 1, 1]


def test_undoing_and_starting_again_are_free_and_starting_again_can_be_undone():
    board = rack((0, 1, 2, 3), far=(17,))
    start = Attempt.at(Puzzle(board.near, board.far, board.held, (), 2, FOX))
    lost = start.pushed(Push(9, 0)).pushed(Push(10, 0))
    assert (start.stars, start.earns_a_full_hint, lost.stars, lost.earns_a_full_hint) == (3, False, 2, True)
    assert lost.started_again().undone() == lost
    for again in (lost.started_again(), lost.undone().undone()):
        assert again.board == board and again.earns_a_full_hint
        assert again.pushed(Push(17, 0)).pushed(Push(4, 0)).stars == 3
    for refused in (start.undone, start.started_again):
        with pytest.raises(NotNow):
            refused()
