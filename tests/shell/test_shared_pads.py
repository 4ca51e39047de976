"""What the voice says to those who pass a pad."""

import pytest

from game.engine.input.actions import Button
from game.match_game.flow import AnswerBy, Mode, Phase
from game.match_game.voice_lines import Call
from game.shell.voice_lines import Call as ShellCall
from tests.support import cube_play, match_play
from tests.support.rig import device_of


def four_on_two_pads(rig):
    pads = match_play.seated_pads(rig, 2)
    for pad in pads:
        rig.couch.party.add_sharer(device_of(pad))
    return pads


@pytest.mark.parametrize(("mode", "seats"), [(Mode.TEAM, 6), (Mode.SINGLES, 4)])
def test_both_who_wait_are_called_and_then_told_to_hand_the_pads_back(rig, mode, seats):
    pads = four_on_two_pads(rig)
    game = match_play.start(rig, mode, seats)
    for pad in pads:
        match_play.pick(rig, pad, 0)
    rig.until(lambda: ShellCall.YOUR_TURN in rig.said)
    assert rig.said[-5:-1] == ["Unicorn.", "Dragon.", ShellCall.YOUR_TURN, ShellCall.TAKE_THE_PADS]
    rig.wait(0.7)
    for pad in pads:
        rig.press(pad, Button.SOUTH)
        match_play.pick(rig, pad, 1)
    rig.until(lambda: game.state.asked == 2 and game.state.phase is Phase.ANSWERING)
    assert rig.said.count(Call.HAND_ALL_BACK) == 1


def test_each_writer_is_told_to_take_the_pad(rig):
    pads = four_on_two_pads(rig)
    game = match_play.start(rig, Mode.SINGLES, 4, answer_by=AnswerBy.WRITE)
    for pad, letter in zip(pads * 2, "abcd", strict=True):
        match_play.write(rig, pad, letter)
    rig.until(lambda: game.state.asked == 2 and game.phase == "question")
    assert rig.said.count(ShellCall.TAKE_THE_PAD) == 4 and Call.HAND_ALL_BACK not in rig.said


def test_at_the_cubes_a_player_who_shares_is_told_to_take_the_pad(rig):
    rig.couch.party.add_sharer(rig.seat(rig.plug()).device)
    cube_play.sit_down(rig, people=0)
    rig.frame()
    assert rig.said.count(ShellCall.TAKE_THE_PAD) == 1
