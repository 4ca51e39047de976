from random import Random

from game.rules.cubes import View
from tests.support.cube_positions import position
from tools.benchmark_opponents import Timed, child, pairing


def test_the_child_builds_about_three_times_in_four():
    seen = View(0, position(near=(5, 6, 7)).board, (None, None), (0, 0), 1)
    assert 130 < sum(child(seen, Random(seed)) in {(8, 0), (9, 0)} for seed in range(200)) < 170


def test_a_pairing_counts_the_first_players_lines():
    builder = Timed("child", child)
    aimless = Timed("aimless", lambda view, rng: rng.choice(view.board.legal_pushes()))
    assert pairing(builder, aimless, matches=6, seed=1) == (1, 0)
    assert pairing(aimless, builder, matches=6, seed=1) == (0, 0)
