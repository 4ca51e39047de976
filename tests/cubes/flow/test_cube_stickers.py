"""Which five wins its character for the album."""

import pytest

from game.cubes import flow
from tests.support.cube_play import near_a_line


@pytest.mark.parametrize("snatch", [False, True])
def test_a_persons_five_wins_its_character_once_it_is_called(snatch):
    before, slot, face = near_a_line(snatch)
    lined_up, _ = flow.step(before, flow.Push(0, slot, face))
    called, _ = flow.step(lined_up, flow.CallMatch(0))
    assert flow.character_won(lined_up, people=[0, 1]) is None
    assert flow.character_won(called, people=[0]) == before.match.held[face]
    assert flow.character_won(called, people=[1]) is None
