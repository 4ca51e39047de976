from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cubes.computer import advise, choose
from game.cubes.flow import NextMatch, Options, new_game, step
from game.cubes.simulate import play_match
from game.party.level import Level
from game.rules.cubes.board import RULEBOOK
from game.rules.cubes.errors import NotNow
from game.rules.cubes.grid import Placed
from game.rules.cubes.match import push
from game.rules.cubes.view import View
from tests.support.cube_positions import FOX, OWL, position

UNSEEN = (None, None)
EVERYONE = {level.value: partial(choose, level=level) for level in Level} | {
    "advice": lambda view, _: advise(view)
}
everyone = pytest.mark.parametrize("player", EVERYONE)
all_but_easy = pytest.mark.parametrize("player", ["medium", "hard", "advice"])


def moves(player, match, cards=UNSEEN, count=20):
    seen = View(match.turn, match.board, cards, (0, 0), 5)
    return [EVERYONE[player](seen, Random(seed)) for seed in range(count)]


@all_but_easy
def test_a_win_is_taken(player):
    assert set(moves(player, position(near=(5, 6, 7, 8)))) == {(9, 0)}
    assert set(moves(player, position(far=(1, 2, 3, 4), turn=1))) == {(0, 0)}


def test_easy_takes_most_wins_but_not_all():
    assert 70 < moves("easy", position(near=(5, 6, 7, 8)), count=100).count((9, 0)) < 100


@everyone
def test_the_other_players_line_is_never_completed(player):
    match = position(far=(5, 6, 7, 8))
    assert not any(push(match, 0, *move).line for move in moves(player, match, count=60))


@everyone
def test_a_line_that_would_be_snatched_is_left(player):
    match = position(near=(5, 6, 7, 8))
    assert (9, 0) not in moves(player, match, ((6, 7), (FOX, 9)), count=60)


@all_but_easy
def test_a_line_on_the_other_side_is_completed_to_snatch_it(player):
    assert set(moves(player, position(far=(5, 6, 7, 8)), ((FOX, 7), None))) == {(9, 1)}


@pytest.mark.parametrize("player", ["hard", "advice"])
def test_the_cube_that_the_other_player_needs_is_not_handed_over(player):
    # Slot 13 would make a four, but the owl on its back would finish the other side's row.
    match = position(near=(10, 11, 12), far=(20, 21, 22, 23, 13), far_character=OWL, pushes=30)
    assert 13 not in {slot for slot, _ in moves(player, match)}


def test_hard_breaks_or_blocks_a_four():
    assert {slot for slot, _ in moves("hard", position(far=(5, 6, 7, 8)))} <= {5, 6, 7, 8, 9}


def test_hard_stops_blocking_once_a_match_has_gone_on_too_long():
    match = position(near=(20, 21, 22), far=(5, 6, 7, 8), house=RULEBOOK, pushes=60)
    assert 60 < sum(move in {(23, 0), (24, 0)} for move in moves("hard", match, count=100)) < 90


@pytest.mark.parametrize("seed", range(4))
def test_two_hard_players_finish_a_rulebook_match_with_open_cards(seed):
    game = new_game(Options(tournament=True, rulebook=True, open_cards=True), seed)
    assert play_match(game, [EVERYONE["hard"]] * 2).end.match.line


def test_advice_builds_the_longest_run_and_never_varies():
    (move,) = set(moves("advice", position(near=(5, 6, 7, 20, 21))))
    assert move in {(8, 0), (9, 0)}


@everyone
def test_nobody_moves_out_of_turn(player):
    with pytest.raises(NotNow):
        EVERYONE[player](View(1, position().board, UNSEEN, (0, 0), 1), Random(1))


@everyone
@pytest.mark.parametrize("card", range(4))
def test_a_player_builds_towards_their_own_card(player, card):
    # Four faces of the held cube each show twice on the near side, so only the card tells them apart.
    match = position(held=(0, 1, 2, 3, 4, 14))
    grid = list(match.grid)
    for character, slots in enumerate([(1, 23), (3, 15), (5, 14), (9, 21)]):
        for slot in slots:
            grid[slot] = Placed((character, *grid[slot].cube[1:]))
    faces = [face for _, face in moves(player, replace(match, grid=tuple(grid)), ((card, 13), None))]
    assert faces.count(card) > len(faces) / 2


@pytest.mark.parametrize(("better", "worse"), [("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(better, worse):
    players = [EVERYONE[better], EVERYONE[worse]]
    games = [new_game(Options(starter=seed % 2), seed) for seed in range(20)]
    lines = [play_match(game, players).end.match.line for game in games]
    assert sum(line.seat == 0 for line in lines if line) >= 14


@pytest.mark.parametrize("pair", list(combinations_with_replacement(Level, 2)))
@settings(max_examples=2, deadline=None, derandomize=True)
@given(
    seed=st.integers(0, 999),
    rulebook=st.booleans(),
    open_cards=st.booleans(),
    little_ones=st.tuples(st.booleans(), st.booleans()),
)
def test_a_tournament_ends_with_every_push_legal(pair, seed, rulebook, open_cards, little_ones):
    options = Options(
        tournament=True, choose_cards=False, rulebook=rulebook, open_cards=open_cards, little_ones=little_ones
    )
    players = [EVERYONE[level.value] for level in pair]
    state = play_match(new_game(options, seed), players).end
    while not state.winners and state.deals < 30:
        state = play_match(step(state, NextMatch())[0], players).end
    assert state.winners
