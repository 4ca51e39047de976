"""What an avatar makes of things: a face that pops up beside it, and goes again."""

from pygame.typing import Point

from game.engine.tween import Tween, overshoot, span
from game.storage.settings import Settings
from game.ui.painter import Painter
from game.ui.palette import INK

GLAD, THRILLED, SURPRISED, NEVER_MIND = "😄", "🤩", "😮", "🙃"


class Reaction:
    def __init__(self, settings: Settings) -> None:
        self._time = Tween(settings, 1.7)
        self._face = GLAD

    @property
    def face(self) -> str | None:
        return self._face if self._time.running else None

    def show(self, face: str) -> None:
        self._face = face
        self._time.start()

    def update(self, dt: float) -> None:
        self._time.update(dt)

    def paint(self, paint: Painter, centre: Point, radius: int) -> None:
        if self.face:
            t = self._time.t
            size = 1 if paint.settings.reduced_motion else overshoot(span(t, 0, 0.15)) * (1 - span(t, 0.9, 1))
            paint.disc(centre, radius, INK, size)
            paint.picture(self.face, centre, 2 * radius - 10, size, self._time.shake(16))
