"""Easing, and animations that follow the player's speed and motion settings."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.storage.settings import Settings

Name = TypeVar("Name", bound=str)


def span(t: float, start: float, end: float) -> float:
    """How far t has come from start to end, held within 0..1."""
    return min(1.0, max(0.0, (t - start) / (end - start)))


def lerp(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """Goes a little past 1 and settles back."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2 if t else 0.0  # rounding would leave a speck


def arc(t: float) -> float:
    """The height of a thrown thing: 0, up to 1, and back to 0."""
    return 4 * t * (1 - t)


class Tween:
    """Runs t from 0 to 1 once for each start(). It begins finished."""

    def __init__(self, settings: Settings, seconds: float) -> None:
        self._settings = settings
        self._seconds = seconds
        self.t = 1.0

    @property
    def running(self) -> bool:
        return self.t < 1

    def start(self) -> None:
        self.t = 0.0

    def update(self, dt: float) -> None:
        self.t = min(1.0, self.t + dt * self._settings.speed / self._seconds)

    def shake(self, pixels: float) -> int:
        """Gives the offset of a dying wobble, which is 0 with reduced motion."""
        if self._settings.reduced_motion:
            return 0
        return round(math.sin(self.t * 5 * math.pi) * (1 - self.t) * pixels)

    def hop(self, pixels: float) -> int:
        """Gives the height of one jump, which is 0 with reduced motion."""
        return 0 if self._settings.reduced_motion else round(arc(self.t) * pixels)


@dataclass(frozen=True)
class _Beat(Generic[Name]):
    name: Name | None
    seconds: float
    begin: Callable[[], object] | None
    skippable_after: float


class Timeline(Generic[Name]):
    """Named beats played one after another. A scene draws from `name` and `t`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._waiting: deque[_Beat[Name]] = deque()
        self._beat: _Beat[Name] | None = None
        self.elapsed = 0.0

    @property
    def busy(self) -> bool:
        return self._beat is not None

    @property
    def name(self) -> Name | None:
        return self._beat.name if self._beat else None

    @property
    def skippable(self) -> bool:
        """Whether a press ends this beat, once its grace is over."""
        return self._beat is not None and self._beat.skippable_after < math.inf

    @property
    def endless(self) -> bool:
        """Whether only a press ends this beat."""
        return self._beat is not None and self._beat.seconds == math.inf

    @property
    def seconds_left(self) -> float:
        """It is what remains of this beat, in real time."""
        return (self._beat.seconds - self.elapsed) / self._settings.speed if self._beat else 0.0

    @property
    def t(self) -> float:
        return self.elapsed / self._beat.seconds if self._beat and self._beat.seconds else 1.0

    def add(
        self,
        name: Name | None,
        seconds: float,
        begin: Callable[[], object] | None = None,
        *,
        skippable: bool = False,
        grace: float = 0.3,
    ) -> None:
        """A press within `grace` of the beginning was meant for the beat before."""
        self._waiting.append(_Beat(name, seconds, begin, grace if skippable else math.inf))
        if not self.busy:
            self._next(0.0)

    def then(self, call: Callable[[], object]) -> None:
        """Calls once the beats before it have ended."""
        self.add(None, 0.0, call)

    def clear(self) -> None:
        self._waiting.clear()
        self._beat, self.elapsed = None, 0.0

    def skip(self) -> bool:
        if not (self._beat and self.elapsed > self._beat.skippable_after):
            return False
        self._next(0.0)
        return True

    def update(self, dt: float) -> None:
        if self._beat:
            self.elapsed += dt * self._settings.speed
            if self.elapsed >= self._beat.seconds:
                self._next(self.elapsed - self._beat.seconds)

    def _next(self, spare: float) -> None:
        while self._waiting:
            beat = self._beat = self._waiting.popleft()
            self.elapsed = spare
            if beat.begin:
                beat.begin()
            if self._beat is not beat or spare < beat.seconds:  # `begin` may have cleared the timeline
                return
            spare -= beat.seconds
        self._beat, self.elapsed = None, 0.0
