from random import Random

from game.rules.cubes.view import View
from tests.support.cube_positions import position
from tools.benchmark_opponents import Timed, pairing, presses
from tools.child_models import blocker, builder, small_child


def test_the_builder_builds_about_three_times_in_four():
    seen = View(0, position(near=(5, 6, 7)).board, (None, None), (0, 0), 1)
    assert 130 < sum(builder(seen, Random(seed)) in {(8, 0), (9, 0)} for seed in range(200)) < 170


def test_a_pairing_counts_the_first_players_lines():
    builds = Timed("builder", builder)
    aimless = Timed("aimless", lambda view, rng: rng.choice(view.board.legal_pushes()))
    assert pairing(builds, aimless, matches=6, seed=1).share == 1
    assert pairing(aimless, builds, matches=6, seed=1).share == 0


def test_the_blocker_breaks_a_four_or_sits_on_its_gap_unless_it_can_win():
    threatened = View(0, position(far=(5, 6, 7, 8)).board, (None, None), (0, 0), 1)
    assert {blocker(threatened, Random(seed))[0] for seed in range(40)} <= {5, 6, 7, 8, 9}
    racing = View(0, position(near=(20, 21, 22, 23), far=(5, 6, 7, 8)).board, (None, None), (0, 0), 1)
    assert blocker(racing, Random(1)) == (24, 0)


def test_the_small_child_aims_well_about_half_the_time():
    seen = View(0, position(near=(5, 6, 7)).board, (None, None), (0, 0), 1)
    assert 85 < sum(small_child(seen, Random(seed)) in {(8, 0), (9, 0)} for seed in range(200)) < 130


def test_a_move_costs_its_steps_and_one_push():
    seen = View(0, position(near=(5, 6, 7), last_slots=(5, None)).board, (None, None), (0, 0), 1)
    assert [presses(seen, move) for move in ((9, 0), (8, 0))] == [2, 3]
