from random import Random

from game.rules.cubes.view import View
from tests.support.cube_positions import position
from tools.benchmark_opponents import Timed, goals, pairing, presses
from tools.child_models import blocker, builder, little_one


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


def test_a_little_one_takes_the_best_lit_slot_by_luck_or_by_spotting_it():
    seen = View(0, position(near=(5, 6, 7, 8)).board, (None, None), (0, 0), 1)
    lucky, spotting = (
        sum(little_one(seen, Random(seed), 1, spots) == (9, 0) for seed in range(90)) for spots in (0, 0.5)
    )
    assert 20 < lucky < 40 and 50 < spotting < 70


def test_a_row_can_be_run_alone():
    assert [goal for goal, _ in goals(["random"], 1, 1)] == [
        "picking at random against a builder",
        "the time of a move by spotting 0%",
    ]


def test_a_move_costs_its_steps_from_where_the_cursor_starts_and_one_push():
    seen = View(0, position(near=(5, 6, 7), last_slots=(5, None)).board, (None, None), (0, 0), 1)
    assert [presses(seen, move) for move in ((9, 0), (8, 0))] == [3, 4]
