"""The host: a face in the studio's hat, who talks and reacts."""

import pygame
from pygame.typing import Point

from game.engine.audio.mixer import Audio
from game.engine.tween import Tween
from game.match_game.art.decor import Decor
from game.match_game.flow import Moment
from game.match_game.host_lines import Cue, HostLines, Occasion
from game.storage.settings import Settings
from game.ui.painter import Painter

_FACES: dict[Occasion, str] = {
    Cue.BREATH: "🫣",
    Cue.PEOPLE_MATCH: "🤩",
    Cue.THREE_WAY: "🤯",
    Cue.MATCH_POINT: "😲",
    Moment.SCORE: "😄",
    Moment.STREAK: "😎",
    Moment.COMEBACK: "🥳",
    Moment.MISS: "🤪",
}
_QUIET, _TALKING = "🙂", "😃"
_FLAPS = 2.5  # times a second that the mouth opens


class Host:
    def __init__(self, settings: Settings, audio: Audio, seed: int, decor: Decor) -> None:
        self._decor = decor
        self._voice = audio.voice
        self._lines = HostLines(seed)
        self._face = _QUIET
        self._reacting = Tween(settings, 2.4)
        self._jump = Tween(settings, 0.4)

    @property
    def face(self) -> str | None:
        """The face that it pulls, while it is reacting."""
        return self._face if self._reacting.running else None

    def line_for(self, occasion: Occasion) -> str:
        """A line is taken ahead of time, so that a beat can be as long as its line."""
        return self._lines.take(occasion)

    def react(self, occasion: Occasion, *lines: str) -> None:
        self._face = _FACES[occasion]
        self._reacting.start()
        self._jump.start()
        self._voice.say(*lines)

    def update(self, dt: float) -> None:
        self._reacting.update(dt)
        self._jump.update(dt)

    def paint(self, paint: Painter, centre: Point, size: int, seconds: float, pose: str = "") -> None:
        """A `pose` is the face between words, in place of any reaction."""
        flapping = self._voice.speaking and (paint.settings.reduced_motion or seconds * _FLAPS % 1 < 0.55)
        at = pygame.Vector2(centre) + pygame.Vector2(
            0, paint.sway(seconds, 2.2, size / 40) - self._jump.hop(size / 8)
        )
        talking = _TALKING if flapping else pose or _QUIET
        paint_host(
            paint, self._decor, talking if pose else self.face or talking, at, size, self._jump.hop(size / 6)
        )


def paint_host(paint: Painter, decor: Decor, face: str, centre: Point, size: int, hat_lift: int = 0) -> None:
    """`size` is the face's. The hat stands half as much again above it."""
    x, y = centre[0], centre[1]
    paint.picture(decor.tie, (x, y + size * 0.56), size * 2 // 5)
    paint.picture(face, centre, size)
    paint.picture(decor.hat, (x, y - size * 0.62 - hat_lift), size * 3 // 4)
