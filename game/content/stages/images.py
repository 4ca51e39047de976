"""Checks the image files that a stage names."""

from pathlib import Path

import pygame

from game.content.stages.stage import Fault

MAX_IMAGE_BYTES = 30_000_000


def image_size(path: Path) -> tuple[int, int]:
    """Decodes the whole file, so that a damaged one is found now and not in the middle of a game."""
    try:
        if not path.is_file():
            raise Fault(f"the picture {path} is missing")
        if path.stat().st_size > MAX_IMAGE_BYTES:
            raise Fault(f"the picture {path} is larger than {MAX_IMAGE_BYTES // 1_000_000} MB")
        return pygame.image.load(path).get_size()
    except (OSError, pygame.error) as error:
        raise Fault(f"the picture {path} cannot be read ({error})") from error
