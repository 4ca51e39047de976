from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.cubes.board import RULEBOOK, HouseRules, Lock
from game.rules.cubes.dealing import deal
from game.rules.cubes.errors import NotNow, SlotLocked
from game.rules.cubes.grid import LINES
from game.rules.cubes.match import Line, open_match, push
from game.rules.cubes.scoring import Outcome, Result, score
from tests.support.cube_positions import FOX, HELD, OWL, position

FOUR = (5, 6, 7, 8)
FIVE = (*FOUR, 9)


def refusal(match, slot, face=0):
    with pytest.raises(SlotLocked) as caught:
        push(match, match.turn, slot, face)
    assert caught.value.lock.value in str(caught.value)
    return caught.value.lock


@given(st.integers())
def test_a_deal_follows_the_rules(seed):
    match = deal(Random(seed), 0, HouseRules())
    faces = [placed.cube for placed in match.grid]
    assert len({frozenset(cube) for cube in faces}) == 25
    assert all(len(cube) == len(set(cube)) == 6 for cube in faces)
    assert Counter(character for cube in faces for character in cube) == dict.fromkeys(range(15), 10)
    assert len({*match.cards[0], *match.cards[1]}) == 4
    for seat in (0, 1):
        for line in LINES:
            assert max(Counter(faces[slot][seat] for slot in line).values()) <= 2
    assert match == deal(Random(seed), 0, HouseRules())


def test_column_one_on_one_side_is_column_five_on_the_other():
    match = position(near=[5], far=[5], far_character=OWL)
    assert (match.shows(0)[5], match.shows(1)[9]) == (FOX, OWL)
    assert match.shows(0)[0] is match.shows(1)[4] is None


@pytest.mark.parametrize("starter", [0, 1])
def test_the_starter_pushes_out_their_own_top_left_for_the_other(starter):
    dealt = deal(Random(1), starter, HouseRules())
    match = open_match(dealt, starter)
    assert match.shows(starter)[0] is None
    assert (match.held, match.turn, match.pushes) == (dealt.grid[4 * starter].cube, 1 - starter, 0)
    with pytest.raises(NotNow):
        open_match(match, starter)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("face", "behind"), [(0, 1), (1, 0), (2, 3), (3, 2), (4, 5), (5, 4)])
def test_a_push_shows_the_chosen_face_and_hands_over_the_old_cube(seat, face, behind):
    before = position(turn=seat)
    after = push(before, seat, 7, face)
    assert (after.side(seat)[7], after.side(1 - seat)[7]) == (HELD[face], HELD[behind])
    assert (after.held, after.turn) == (before.grid[7].cube, 1 - seat)


def test_the_cube_just_pushed_is_locked_for_one_turn():
    match = push(position(), 0, 7, 0)
    assert refusal(match, 7) is Lock.JUST_PUSHED
    assert 7 not in push(match, 1, 8, 0).locks(0)


@pytest.mark.parametrize("four", [(1, 2, 3, 4), (5, 10, 15, 20), (6, 12, 18, 24)])
def test_the_corner_is_filled_only_to_complete_ones_own_line(four):
    match = position(near=four)
    assert [move for move in match.legal_pushes() if move[0] == 0] == [(0, 0)]
    assert refusal(match, 0, face=2) is Lock.EMPTY_CORNER
    after = push(match, 0, 0, 0)
    assert (after.line, after.held) == (Line(0, FOX, (0, *four)), None)
    assert refusal(position(far=four), 0, face=1) is Lock.EMPTY_CORNER


@pytest.mark.parametrize("line", [FIVE, (2, 7, 12, 17, 22), (4, 8, 12, 16, 20)])
def test_five_in_a_row_column_or_diagonal_is_a_line_and_ends_play(line):
    match = push(position(near=line[1:]), 0, line[0], 0)
    assert match.line == Line(0, FOX, line)
    assert match.legal_pushes() == []


def test_a_line_made_on_the_far_side_is_the_opponents():
    assert push(position(far=FOUR), 0, 9, 1).line == Line(1, FOX, FIVE)


@pytest.mark.parametrize(("seat", "character"), [(0, FOX), (1, 2)])
def test_with_a_line_on_both_sides_the_pushers_counts(seat, character):
    match = position(near=FOUR, far=FOUR, far_character=2, turn=seat)
    assert push(match, seat, 9, seat).line == Line(seat, character, FIVE)


def test_two_lines_through_one_cube_count_as_one():
    match = push(position(near=(*FOUR, 4, 14, 19, 24)), 0, 9, 0)
    assert match.line == Line(0, FOX, (4, *FIVE, 14, 19, 24))


def test_runs_need_not_touch():
    match = position(near=(5, 7, 9), far=(1, 6, 16, 21))
    assert [run.slots for run in match.runs(0)] == [(5, 7, 9)]
    assert [run.slots for run in match.runs(1)] == [(1, 6, 16, 21)]


def test_the_rulebook_has_no_shield_and_no_remix():
    match = position(near=FOUR, house=RULEBOOK, pushes=99, last_slots=(11, 12))
    assert match.locks(0) == {0: Lock.EMPTY_CORNER, 12: Lock.JUST_PUSHED}
    assert len(match.legal_pushes()) == 23 * 6


@pytest.mark.parametrize("caller", [0, 1])
@pytest.mark.parametrize(
    ("holder", "tournament", "outcome", "caller_scores", "points"),
    [
        ("caller", False, Outcome.OWN_CARD, True, 1),
        ("opponent", False, Outcome.SNATCH, False, 1),
        ("nobody", False, Outcome.NOBODYS_CARD, True, 1),
        ("caller", True, Outcome.OWN_CARD, True, 2),
        ("opponent", True, Outcome.SNATCH, False, 2),
        ("nobody", True, Outcome.NOBODYS_CARD, True, 1),
    ],
)
def test_the_result_table(caller, holder, tournament, outcome, caller_scores, points):
    cards = ((6, 7), (8, 9))
    character = {"caller": cards[caller][0], "opponent": cards[1 - caller][1], "nobody": FOX}[holder]
    result = score(Line(caller, character, FIVE), cards, tournament=tournament)
    assert result == Result(outcome, caller if caller_scores else 1 - caller, points)
