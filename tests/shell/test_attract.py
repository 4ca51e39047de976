"""The title screen, left alone."""

from game.engine.input.actions import Button
from game.shell.title import attract
from game.shell.title.title import LEFT_ALONE
from tests.support.shortcuts import launch


def test_left_alone_the_title_shows_each_game_in_silence_until_a_press(rig, home):
    (pad,) = launch(rig, 1)
    shown = []
    for _ in rig.couch.games:
        rig.until(lambda: rig.top.phase == "title", attract.SECONDS + 1)
        rig.until(lambda: rig.top.phase == "attract", LEFT_ALONE + 1)
        rig.wait(5)
        shown.append(type(rig.top.game).__name__)
        assert rig.app.audio.hushed and not rig.app.audio.voice.speaking
    assert shown == ["CubeScene", "MatchScene"]
    rig.press(pad, Button.EAST)
    assert (rig.top.phase, rig.app.audio.hushed) == ("title", False)
    assert {path.name for path in home.glob("*.json")} <= {"upgraded.json"}  # from the start
