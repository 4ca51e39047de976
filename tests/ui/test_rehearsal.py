"""What is painted ahead of time is never seen."""

import pygame
import pytest

from game import background
from game.shell.demo import demo_scene
from game.ui.rehearsal import Rehearsal


@pytest.mark.parametrize(
    ("demo", "phase"),
    [("cubes", "deal"), ("cubes", "match"), ("team", "question"), ("pair", "goal"), ("panel", "goal")],
)
def test_a_frame_looks_the_same_with_and_without_a_rehearsal(rig, monkeypatch, demo, phase):
    scene, screen, rehearsed = demo_scene(rig.couch, demo), rig.app.screen, []
    rig.stack.reset(scene)
    while scene.phase != phase:
        rig.app.update(0.1)

    def whole_screen_at_once(_, paint, coming):
        rehearsed.append(coming(paint))

    monkeypatch.setattr(Rehearsal, "step", whole_screen_at_once)
    background.pictures.finish()
    while not rehearsed:
        assert scene.phase == phase
        rig.app.update(1 / 60)
        scene.draw(screen)
    with_it = pygame.image.tobytes(screen, "RGB")
    monkeypatch.setattr(Rehearsal, "step", lambda *_: None)
    screen.fill("magenta")
    scene.draw(screen)
    same = pygame.image.tobytes(screen, "RGB") == with_it
    assert same
