import pytest

from game.match_game.flow import AnswerBy, Mode
from tests.support.match_play import seated_pads, start, take_turn


@pytest.mark.parametrize("way", AnswerBy)
def test_the_last_ten_seconds_tick_and_then_the_buzzer_sounds(rig, way):
    pad, _ = seated_pads(rig, 2)
    start(rig, Mode.SINGLES, 3, answer_by=way, seconds=30)
    if way is AnswerBy.WRITE:
        take_turn(rig, pad)
    rig.until(lambda: "buzzer" in rig.sounds)
    assert [sound for sound in rig.sounds if sound in ("tick", "buzzer")] == [*["tick"] * 10, "buzzer"]
