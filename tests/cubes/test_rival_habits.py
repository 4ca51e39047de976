from dataclasses import replace
from random import Random

import pytest

from game.cubes import flow
from game.cubes.computer.habits import BOTTOM_ROW, COLUMNS, DIAGONALS, ROWS
from game.cubes.rivals import RIVAL, RIVALS, TRAVELLER
from game.cubes.simulate import play_match
from game.rules.cubes.match import push
from game.rules.cubes.view import View
from tests.support.cube_positions import position
from tools.child_models import builder

SHELLY, BOLT, SNOWY, INKY, PIXEL, HOOT = RIVALS
FOX_FACE = 0


def pushes_by(rival, **board):
    seen = View(RIVAL, position(turn=RIVAL, **board).board, (None, None), (0, 0), 1)
    return [rival.push(seen, Random(seed)) for seed in range(30)]


def slots_by(rival, **board):
    return {slot for slot, _ in pushes_by(rival, **board)}


def test_shelly_keeps_to_the_bottom_row_and_stops_aiming_after_a_push_there():
    assert slots_by(SHELLY, far=(5, 6, 7, 8)) <= set(BOTTOM_ROW)
    calm, hiding = (pushes_by(SHELLY, far=(20, 21, 22), last_slots=(slot, None)) for slot in (7, 24))
    assert calm.count((23, FOX_FACE)) + calm.count((24, FOX_FACE)) > 25
    assert hiding.count((23, FOX_FACE)) < 12


@pytest.mark.parametrize(
    ("rival", "blocked", "spared", "line"),
    [
        (BOLT, (5, 6, 8), (1, 6, 11), COLUMNS[1]),
        (INKY, (5, 6, 8), (4, 8, 12), DIAGONALS[1]),
        (PIXEL, (5, 6, 7), (5, 6, 8, 9), ROWS[1]),
    ],
)
def test_a_blocker_breaks_every_run_but_the_kind_that_it_spares(rival, blocked, spared, line):
    assert slots_by(rival, near=blocked) <= set(blocked)
    assert not slots_by(rival, near=spared) & set(line)


def test_inky_takes_a_third_on_a_diagonal_over_a_fourth_in_a_row():
    liked = [(slot, FOX_FACE) for slot in (12, 16, 20)]
    assert sum(each in liked for each in pushes_by(INKY, far=(4, 8, 1, 2))) > 18


def test_snowy_spends_no_hammer_even_for_a_four_and_aims_worse_once_hit():
    assert not slots_by(SNOWY, near=(5, 6, 7, 8), far=(14, 19, 24), shields=(ROWS[1], None)) & set(ROWS[1])
    calm, hit = (pushes_by(SNOWY, far=(5, 6, 7, 8), hammers_spent=(spent, 0)) for spent in (0, 2))
    assert calm.count((9, FOX_FACE)) > hit.count((9, FOX_FACE))


def test_hoot_pushes_into_his_best_line_even_with_a_useless_cube():
    assert slots_by(HOOT, far=(5, 6, 7), held=(1, 2, 3, 4, 5, 6)) <= {8, 9}


@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.player.name)
def test_a_rival_plays_legal_matches_to_their_end(rival):
    for seed in range(2):
        played = play_match(flow.new_game(rival.options(False), seed), (builder, rival.push))
        assert played.end.phase in (flow.Phase.OVER, flow.Phase.REMIX)


def remark(rival, seat, slot, face=FOX_FACE, **board):
    before = position(turn=seat, **board)
    return rival.remark_on(before, push(before, seat, slot, face))


@pytest.mark.parametrize(
    ("rival", "board", "catching", "plain"),
    [
        (SHELLY, {}, 22, 12),
        (BOLT, {"near": (6, 7, 11)}, 16, 8),
        (SNOWY, {"far": (5, 6, 7, 8), "shields": (None, ROWS[1])}, 6, 12),
        (INKY, {"near": (8, 12, 13)}, 16, 14),
        (PIXEL, {"near": (5, 6)}, 8, 7),
        (HOOT, {"far": (5, 6, 7)}, 6, 12),
    ],
)
def test_a_rival_is_caught_out_by_its_tip_and_by_nothing_else(rival, board, catching, plain):
    assert remark(rival, TRAVELLER, catching, **board) == rival.caught_out
    assert remark(rival, TRAVELLER, plain, **board) is None


@pytest.mark.parametrize(
    ("rival", "board", "slot"),
    [
        (SHELLY, {"far": (20, 21)}, 22),
        (BOLT, {"near": (5, 6, 8)}, 6),
        (SNOWY, {"near": (5, 6, 7, 8), "shields": (ROWS[1], None)}, 12),
        (INKY, {"far": (4, 8)}, 12),
        (PIXEL, {"near": (5, 6, 7)}, 6),
        (HOOT, {"far": (5, 6, 7)}, 8),
    ],
)
def test_a_rival_remarks_on_a_push_that_shows_its_habit(rival, board, slot):
    assert remark(rival, RIVAL, slot, **board) == rival.true_to_habit
    assert remark(rival, RIVAL, slot) is None


def test_hoot_takes_a_win_that_breaks_a_pair_of_his():
    board = position(turn=RIVAL, far=(5, 6, 7, 8)).board
    far = tuple(1 if slot in (9, 14) else shown for slot, shown in enumerate(board.sides[RIVAL]))
    seen = View(RIVAL, replace(board, sides=(board.sides[TRAVELLER], far)), (None, None), (0, 0), 1)
    assert HOOT.push(seen, Random(1)) == (9, FOX_FACE)
