"""A menu that nobody touches is drawn less often."""

from game.engine.input.actions import Button
from game.shell.demo import demo_scene
from game.shell.title.title import Title


def drawn_in(rig, monkeypatch, frames):
    """How many of this many frames the real loop draws."""
    drawn, left = [], iter(range(frames, -1, -1))

    def tick(pacer, resting):
        if not next(left):
            raise StopIteration
        return 1 / 60

    monkeypatch.setattr("game.engine.pacing.Pacer.tick", tick)
    monkeypatch.setattr(rig.app, "draw", lambda: drawn.append(1))
    try:
        rig.app.run()
    except StopIteration:
        return len(drawn)


def test_an_untouched_menu_is_drawn_in_every_third_frame_until_a_press(rig, monkeypatch):
    rig.stack.push(Title(rig.couch))
    pad = rig.plug()
    rig.wait(9)
    assert drawn_in(rig, monkeypatch, 30) == 30
    rig.wait(1)
    assert drawn_in(rig, monkeypatch, 30) == 10
    rig.press(pad, Button.LEFT)
    assert drawn_in(rig, monkeypatch, 30) == 30


def test_a_game_is_always_drawn(rig, monkeypatch):
    rig.stack.push(demo_scene(rig.couch, "team"))
    rig.wait(11)
    assert drawn_in(rig, monkeypatch, 30) == 30
