from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cubes import flow
from game.cubes.computer import choose
from game.cubes.flow import (
    CallMatch,
    NextMatch,
    Open,
    Options,
    Phase,
    Push,
    State,
    Tick,
    new_game,
    step,
    view,
)
from game.cubes.flow.events import Called, Dealt, LineMade, Opened, Pushed, Remix, Scored, Won
from game.cubes.seating import options_for
from game.cubes.stored import CubeChoices
from game.party.players import PEOPLE, Member
from game.rules.cubes.board import RULEBOOK, HouseRules
from game.rules.cubes.errors import NoSuchFace, NoSuchSlot, NotNow, NotYourLine, NotYourTurn
from game.rules.cubes.grid import Placed
from game.rules.cubes.scoring import Outcome
from game.rules.errors import IllegalMove
from tests.support.codec import from_json, to_json
from tests.support.cube_positions import FOX, HELD, position

FOUR = (5, 6, 7, 8)
SINGLE = Options()
TOURNAMENT = Options(tournament=True, choose_cards=False)
any_options = st.builds(
    Options,
    tournament=st.booleans(),
    target=st.sampled_from([5, 6]),
    starter=st.integers(0, 1),
    rulebook=st.booleans(),
    little_ones=st.tuples(st.booleans(), st.booleans()),
    open_cards=st.booleans(),
    choose_cards=st.just(False),
    hammers=st.sampled_from([(2, 2), (0, 4)]),
)


def playing(match, options=SINGLE, **rest):
    return State(options, 1, match, Phase.PUSHING, **rest)


def calling(options=SINGLE, cards=((6, 7), (8, 9)), **rest):
    return step(playing(position(near=FOUR, cards=cards), options, **rest), Push(0, 9, 0))[0]


def next_action(state, rng, care):
    seat = state.to_act
    if state.phase is Phase.PUSHING:
        careful = rng.random() < care
        return Push(
            seat, *(choose(view(state, seat), rng) if careful else rng.choice(state.match.legal_pushes()))
        )
    return {Phase.OPENING: Open(seat), Phase.CALLING: CallMatch(seat)}.get(state.phase, NextMatch())


def all_cubes(match):
    return Counter([placed.cube for placed in match.grid if placed] + ([match.held] if match.held else []))


def test_events_name_the_cube_that_fell_out():
    dealt = new_game(Options(starter=1), 3)
    state, events = step(dealt, Open(1))
    assert events == (Opened(1, 4, dealt.match.grid[4]),)
    assert step(state, Push(0, 7, 2))[1] == (Pushed(0, 7, 2, state.match.held, dealt.match.grid[7]),)


def test_a_snatch_wins_a_single_game():
    state, events = step(calling(cards=((6, 7), (8, FOX))), CallMatch(0))
    assert events == (Called(0), Scored(Outcome.SNATCH, 1, 1), Won(1))
    assert (state.phase, state.winners, state.scores) == (Phase.OVER, (1,), (0, 1))


def test_the_call_is_made_for_the_player_after_four_seconds():
    state, events = step(calling(), Tick(3.5))
    assert (state.phase, events) == (Phase.CALLING, ())
    state, events = step(state, Tick(0.5))
    assert (events[0], state.winners) == (Called(0), (0,))
    assert step(state, Tick(9)) == (state, ())


@pytest.mark.parametrize(("target", "phase"), [(5, Phase.OVER), (6, Phase.SCORED)])
def test_a_tournament_goes_to_its_target(target, phase):
    state, _ = step(calling(Options(tournament=True, target=target), scores=(4, 4)), CallMatch(0))
    assert (state.scores, state.phase) == ((5, 4), phase)


def test_a_tournament_deals_afresh_and_takes_turns_to_start():
    state, rng, matches = new_game(TOURNAMENT, 2), Random(2), []
    while state.phase is not Phase.OVER:
        if state.phase is Phase.SCORED:
            matches.append(state.match)
        state, _ = step(state, next_action(state, rng, care=1))
    matches.append(state.match)
    assert [match.starter for match in matches] == [number % 2 for number in range(len(matches))]
    assert len({frozenset(all_cubes(match)) for match in matches}) == len(matches) >= 3
    assert state.scores[state.winners[0]] >= 5 > min(state.scores)


def test_sixty_pushes_bring_a_remix_with_no_score():
    assert step(playing(position(pushes=58)), Push(0, 7, 0))[0].phase is Phase.PUSHING
    state, events = step(playing(position(pushes=59), TOURNAMENT, scores=(1, 2)), Push(0, 7, 0))
    assert events[-1] == Remix()
    state, events = step(state, NextMatch())
    assert (state.phase, state.scores, state.match.pushes) == (Phase.OPENING, (1, 2), 0)
    assert events == (Dealt(0),)


def test_a_line_on_the_sixtieth_push_counts():
    state, events = step(playing(position(near=FOUR, pushes=59)), Push(0, 9, 0))
    assert (state.phase, events[-1]) == (Phase.CALLING, LineMade(state.match.line))


