"""One land of the map: where its road runs, and how its stops look."""

import math
from bisect import bisect
from dataclasses import replace
from functools import cache

import pygame
from pygame import Vector2

from game.cubes.art.road import ArrivingRoad, Points
from game.cubes.art.scenery import ArrivingScenery
from game.cubes.journey.puzzle_file import journey_puzzles
from game.cubes.journey.stops import PUZZLES_IN_A_LAND, STOPS_IN, SURPRISE, Kind, Stop
from game.cubes.journey.travellers import Travellers
from game.cubes.rivals import RIVALS
from game.cubes.stages import Stage
from game.engine.tween import lerp, overshoot, span
from game.rules.puzzles.puzzle import MOST_STARS
from game.ui import cube_art
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, NIGHT, SCREEN, WHITE, mix
from game.ui.prizes import paint_unearned

SURPRISE_PICTURE = "🎁"
_CUBE = 112
_MIDDLE, _SWING = 615, 210  # of the road's height
# For each land, how many times its road swings down and up. It always leads right, as the pad does.
_WINDINGS = (1.5, 2.0, 1.7, 1.4, 1.85, 1.9)
_GATE = pygame.Rect(0, 0, 230, 270)
_WOOD = (176, 116, 70)
_STEP = 7  # pixels from one point of the road to the next


@cache
def _course(land: int) -> tuple[Points, list[int]]:
    """Returns the road's points, and which of them are its two ends and the stops between."""
    gate_x = 1480 if STOPS_IN[land][-1] == SURPRISE else 1690
    points: list[Vector2] = []
    for x in range(-_CUBE, SCREEN.right + _CUBE):
        point = Vector2(
            x, _MIDDLE - _SWING * math.sin(math.tau * _WINDINGS[land] * (x - gate_x) / (gate_x - 200))
        )
        if not points or point.distance_to(points[-1]) >= _STEP:
            points.append(point)
    road = tuple((round(x), round(y)) for x, y in points)
    first, gate, beyond = (bisect(road, (x, 0)) for x in (200, gate_x, 1740))
    puzzles = [
        round(lerp(first, gate, each / (PUZZLES_IN_A_LAND + 0.4))) for each in range(PUZZLES_IN_A_LAND)
    ]
    return road, [0, *[*puzzles, gate, beyond][: len(STOPS_IN[land])], len(road) - 1]


def on_road(land: int, at: float) -> Vector2:
    """`at` counts the land's stops from 0. Each end of the road counts as one more."""
    road, stops = _course(land)
    point = lerp(stops[math.floor(at) + 1], stops[math.ceil(at) + 1], at % 1)
    return Vector2(road[math.floor(point)]).lerp(road[math.ceil(point)], point % 1)


def place_of(stop: Stop) -> pygame.Rect:
    x, y = on_road(stop.land, stop.index - STOPS_IN[stop.land][0].index)
    if stop.kind is Kind.GATE:
        return _GATE.move_to(midbottom=(x, y + 60))
    return pygame.Rect(0, 0, _CUBE, _CUBE).move_to(center=(x, y))


