from random import Random

import pytest

from game.cubes.computer.habits import BOTTOM_ROW, ROWS
from game.rules.cubes.view import View
from tests.support.cube_positions import position
from tools.benchmark_rivals import PLANS, builder_with


@pytest.mark.parametrize(
    ("place", "board", "slots"),
    [
        (0, {"near": (5, 6, 7), "held": (1, 2, 3, 4, 13, 14)}, BOTTOM_ROW),
        (1, {"near": (6, 7, 8, 11)}, (1, 16, 21)),
        (2, {"far": (5, 6, 7, 8), "shields": (None, ROWS[1])}, (5, 6, 7, 8)),
        (3, {"near": (4, 8, 6, 7)}, (12, 16, 20)),
        (4, {"near": (5, 6, 9)}, (8,)),
    ],
)
def test_a_builder_follows_each_tip_but_still_wanders(place, board, slots):
    seen = View(0, position(**board).board, (None, None), (0, 0), 1)
    assert 36 < sum(builder_with(PLANS[place], seen, Random(seed))[0] in slots for seed in range(60)) < 57
