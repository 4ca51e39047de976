"""The travellers' faces, which walk along the road to the stop that is chosen."""

from collections.abc import Sequence

from pygame import Vector2

from game.cubes.journey.stops import GATES, STOPS, STOPS_IN, Stop
from game.cubes.screens.journey.land import on_road
from game.engine.tween import arc, lerp, span
from game.party.players import Member
from game.storage.settings import Settings
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, SIDES

_PACE = 3.2  # stops a second, at the least
_FROM_LAND_TO_LAND = 1.0  # seconds
_ON_A_CUBE, _AT_A_GATE = -104, 84  # how far below the road they stand


class Walk:
    def __init__(self, settings: Settings, start: Stop) -> None:
        self._settings = settings
        self._at = float(start.index)  # between two stops while they walk
        self.goal = start

    @property
    def land(self) -> int:
        return STOPS[round(self._at)].land

    @property
    def arrived(self) -> bool:
        return self._at == self.goal.index

    @property
    def darkness(self) -> float:
        """It is 1 at the moment when they pass from one land to the next."""
        return span(abs(self._past_the_end), 0.1, 0.5)

    @property
    def _past_the_end(self) -> float:
        """How far they are beyond this land's stops. It is less than nothing before the first."""
        stops = STOPS_IN[self.land]
        return self._at - min(stops[-1].index, max(stops[0].index, self._at))

    def jump_to(self, stop: Stop) -> None:
        self.goal, self._at = stop, stop.index

    def update(self, dt: float) -> None:
        to_go = self.goal.index - self._at
        pace = 1 / _FROM_LAND_TO_LAND if self._past_the_end and abs(to_go) < 2 else max(_PACE, 4 * abs(to_go))
        step = pace * dt * self._settings.speed
        if step >= abs(to_go) or self._settings.reduced_motion:
            self._at = self.goal.index
        else:
            self._at += step if to_go > 0 else -step

    @property
    def place(self) -> Vector2:
        """They stand on top of a puzzle's cube, and at the foot of a gate."""
        land = self.land
        road = on_road(land, self._at + self._past_the_end - STOPS_IN[land][0].index)
        at_gate = 1 - span(abs(self._at - GATES[land].index), 0, 0.6)
        return road + Vector2(0, lerp(_ON_A_CUBE, _AT_A_GATE, at_gate))

    def paint(self, paint: Painter, members: Sequence[Member], seconds: float, shake: int) -> None:
        for seat, member in enumerate(members):
            bob = (
                paint.sway(seconds + seat / 3, 1.2, 4)
                if self.arrived
                else 34 * arc((2 * self._at + seat / 2) % 1)
            )
            centre = self.place + Vector2((seat - (len(members) - 1) / 2) * 100 + shake, -bob)
            paint.disc(centre, 58, INK)
            paint.disc(centre, 53, SIDES[seat])
            paint.disc(centre, 46, CREAM)
            paint.picture(member.player.face, centre, 72)
