"""Times frames, beside a reference frame that says how fast this machine is just now."""

import random
import time
from collections import defaultdict
from collections.abc import Callable
from statistics import median

import pygame

from game.engine.app import App
from game.ui.pictures import picture

_REFERENCE_EVERY = 60  # frames
_REFERENCE_RUN = 5  # in a row, so that most find their pictures in the processor's cache, and are quick
SLOW = 8  # reference frames, which a 60 Hz screen would miss


class Reference:
    """A 1080p background, 50 alpha sprites of 130 px and 300 of 12 px."""

    def __init__(self, screen: pygame.Surface) -> None:
        self._screen = screen
        self._background = pygame.Surface(screen.size).convert()
        self._background.fill((44, 28, 108))
        chance = random.Random(0)
        self._sprites = [
            (image, (chance.randrange(screen.width - size), chance.randrange(screen.height - size)))
            for size, count in ((130, 50), (12, 300))
            for image in [picture("🦊", size).copy()] * count
        ]

    def draw(self) -> None:
        self._screen.blit(self._background, (0, 0))
        for image, place in self._sprites:
            self._screen.blit(image, place)
        pygame.display.flip()


class Stopwatch:
    def __init__(self, app: App, clock: Callable[[], float] = time.perf_counter) -> None:
        self._app = app
        self._clock = clock
        self._reference = Reference(app.screen)
        self._references: list[float] = []
        # Plain numbers and strings, or the game's garbage collector would be timed looking through them.
        self.times: list[float] = []
        self.phases: list[str] = []
        self.shown_at = 0.0  # when the last frame ended, by a clock that other processes share

    def frame(self, dt: float, first: Callable[[], object] = lambda: None) -> None:
        """One whole frame of the game. `first` is timed with it."""
        app, was = self._app, self._phase
        began = self._clock()
        first()
        app.update(dt)
        app.draw()
        pygame.display.flip()
        self.shown_at = time.monotonic()
        self.times.append(self._clock() - began)
        self.phases.append(was if was == self._phase else f"{was} → {self._phase}")
        if len(self.times) % _REFERENCE_EVERY == 0:
            self._time_reference()

    @property
    def _phase(self) -> str:
        return getattr(self._app.stack.top, "phase", "") if self._app.running else "launch"

    def _time_reference(self) -> None:
        for _ in range(_REFERENCE_RUN):
            began = self._clock()
            self._reference.draw()
            self._references.append(self._clock() - began)

    @property
    def reference(self) -> float:
        return median(self._references)

    def ratio(self, share: float) -> float:
        """In reference frames, the time that this share of the frames stayed within."""
        times = sorted(self.times)
        return times[min(len(times) - 1, int(share * len(times)))] / self.reference

    @property
    def longest(self) -> tuple[float, str]:
        """Nothing is moving yet before the first frame, which counts towards the launch."""
        return max(zip(self.times[1:], self.phases[1:], strict=True))

    @property
    def slow(self) -> list[tuple[float, str]]:
        limit = SLOW * self.reference
        return [lap for lap in zip(self.times, self.phases, strict=True) if lap[0] > limit]

    @property
    def by_phase(self) -> dict[str, list[float]]:
        """Gives each phase's frames in reference frames, quickest first."""
        laps, reference = defaultdict(list), self.reference
        for seconds, phase in sorted(zip(self.times, self.phases, strict=True)):
            laps[phase.rpartition(" → ")[2]].append(seconds / reference)
        return laps