@pytest.mark.parametrize(
    ("state", "action", "error"),
    [
        (new_game(SINGLE, 1), Open(1), NotYourTurn),
        (new_game(SINGLE, 1), Push(0, 7, 0), NotNow),
        (playing(position()), Open(0), NotNow),
        (playing(position()), Push(1, 7, 0), NotYourTurn),
        (playing(position()), Push(0, -1, 0), NoSuchSlot),
        (playing(position()), Push(0, 7, 6), NoSuchFace),
        (playing(position()), CallMatch(0), NotNow),
        (playing(position()), NextMatch(), NotNow),
        (calling(), CallMatch(1), NotYourLine),
        (calling(), Push(1, 12, 0), NotNow),
        (calling(), Tick(-1), ValueError),
        (calling(), Tick(float("nan")), ValueError),
    ],
)
def test_refusals_are_named(state, action, error):
    with pytest.raises(error):
        step(state, action)


@pytest.mark.parametrize(("bad", "cause"), [({"target": 7}, "5 or 6"), ({"starter": 2}, "seat 0 or 1")])
def test_bad_options_name_the_cause(bad, cause):
    with pytest.raises(ValueError, match=cause):
        Options(**bad)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    ("options", "own", "theirs"),
    [
        (SINGLE, False, False),
        (Options(little_ones=(True, False)), False, False),
        (TOURNAMENT, True, False),
        (Options(tournament=True, open_cards=True), True, True),
        (Options(tournament=True, little_ones=(False, True)), True, True),
        (Options(tournament=True, little_ones=(False, True), rulebook=True), True, False),
    ],
)
def test_who_knows_which_cards(seat, options, own, theirs):
    state = calling(options)
    seen, cards = view(state, seat).cards, state.match.cards
    assert seen[seat] == (cards[seat] if own else None)
    assert seen[1 - seat] == (cards[1 - seat] if theirs else None)
    assert view(step(state, CallMatch(0))[0], seat).cards == cards


def test_a_view_does_not_depend_on_secrets():
    match = position()
    grid = tuple(placed and Placed((*placed.cube[:2], 11, 12, 13, 14)) for placed in match.grid)
    changed = replace(match, grid=grid, cards=(match.cards[0], (13, 14)))
    seen = view(playing(match, TOURNAMENT), 0)
    assert seen == view(replace(playing(changed, TOURNAMENT), seed=99), 0)
    assert seen.board.held == HELD


def test_the_rulebook_switch_turns_off_every_house_rule():
    assert new_game(Options(rulebook=True, little_ones=(True, True)), 1).match.house == RULEBOOK


def assert_locks_held(before, after, move, slots_used):
    """The locks, worked out again from the pushes so far."""
    assert move.slot not in slots_used[-1:]
    if before.grid[move.slot] is None:
        assert after.line.seat == move.seat
    free = move.slot not in (before.shields[1 - move.seat] or ()) or (
        after.line and after.line.seat == move.seat
    )
    assert after.board.hammers(move.seat) == before.board.hammers(move.seat) - (not free) >= 0


@settings(max_examples=25)
@given(any_options, st.integers(), st.sampled_from([0, 0.5, 1]))
def test_random_play_keeps_every_cube_and_lock_and_survives_json(options, seed, care):
    state, rng, slots_used = new_game(options, seed), Random(seed), []
    for _ in range(70):
        if state.phase is Phase.OVER:
            break
        action = next_action(state, rng, care)
        after, events = step(state, action)
        assert step(from_json(to_json(state), State), action) == (after, events)
        if isinstance(action, NextMatch):
            slots_used = []
        else:
            assert all_cubes(after.match) == all_cubes(state.match)
        if isinstance(action, Push):
            assert_locks_held(state.match, after.match, action, slots_used)
            slots_used.append(action.slot)
        flow.check(state := after)
    assert from_json(to_json(state), State) == state


@settings(max_examples=15)
@given(any_options, st.integers(), st.integers(0, 62))
def test_exactly_the_legal_pushes_are_taken_and_the_rest_change_nothing(options, seed, steps):
    state, rng = new_game(options, seed), Random(seed)
    for _ in range(steps):
        if state.phase is not Phase.OVER:
            state, _ = step(state, next_action(state, rng, care=0.3))
    saved, taken = to_json(state), []
    for move in (
        Push(seat, slot, face) for seat in (0, 1) for slot in range(-1, 26) for face in range(-1, 7)
    ):
        try:
            step(state, move)
            taken.append(move)
        except IllegalMove as error:
            assert type(error) is not IllegalMove
    assert taken == [Push(state.match.turn, *legal) for legal in state.match.legal_pushes()]
    assert to_json(state) == saved


@pytest.mark.parametrize("open_cards", [False, True])
def test_a_spectator_sees_only_cards_that_lie_face_up(open_cards):
    state = new_game(Options(tournament=True, open_cards=open_cards), 1)
    assert flow.view(state, None).cards == (state.match.cards if open_cards else (None, None))


def test_the_defaults_are_those_of_the_set_up_screen():
    two_people = [Member(player) for player in PEOPLE[:2]]
    assert options_for(CubeChoices(), two_people, starter=0) == Options()
    assert Options().house == HouseRules() == HouseRules(remix=True, hammers=(2, 2))