class Land:
    def __init__(self, number: int, stage: Stage) -> None:
        self.number = number
        self.stage = stage
        self.rival = RIVALS[number]
        self._road = ArrivingRoad(_course(number)[0], mix(stage.rack.trim, CREAM, 0.65))
        self._scenery = ArrivingScenery(stage)

    @property
    def title(self) -> str:
        return f"{self.rival.player.name}'s {self.stage.title}"

    def paint(self, paint: Painter, travellers: Travellers, just_solved: Stop | None, seconds: float) -> None:
        self._scenery.paint(paint, 0 if paint.settings.reduced_motion else seconds)
        self._road.paint(paint)
        for stop in STOPS_IN[self.number]:
            reached = stop <= travellers.furthest
            if stop.kind is Kind.GATE:
                self._paint_gate(paint, place_of(stop), travellers.stands_open(stop), reached, seconds)
            elif stop.kind is Kind.SURPRISE:
                _paint_surprise(paint, place_of(stop), reached, seconds)
            else:
                popped = seconds if stop == just_solved else 1
                self._paint_puzzle(paint, stop, travellers.stars_at(stop), reached, popped)

    def _paint_puzzle(self, paint: Painter, stop: Stop, stars: int, reached: bool, popped: float) -> None:
        """Once it is solved, its cube shows the picture that made five."""
        place = place_of(stop)
        paint.panel(place.inflate(12, 12), INK, 24, 0)
        if stars:
            character = self.stage.characters[journey_puzzles()[stop.puzzle].character]
            paint.sprite(cube_art.tile(character, _CUBE), place.center)
        else:
            paint.sprite(cube_art.blank_tile(GOLD if reached else NIGHT, _CUBE), place.center)
            paint.text(
                str(stop.puzzle + 1), place.inflate(-12, -20).move(0, -4), 60, INK if reached else MIST
            )
        if not reached:
            return
        row = pygame.Rect(0, 0, 132, 46).move_to(midtop=(place.centerx, place.bottom - 4))
        paint.panel(row, INK, 23, 0)
        for star in range(MOST_STARS):
            centre = (row.centerx + (star - 1) * 40, row.centery)
            if star < stars:
                pop = overshoot(paint.motion(span(popped, 0.2 + star * 0.15, 0.5 + star * 0.15)))
                paint.picture("⭐", centre, 38, pop)
            else:
                paint_unearned(paint, "⭐", centre, 30)

    def _paint_gate(
        self, paint: Painter, gate: pygame.Rect, is_open: bool, reached: bool, seconds: float
    ) -> None:
        """The rival sits on top, in the hat that is to be won. The medal hangs in a gate that is open."""
        posts = [pygame.Rect(x, gate.top + 60, 34, gate.height - 60) for x in (gate.left, gate.right - 34)]
        beam = pygame.Rect(gate.left - 14, gate.top + 30, gate.width + 28, 64)
        bars = [
            pygame.Rect(gate.left + 44 + index * 37, beam.bottom, 30, gate.height - 100) for index in range(4)
        ]
        for bar in () if is_open else bars:
            paint.panel(bar.inflate(8, 8), INK, 12, 0)
            paint.panel(bar, _WOOD, 8, 6)
        for part in (*posts, beam):
            paint.panel(part.inflate(10, 10), INK, 20, 0)
            paint.panel(part, self.stage.rack.trim, 15, 8)
        paint.text(self.rival.player.name, beam.inflate(-20, -10).move(0, -3), 44)
        if is_open:
            paint.picture("🏅", (gate.centerx, beam.bottom + 44), 84, angle=paint.sway(seconds, 2.2, 6))
        else:
            paint.disc((gate.centerx, gate.bottom - 86), 48, INK)
            paint.disc((gate.centerx, gate.bottom - 86), 43, CREAM)
            paint.picture("🏅" if reached else "🔒", (gate.centerx, gate.bottom - 86), 62)
        head = (gate.centerx, gate.top - 50)
        paint.disc(head, 82, INK)
        paint.disc(head, 76, CREAM)
        rival = self.rival.player if is_open else replace(self.rival.player, hat=self.rival.hat)
        paint.picture(rival.face, head, 116, angle=paint.sway(seconds, 1.6, 7))


def _paint_surprise(paint: Painter, place: pygame.Rect, reached: bool, seconds: float) -> None:
    paint.disc(place.center, 78, INK)
    paint.disc(place.center, 72, WHITE if reached else NIGHT)
    if reached:
        paint.picture(SURPRISE_PICTURE, place.center, 104, angle=paint.sway(seconds, 1.2, 8))
    else:
        paint_unearned(paint, SURPRISE_PICTURE, place.center, 96)
