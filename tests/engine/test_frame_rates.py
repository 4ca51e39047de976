"""Everything takes the same time on a 30, 60 or 144 Hz screen."""

import pytest

from game.engine.input.actions import Button
from game.engine.input.controls import REPEAT_DELAY, REPEAT_EVERY
from game.engine.stack import Scene
from game.engine.tween import Timeline, Tween
from game.match_game.flow import Phase
from game.shell.dialogs.confirm import HOLD_SECONDS, Confirm
from tests.support import match_play


class Counter(Scene):
    phase = "counter"
    count = 0

    def handle(self, action):
        self.count += 1

    def draw(self, screen):
        pass


@pytest.fixture(params=[30, 60, 144], autouse=True)
def rate(request, rig):
    rig.rate = request.param
    rig.stack.push(Counter())


def assert_takes(rig, seconds, done):
    frames = 0
    while not done() and frames < 2 * seconds * rig.rate:
        rig.frame()
        frames += 1
    assert frames == pytest.approx(seconds * rig.rate, abs=1.01)


def test_a_held_direction_repeats(rig):
    rig.hold(rig.plug(), Button.DOWN)
    assert_takes(rig, REPEAT_DELAY + 40 * REPEAT_EVERY, lambda: rig.top.count == 42)


def test_the_hold_that_quits(rig):
    pad, done = rig.plug(), []
    rig.seat(pad)
    rig.stack.push(Confirm(rig.couch, "Quit?", "🚪", "Stay", "quit", lambda: done.append(True)))
    rig.hold(pad, Button.NORTH)
    assert_takes(rig, HOLD_SECONDS - 1 / rig.rate, lambda: done)


def test_a_tween(rig):
    tween = Tween(rig.app.settings, 0.77)
    rig.top.update = tween.update
    tween.start()
    assert_takes(rig, 0.77, lambda: not tween.running)


def test_a_run_of_short_beats(rig):
    timeline = Timeline(rig.app.settings)
    rig.top.update = timeline.update
    for _ in range(20):
        timeline.add("hop", 0.11)
    assert_takes(rig, 2.2, lambda: not timeline.busy)


def test_a_question_s_clock(rig):
    match_play.seated_pads(rig, 2)
    scene = match_play.start(rig, seconds=30)
    assert_takes(rig, 30, lambda: scene.state.phase is not Phase.ANSWERING)
