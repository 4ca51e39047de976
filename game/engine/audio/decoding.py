"""SDL locks the whole mixer while it decodes a sound, and a frame that touched the mixer would wait too."""

import io
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

_mixer = threading.Lock()


def decode(source: Path | io.BytesIO) -> pygame.Sound:
    """Call it off the main thread."""
    with _mixer:
        return pygame.Sound(file=source)


@contextmanager
def mixer_if_free() -> Iterator[bool]:
    """Yields False while a sound is being decoded. Try again in the next frame."""
    free = _mixer.acquire(blocking=False)
    try:
        yield free
    finally:
        if free:
            _mixer.release()
