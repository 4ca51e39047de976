import pygame

from game.engine.screen_copy import ScreenCopy


def test_a_copy_that_was_begun_on_an_older_picture_is_whole_once_it_is_retaken():
    screen, shown = pygame.Surface((40, 500)), pygame.Surface((40, 500))
    copy = ScreenCopy(screen)
    copy.grow()
    copy.grow()
    assert 0 < copy.missing.height < screen.height
    for y in range(screen.height):
        screen.fill((y % 256, y // 256, 9), (0, y, 40, 1))
    copy.retake()
    copy.draw(shown)
    assert not copy.missing
    assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(screen, "RGB")
