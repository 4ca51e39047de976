"""The lobby's backdrop and blank cards are a kept copy. It must never be out of date."""

from game.engine.input.actions import Button
from game.shell.lobby.lobby import Lobby


def test_the_kept_picture_follows_who_comes_and_goes_and_a_visit_to_the_next_screen(rig):
    first, second = rig.plug(), rig.plug()
    rig.stack.push(lobby := Lobby(rig.couch))
    for pad, *buttons in (
        (first, Button.SOUTH),
        (second, Button.SOUTH),
        (first, Button.WEST),
        (second, Button.EAST),
        (first, Button.SOUTH, Button.START, Button.EAST),
    ):
        rig.press(pad, *buttons)
        rig.finish_sliding()
        kept = rig.pixels()
        assert rig.top is lobby and rig.app.screen_copy.holds
        rig.forget_still_layer()
        same = rig.pixels() == kept
        assert same
    assert "choose" in rig.phases
