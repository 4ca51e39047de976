"""The real loop, on a simulated clock and screen."""

import math
from itertools import pairwise

import pygame
import pytest

from game.engine import pacing
from game.engine.app import App
from game.engine.stack import Scene

SECONDS = 20


class Clock:
    now = 0.0

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds + 0.0007  # a real sleep is always late


class Timed(Scene):
    rests = False
    drawing = 0  # seconds

    def __init__(self, app, clock):
        self.app, self.clock, self.steps = app, clock, []

    def update(self, dt):
        self.steps.append(dt)
        self.clock.now += 0.001
        if self.clock.now > SECONDS:
            self.app.stack.clear()

    def draw(self, screen):
        self.clock.now += self.drawing


@pytest.fixture
def play(rig, monkeypatch):
    """Returns each frame's step. `shown_at` says when a flip at a given time returns."""

    def play(claimed_rate, shown_at=lambda now: now):
        clock = Clock()
        monkeypatch.setattr(pacing, "time", clock)
        monkeypatch.setattr(pygame.display, "is_vsync", lambda: claimed_rate is not None)
        monkeypatch.setattr(pygame.display, "get_current_refresh_rate", lambda: claimed_rate)
        monkeypatch.setattr(pygame.display, "flip", lambda: setattr(clock, "now", shown_at(clock.now)))
        app = App(pygame.Surface((8, 8)), rig.app.settings, rig.app.audio)
        app.stack.push(scene := Timed(app, clock))
        app.run()
        return scene.steps

    return play


def refreshing(rate):
    return lambda now: (math.floor(now * rate) + 1) / rate


@pytest.mark.parametrize(
    ("claimed", "real"), [(30, 30), (59, 59.94), (60, 60.05), (72, 72), (75, 75), (90, 90)]
)
def test_with_vsync_every_refresh_gets_one_frame(play, claimed, real):
    steps = play(claimed, refreshing(real))
    assert steps[1:] == pytest.approx([1 / real] * (len(steps) - 1))


@pytest.mark.parametrize("drawing", [0, 0.007])
@pytest.mark.parametrize(
    ("claimed", "real", "every"),
    [
        (100, 100, 2),
        (119, 119.88, 2),
        (143, 143.86, 2),
        (144, 144, 2),
        (165, 165, 3),
        (239, 239.76, 4),
        (240, 240, 4),
    ],
)
def test_a_fast_screen_gets_evenly_spaced_frames_within_the_cap(
    play, monkeypatch, claimed, real, every, drawing
):
    monkeypatch.setattr(Timed, "drawing", drawing)
    steps = play(claimed, refreshing(real))
    assert steps[2:] == pytest.approx([every / real] * (len(steps) - 2))
    assert real / every <= 72


def test_no_screen_gets_too_few_frames_and_only_a_few_get_more_than_the_cap():
    frames = {rate: rate / pacing.refreshes_a_frame(rate) for rate in range(50, 541)}
    assert min(frames.values()) >= 48
    assert [rate for rate in frames if frames[rate] > 72] == list(range(73, 96))


@pytest.mark.parametrize(("claimed", "frames"), [(120, 60.5), (144, 72), (240, 60.25)])
def test_a_fast_screen_whose_driver_does_not_wait_keeps_to_the_cap(play, claimed, frames):
    steps = play(claimed)[2:]
    assert steps == pytest.approx([1 / frames] * len(steps))


def test_without_vsync_there_are_sixty_frames_a_second(play):
    steps = play(None)
    assert len(steps) == pytest.approx(60 * SECONDS, abs=1)
    assert sum(steps) == pytest.approx(SECONDS, abs=0.02)


@pytest.mark.parametrize("claimed", [0, 30, 60, 75])
def test_a_driver_that_claims_vsync_but_does_not_wait_never_spins(play, claimed):
    steps = play(claimed)
    assert len(steps) == pytest.approx(60 * SECONDS, abs=9)
    assert sum(steps) == pytest.approx(SECONDS, abs=0.02)


def test_sdl_s_imitation_of_vsync_in_whole_milliseconds_gives_way_to_a_true_sixty(play):
    last = [0.0]

    def every_16_ms(now):
        last[0] = max(now, last[0] + 0.016)
        return last[0]

    assert sum(play(60, every_16_ms)[-600:]) == pytest.approx(10, abs=0.02)


def test_vsync_that_stops_while_the_window_is_covered_is_taken_up_again(play):
    covered = []

    def shown_at(now):
        if 5 < now < 10:
            covered.append(now)
            return now
        if covered and covered[-1] < 10:
            covered.append(now)
            pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
        return refreshing(75)(now)

    assert play(75, shown_at)[-100:] == pytest.approx([1 / 75] * 100)
    assert len(covered) == pytest.approx(5 * 60, abs=10)


def test_a_stall_is_not_made_up_for_with_a_burst_of_frames(play):
    steps = play(None, lambda now: now + 1 if 5 < now < 6 else now)
    assert max(steps) == 0.1
    assert min(first + second for first, second in pairwise(steps[1:])) > 1.9 / 60


def test_the_first_frame_does_not_wait(play):
    assert play(None)[:2] == pytest.approx([0, 1 / 60], abs=0.001)


def test_a_rest_keeps_to_the_timer_and_the_screen_sets_the_pace_again_afterwards(play, monkeypatch):
    monkeypatch.setattr(Timed, "rests", property(lambda scene: scene.clock.now < 15))
    steps = play(144, refreshing(144))
    assert steps[-100:] == pytest.approx([1 / 72] * 100)
    assert len(steps) == pytest.approx(15 * 72 + 5 * 60, rel=0.02)
