"""One sampler map, exported by Tiled 1.8 in each layer format, and tmxrasterizer's picture of it.

It has all eight flips, an image collection, margins, offsets, nested and hidden groups and a render order.
The base64 and gzip maps use external tilesets.
"""

import shutil
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.cubes.art.scenery import Scenery
from game.cubes.stages import SIZE, copy_stage, read_stage

SAVED = Path(__file__).parent / "saved_by_tiled"


def difference_from_tiled(stage):
    screen = pygame.Surface(SIZE)
    Scenery(stage).draw(screen, 0)
    theirs = pygame.surfarray.array3d(pygame.image.load(SAVED / "tmxrasterizer.png"))
    return np.abs(pygame.surfarray.array3d(screen).astype(np.int16) - theirs).max()


@pytest.mark.parametrize("name", ["csv", "base64", "zlib", "gzip"])
def test_we_draw_what_tiled_draws(name):
    stage = read_stage(SAVED / f"{name}.tmx")
    assert stage.hand == (780, 174, 360, 660)
    assert difference_from_tiled(stage) <= 2


def test_a_copy_needs_none_of_the_original_files(tmp_path):
    original = shutil.copytree(SAVED, tmp_path / "original")
    copy = copy_stage(read_stage(original / "gzip.tmx"))
    shutil.rmtree(original)
    assert difference_from_tiled(read_stage(copy)) <= 2
