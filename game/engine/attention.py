"""Whether anybody is looking: the window's focus, sleep, and a second copy in front of this one."""

import threading
import time
from contextlib import suppress
from pathlib import Path

import pygame

_SLEEP = 3.0  # seconds between two frames that mean the machine was asleep
_LOOK_EVERY = 0.25


class Attention:
    def __init__(self) -> None:
        self.away = False  # something took the players' eyes off the game, and nobody has pressed since
        self._focused = True
        self._minimised = False
        self._behind = False
        self._last_frame: float | None = None

    @property
    def dormant(self) -> bool:
        return self._minimised or (self._behind and not self._focused)

    def feed(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._focused = event.type == pygame.WINDOWFOCUSGAINED
            self.away |= not self._focused
            self._minimised &= not self._focused
        elif event.type == pygame.WINDOWMINIMIZED:
            self._minimised = self.away = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._minimised = False

    def watch(self) -> None:
        """Call it once a frame. Only the wall clock goes on during sleep on every system."""
        now = time.time()
        self.away |= now - (self._last_frame or now) > _SLEEP
        self._last_frame = now

    def mind_other_copies(self, folder: Path) -> None:
        """Pads reach every running copy, so the copy in front holds a lock and the others lie dormant."""
        threading.Thread(target=self._keep_looking, args=(folder / "front.lock",), daemon=True).start()

    def _keep_looking(self, path: Path) -> None:
        time.sleep(_LOOK_EVERY)
        from filelock import FileLock  # too slow to import before the first frame

        front = FileLock(path, blocking=False)
        while True:
            behind = False
            with suppress(OSError, NotImplementedError):  # in a read-only folder each copy plays on
                try:
                    if not front.is_locked:
                        front.acquire()
                except TimeoutError:
                    behind = True
                if not self._focused:
                    front.release()
            self._behind = behind
            time.sleep(_LOOK_EVERY)
