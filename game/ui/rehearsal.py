"""Makes the pictures of what comes next, a few in each frame, by painting it a strip at a time."""

from collections.abc import Callable, Hashable
from contextlib import nullcontext

from game.ui.gradual import GradualPainter
from game.ui.painter import Painter

_STRIP = 64  # pixels


class Rehearsal:
    def __init__(self) -> None:
        self._left = 0
        self._seen: set[Hashable] = set()

    def step(self, paint: Painter, coming: Callable[[Painter], object]) -> None:
        """Call it before the frame is painted, which must then cover the whole screen."""
        surface, clip = paint.surface, paint.surface.get_clip()
        if self._left < surface.width and clip.size == surface.size:
            surface.set_clip((self._left, 0, _STRIP, surface.height))
            with paint.targets.ignored() if paint.targets else nullcontext():
                coming(gradual := GradualPainter(surface, paint.settings, seen=self._seen))
            surface.set_clip(clip)
            self._left += _STRIP * (not gradual.put_off)
