import pygame
import pytest

from game.ui.cube_3d import Pose, render_cube

COLOURS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (255, 0, 255), (0, 255, 255)]


def faces():
    made = [pygame.Surface((100, 100), pygame.SRCALPHA) for _ in COLOURS]
    for face, colour in zip(made, COLOURS, strict=True):
        face.fill(colour)
        face.fill("black", (0, 0, 30, 30))
    return made


@pytest.mark.parametrize("face", range(6))
def test_the_chosen_face_is_in_front_and_upright(face):
    image = render_cube(faces(), Pose.showing(face), 100)
    x, y = image.get_rect().center
    assert image.get_at((x, y))[:3] == pytest.approx(COLOURS[face], abs=12)
    assert image.get_at((x - 35, y - 35))[:3] == (0, 0, 0)


def test_a_tilted_cube_shows_its_top_and_a_darker_side():
    image = render_cube(faces(), Pose.showing(0, tilt=1), 100)
    x, y = image.get_rect().center
    top, side = image.get_at((x + 10, y - 48)), image.get_at((x + 48, y + 10))
    assert top.g == 0 and top.r == top.b > 180
    assert side.r == side.g == 0 and 150 < side.b < top.b
