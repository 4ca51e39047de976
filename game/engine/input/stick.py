"""A stick as one direction at a time, however worn it is."""

import math

import pygame

from game.engine.input.actions import DIRECTIONS, Button
from game.storage.settings import Settings

# A direction starts beyond `pushed` and ends inside this, so a wobble at the edge is one press.
_CENTRED = 0.35
_TRAVEL = 0.3  # a push also goes this far beyond where the stick has been resting
_SETTLING = 0.5  # seconds for the resting place to catch up, so that a slow creep is never a push
_SAGGING = 0.25  # seconds between the two marks, after which the stick has been let go
_JAMMED = 8.0  # seconds in one direction


class Stick:
    def __init__(self) -> None:
        self.direction: Button | None = None
        self.pushed = Settings.stick_push
        self.position = pygame.Vector2()
        self._rest = pygame.Vector2()
        self._held = self._sagged = 0.0

    def rest_at(self, axis: int, value: float) -> None:
        self.position[axis] = self._rest[axis] = value

    def move(self, axis: int, value: float) -> None:
        self.position[axis] = value
        if self.direction and self._lean(self.direction) >= max(
            _CENTRED, self._resting(self.direction) + 0.1
        ):
            return
        pushed = [
            way for way in DIRECTIONS if self._lean(way) > max(self.pushed, self._resting(way) + _TRAVEL)
        ]
        self.direction = max(pushed, key=self._lean, default=None)
        self._held = self._sagged = 0.0

    def update(self, dt: float) -> None:
        if self.direction is None:
            self._rest = self._rest.lerp(self.position, 1 - math.exp(-min(dt, 0.1) / _SETTLING))
            return
        self._held += dt
        self._sagged = self._sagged + dt if self._lean(self.direction) < self.pushed else 0.0
        if self._sagged > _SAGGING or self._held > _JAMMED:
            self.direction = None
            self._rest = self.position.copy()

    def _lean(self, way: Button) -> float:
        return self.position.dot(DIRECTIONS[way])

    def _resting(self, way: Button) -> float:
        return self._rest.dot(DIRECTIONS[way])
