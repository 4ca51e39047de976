"""Opens the image files that a stage names, so that damage is found before play."""

from pathlib import Path

import pygame

from game.content.stages.stage import Fault

MAX_IMAGE_BYTES = 30_000_000


def open_image(path: Path) -> pygame.Surface:
    try:
        if not path.is_file():
            raise Fault(f"the picture {path} is missing")
        if path.stat().st_size > MAX_IMAGE_BYTES:
            raise Fault(f"the picture {path} is larger than {MAX_IMAGE_BYTES // 1_000_000} MB")
        return pygame.image.load(path)
    except (OSError, pygame.error) as error:
        raise Fault(f"the picture {path} cannot be read ({error})") from error
