"""Where things lie with Secret sides: the players on the left, one large side of the rack, and the hand."""

from dataclasses import replace

from game.cubes.stages import Stage

_RACK = (664, 62, 776, 776)


def with_one_side(stage: Stage) -> Stage:
    return replace(
        stage,
        players=((96, 62, 540, 100), (96, 480, 540, 100)),
        cards=((241, 182, 250, 164), (241, 600, 250, 164)),
        grids=(_RACK, _RACK),
        hand=(1464, 174, 360, 660),
    )
