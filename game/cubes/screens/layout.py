"""Where things lie with Secret sides, whatever the stage says."""

from dataclasses import replace

from game.cubes.stages import Stage

_RACK = (664, 62, 776, 776)


def edge_on(stage: Stage) -> Stage:
    """The rack stands in the middle, and has room to open."""
    return replace(
        stage,
        players=((96, 54, 660, 100), (1164, 54, 660, 100)),
        cards=((96, 858, 250, 164), (1574, 858, 250, 164)),
        grids=((96, 174, 660, 660), (1164, 174, 660, 660)),
        hand=(780, 174, 360, 660),
    )


def with_one_side(stage: Stage) -> Stage:
    """The players on the left, one large side of the rack, and the hand."""
    return replace(
        stage,
        players=((96, 62, 540, 100), (96, 480, 540, 100)),
        cards=((241, 182, 250, 164), (241, 600, 250, 164)),
        grids=(_RACK, _RACK),
        hand=(1464, 174, 360, 660),
    )
