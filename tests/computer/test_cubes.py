from random import Random

import pytest

from game.computer.cubes import choose
from game.flow.cubes import Open, Options, Phase, Push, chance, new_game, step, view
from game.rules.cubes import NotNow, View
from tests.support.cube_positions import position


def choices(match, count):
    seen = View(match.turn, match.board, (None, None), (0, 0), 1)
    return [choose(seen, Random(seed)) for seed in range(count)]


def test_it_always_takes_a_line():
    assert set(choices(position(near=(5, 6, 7, 8)), 20)) == {(9, 0)}
    assert set(choices(position(far=(1, 2, 3, 4), turn=1), 20)) == {(0, 0)}


def test_it_often_builds_its_longest_run_but_not_always():
    built = sum(move in {(8, 0), (9, 0)} for move in choices(position(near=(5, 6, 7)), 100))
    assert 40 < built < 75


def test_it_refuses_to_move_out_of_turn():
    with pytest.raises(NotNow):
        choose(View(1, position().board, (None, None), (0, 0), 1), Random(1))


@pytest.mark.parametrize("seat", [0, 1])
def test_it_beats_random_pushes(seat):
    lines = 0
    for seed in range(10):
        state, _ = step(new_game(Options(), seed), Open(0))
        while state.phase is Phase.PUSHING:
            rng, turn = chance(state), state.to_act
            move = choose(view(state, seat), rng) if turn == seat else rng.choice(state.match.legal_pushes())
            state, _ = step(state, Push(turn, *move))
        lines += state.phase is Phase.CALLING and state.to_act == seat
    assert lines >= 8
