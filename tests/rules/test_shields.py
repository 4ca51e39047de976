from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.cubes.board import HouseRules, Lock
from game.rules.cubes.dealing import offer_cards
from game.rules.cubes.errors import SlotLocked
from game.rules.cubes.grid import FACES, SEATS, SLOTS
from game.rules.cubes.helping_hand import HelpingHand
from game.rules.cubes.match import push
from game.rules.cubes.shields import shield_on
from tests.support.cube_positions import position

ROW = (5, 6, 7, 8, 9)
FOX_TO_ME, NO_FOX = 0, 4


def shielded(hammers, **rest):
    """Seat 1 has four foxes in ROW, and seat 0 is to push."""
    return position(far=ROW[:4], house=HouseRules(hammers=hammers), shields=(None, ROW), **rest)


def test_four_alike_get_the_shield_at_once():
    match = position(near=ROW[:3])
    assert push(match, 0, 8, FOX_TO_ME).shields == (ROW, None)
    assert push(position(near=ROW[:3], house=HouseRules(hammers=None)), 0, 8, FOX_TO_ME).shields == (
        None,
        None,
    )


@pytest.mark.parametrize(("made", "shield"), [(14, None), (15, ROW)])
def test_three_alike_are_shielded_for_the_sixteenth_push(made, shield):
    assert shield_on(position(near=ROW[:3]).side(0), 0, None, made) == shield


def test_on_a_tie_it_stays_or_else_goes_to_the_first_line_that_its_owner_sees():
    left, right = (1, 6, 11, 16, 21), (3, 8, 13, 18, 23)
    match = position(near=left[:4] + right[:4], far=left[:4] + right[:4])
    assert [shield_on(match.side(seat), seat, None, 0) for seat in SEATS] == [left, right]
    assert shield_on(match.side(0), 0, right, 0) == right
    assert shield_on(position(near=(*left[:4], *ROW[:4])).side(0), 0, None, 0) == ROW


def test_a_longer_run_takes_the_shield():
    side = position(near=(*ROW[:3], 20, 21, 22, 23)).side(0)
    assert shield_on(side, 0, ROW, 20) == (20, 21, 22, 23, 24)


@pytest.mark.parametrize("slot", ROW)
def test_a_push_into_any_of_its_five_slots_spends_a_hammer(slot):
    after = push(shielded((2, 2)), 0, slot, NO_FOX)
    assert [after.board.hammers(seat) for seat in SEATS] == [1, 2]
    with pytest.raises(SlotLocked) as refusal:
        push(shielded((0, 2)), 0, slot, NO_FOX)
    assert refusal.value.lock is Lock.SHIELD


def test_its_owner_pushes_into_it_for_nothing():
    assert push(shielded((2, 0), turn=1), 1, 5, NO_FOX).hammers_spent == (0, 0)


@pytest.mark.parametrize("hammers", [0, 2])
def test_a_push_that_completes_your_own_line_is_free(hammers):
    match = shielded((hammers, 2), near=(2, 12, 17, 22))
    after = push(match, 0, 7, FOX_TO_ME)
    assert (after.line.seat, after.hammers_spent) == (0, (0, 0))
    assert ((7, NO_FOX) in match.legal_pushes()) == bool(hammers)


def test_the_steps_of_the_helping_hand():
    hand, steps = HelpingHand(), []
    for _ in range(5):
        steps.append((hand.hammers, hand.best_lit(0), hand.best_lit(1)))
        hand = hand.towards(1)
    assert steps == [((2, 2), 0, 0), ((2, 2), 0, 1), ((2, 2), 0, 3), ((0, 4), 0, 3), ((0, 4), 0, 3)]
    assert hand.towards(0).towards(0).towards(0) == HelpingHand()
    assert HelpingHand().towards(0) == HelpingHand(0, 1)


@given(st.integers(0, 10**6))
def test_the_six_pairs_on_offer_share_no_character(seed):
    offers = offer_cards(Random(seed))
    assert [len(pairs) for pairs in offers] == [3, 3]
    assert len({card for pairs in offers for pair in pairs for card in pair}) == 12


@given(st.integers(0, 10**6), st.tuples(st.integers(0, 2), st.integers(0, 2)))
def test_the_legal_pushes_are_those_that_are_allowed_and_hammers_never_go_below_none(seed, hammers):
    rng = Random(seed)
    match = replace(shielded(hammers, near=(20, 21, 22)), pushes=14)
    for _ in range(4):
        if not (legal := match.legal_pushes()):
            break
        locked = {face: match.locks(match.turn, face) for face in FACES}
        assert legal == [(slot, face) for slot in SLOTS for face in FACES if slot not in locked[face]]
        move = rng.choice([each for each in legal if each[0] in ROW] or legal)
        foreseen, match = match.board.after(*move), push(match, match.turn, *move)
        assert replace(match.board, held=None) == foreseen
        assert min(map(match.board.hammers, SEATS)) >= 0
