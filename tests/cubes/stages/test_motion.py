import json
from dataclasses import replace

import pytest

from game.cli import main
from game.cubes.art.scenery import Scenery
from game.cubes.stages import built_in_stages, read_stage
from game.cubes.stages.motion import MAX_REDRAWN, MAX_REDRAWN_FRAMES
from tools.measure_stages import MOVING, STILL, write_map


def moving(stage):
    return sum(piece.animated for piece in stage.scenery)


def test_the_built_in_stages_move_whole():
    assert all(moving(stage) and not stage.held_still for stage in built_in_stages())


@pytest.mark.parametrize(
    ("case", "tiles", "still_moving"),
    [
        (((24, 24), [[MOVING]]), 3600, MAX_REDRAWN),
        (((24, 24), [[MOVING], [STILL]]), 7200, MAX_REDRAWN // 2),
        (((24, 24), [[STILL], [MOVING, 0]]), 5400, 1800),
        (((24, 24), [[MOVING, 0], [0, STILL]]), 3600, 1800),
        (((120, 120), [[MOVING]] * 2), 288, 288),
        (((120, 120), [[MOVING]] * 3), 432, 288),
        (((1920, 1080), [[MOVING], [STILL], [STILL]]), 3, 0),
        (((24, 24), [[MOVING, 0]], 100), 1800, MAX_REDRAWN_FRAMES // 100),
    ],
    ids=["many", "still over", "still under", "still beside", "at the limit", "large", "buried", "long"],
)
def test_a_heavy_stage_opens_whole_with_only_the_extra_held_still(tmp_path, case, tiles, still_moving):
    stage = read_stage(write_map(tmp_path, *case))
    assert (len(stage.scenery), moving(stage)) == (tiles, still_moving)
    assert len(Scenery(stage)._overlays) <= MAX_REDRAWN


def test_a_held_tile_shows_its_first_frame_and_those_in_front_move(tmp_path):
    stage = read_stage(write_map(tmp_path, (120, 120), [[MOVING]] * 3))
    assert stage.scenery[:144] == tuple(replace(p, frames=p.frames[:1]) for p in stage.scenery[288:])
    assert stage.held_still == 144


def test_check_notes_what_is_held_still(tmp_path, capsys):
    path = str(write_map(tmp_path, (120, 120), [[MOVING]] * 3))
    note = "Note: To keep play smooth, 144 of the animated tiles are held still."
    assert main(["check", path]) == 0
    assert note in capsys.readouterr().out
    assert main(["check", "--json", path]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["animated_tiles"] == 432 and note in printed.err
    write_map(tmp_path, (120, 120), [[MOVING]] * 2)
    assert main(["check", path]) == 0
    assert "Note" not in capsys.readouterr().out
