from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.cubes.art.scenery import Scenery
from game.cubes.stages import SIZE, Frame, Piece, Tile, built_in_stages
from game.resources.images import measure_image

RED, GREEN, BLUE, WHITE = (pygame.Color(name) for name in ("red", "green", "blue", "white"))


@pytest.fixture
def sheet(tmp_path):
    """Red and green above blue and white, a pixel each."""
    image = pygame.Surface((2, 2))
    for place, colour in {(0, 0): RED, (1, 0): GREEN, (0, 1): BLUE, (1, 1): WHITE}.items():
        image.set_at(place, colour)
    pygame.image.save(image, tmp_path / "sheet.png")
    return measure_image(tmp_path / "sheet.png")


def tile(sheet, area):
    return Tile(sheet, area)


def drawn(stage, seconds=0):
    screen = pygame.Surface(SIZE)
    screen.fill("magenta")
    Scenery(stage).draw(screen, seconds)
    return screen


def stage_of(*pieces):
    return replace(built_in_stages()[0], scenery=pieces, background=(0, 0, 0))


@pytest.mark.parametrize(
    ("flips", "top_row"),
    [
        ({}, [RED, GREEN]),
        ({"flip_x": True}, [GREEN, RED]),
        ({"flip_y": True}, [BLUE, WHITE]),
        ({"flip_diagonal": True}, [RED, BLUE]),
        ({"flip_diagonal": True, "flip_x": True}, [BLUE, RED]),
    ],
)
def test_tiles_flip_as_in_tiled(sheet, flips, top_row):
    screen = drawn(stage_of(Piece((Frame(tile(sheet, (0, 0, 2, 2)), 0),), 0, 2, **flips)))
    assert [screen.get_at((x, 0)) for x in (0, 1)] == top_row


def test_an_animation_plays_and_stays_behind_a_still_tile(sheet):
    top, bottom = (Frame(tile(sheet, (0, y, 2, 1)), 500) for y in (0, 1))
    stage = stage_of(Piece((top, bottom), 0, 1), Piece((top,), 1, 1))
    for seconds, shown in ((0, RED), (0.5, BLUE)):
        screen = drawn(stage, seconds)
        assert [screen.get_at((x, 0)) for x in (0, 1)] == [shown, RED]


def test_a_faint_layer_shows_the_background(sheet):
    piece = Piece((Frame(tile(sheet, (0, 0, 1, 1)), 0),), 0, 1, opacity=0.5)
    assert drawn(stage_of(piece)).get_at((0, 0)).r == pytest.approx(128, abs=2)


def test_white_text_is_readable_in_the_middle_and_along_the_bottom():
    for stage in built_in_stages():
        screen = drawn(stage)
        for area in (stage.hand, (480, 900, 960, 100)):
            # At the scale of a letter: a star may be brighter.
            part = screen.subsurface(area)
            patches = pygame.transform.smoothscale(part, (part.width // 20, part.height // 20))
            light = (pygame.surfarray.array3d(patches) / 255) ** 2.2 @ np.array([0.2126, 0.7152, 0.0722])
            assert 1.05 / (light.max() + 0.05) >= 4.5
