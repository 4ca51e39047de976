import pygame
import pytest

from game.engine.surfaces import opaque_copy


@pytest.mark.parametrize("width", [1, 4, 7, 1920])
def test_a_copy_has_the_same_pixels_in_rows_that_sdl_copies_through_the_cache(width):
    picture = pygame.Surface((width, 3))
    picture.fill((10, 20, 30))
    picture.set_at((width - 1, 2), (200, 100, 50))
    copy = opaque_copy(picture)
    assert copy.size == picture.size
    assert pygame.image.tobytes(copy, "RGB") == pygame.image.tobytes(picture, "RGB")
    assert copy.get_pitch() % 16
