"""Until the reveal, the room learns that somebody pressed, and never what."""

import zlib
from contextlib import closing

import pytest

from game.engine.input.actions import Button
from game.match_game.flow import Mode
from tests.support.match_play import seated_pads, start
from tests.support.rig import Rig

LEFT_A, RIGHT_B = (Button.LEFT, Button.SOUTH), (Button.RIGHT, Button.EAST)
LEFT_B, RIGHT_A = (Button.LEFT, Button.EAST), (Button.RIGHT, Button.SOUTH)


def watch(presses, mode=Mode.TEAM, friend=LEFT_A, **options):
    """Every frame's pixels, sounds and rumbles up to the first board's turn, and the first player's pick."""
    with closing(Rig()) as rig:
        pads = seated_pads(rig, 2)
        scene = start(rig, mode, **options)
        rig.wait(0.7)
        rumbles, frames = [], []
        holders = [seat.device for seat in scene.seats]  # pads get new names in each rig
        rig.app.controls.rumble = lambda device, *how: rumbles.append((holders.index(device), *how))

        def frame(dt=0.2):
            rig.app.update(dt)
            if scene.phase != "reveal":
                frames.append((zlib.crc32(rig.draw().get_buffer()), tuple(rig.sounds), tuple(rumbles)))

        rig.frame = frame
        rig.press(pads[0], *presses)
        rig.press(pads[1], *friend)
        rig.until(lambda: scene.phase == "reveal", 5)
        return frames, scene.state.current.boards[0]


@pytest.mark.parametrize(
    ("one", "other", "setting"),
    [
        pytest.param(LEFT_A, RIGHT_B, {}, id="one pick matches a team-mate"),
        pytest.param(LEFT_A + LEFT_A, LEFT_B + RIGHT_A, {"mode": Mode.SINGLES}, id="a change of mind"),
        pytest.param(RIGHT_B, RIGHT_A, {"friend": (), "seconds": 3}, id="through Time's Up"),
        pytest.param(
            (Button.UP, Button.WEST, *RIGHT_B), (Button.DOWN, Button.NORTH, *LEFT_B), {}, id="empty places"
        ),
    ],
)
def test_rounds_that_differ_only_in_a_pick_look_sound_and_feel_the_same(one, other, setting):
    (frames, board), (other_frames, other_board) = watch(one, **setting), watch(other, **setting)
    assert board and other_board and board != other_board
    assert frames == other_frames
    _, sounds, rumbles = frames[-1]
    assert "hand" in sounds and any(seat == 0 for seat, *_ in rumbles)


def test_practice_shows_the_arrow_and_the_pick():
    (frames, _), (other_frames, _) = watch(LEFT_A, practice=True), watch(RIGHT_B, practice=True)
    after_arrow, after_button = 0, 2
    assert frames[after_arrow][0] != other_frames[after_arrow][0]
    assert frames[after_button][0] != other_frames[after_button][0]
