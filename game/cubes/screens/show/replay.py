"""The push that decided a match, shown again slowly. Both sides are in view, since the match is over."""

import math
from dataclasses import replace

from game.cubes.art import hands, rack
from game.cubes.flow import State
from game.cubes.flow.events import Pushed
from game.cubes.screens.show import push
from game.cubes.screens.table import plates
from game.cubes.screens.table.aim import tilt_towards
from game.cubes.screens.table.spotlight import Spotlight
from game.cubes.screens.table.table import HELD_EDGE, Table
from game.cubes.voice_lines import Call
from game.engine.tween import span
from game.rules.cubes.grid import SIZE, runs_on
from game.rules.cubes.match import Line, Match
from game.ui import cube_art
from game.ui.cube_3d import Pose
from game.ui.painter import Painter
from game.ui.palette import GOLD

BEAT = "replay"  # it is one beat, so that one press skips it all
_SLOWER = 2.8
_LOOK, _FIVE = 1.4, 1.2  # seconds before the push, and after it
_COUNTING = 0.22  # seconds for each of the five to light up


class Replay:
    def __init__(self, table: Table, state: State, line: Line, before: Match, pushed: Pushed) -> None:
        self._table = table.with_both_sides()
        self._state = state
        self._before = before
        self._flight = push.Flight(pushed.seat, pushed.slot, pushed.cube, pushed.face, pushed.fallen)
        five = runs_on(state.match.side(line.seat), SIZE)[0]
        self._five = five
        four = replace(five, slots=tuple(slot for slot in five.slots if slot != pushed.slot))
        self.words = Call.REPLAY if line.seat == pushed.seat else Call.REPLAY_FAR_SIDE
        self._spotlight = Spotlight(line.seat, four, pushed.slot, "👉", self.words)
        self._parts: dict[str, tuple[float, float]] = {}  # when each begins and ends
        self._sounds: list[tuple[float, str]] = []
        start = _LOOK
        for beat in self._flight.beats:
            seconds, sound = push.BEATS[beat]
            self._parts[beat] = start, start + seconds * _SLOWER
            self._sounds += [(start, sound)] if sound and beat != "bounce" else []
            start += seconds * _SLOWER
        self._made = self._parts["slide"][1]
        self._sounds += [(self._made + index * _COUNTING, "peg") for index in range(SIZE)]
        self.seconds = max(start, self._made + SIZE * _COUNTING) + _FIVE

    def sounds_due(self, elapsed: float) -> list[str]:
        """Returns each sound once."""
        due = [sound for at, sound in self._sounds if at <= elapsed]
        self._sounds = [(at, sound) for at, sound in self._sounds if at > elapsed]
        return due

    def paint(self, paint: Painter, elapsed: float) -> None:
        table = self._table
        beat = next((beat for beat, (start, end) in self._parts.items() if start <= elapsed < end), None)
        table.scenery.paint_dimmed(paint)
        if table.spine:
            rack.paint_spine(paint, table.stage.rack, table.spine)
        self._paint_sides(paint, beat, elapsed)
        if table.spine:
            rack.paint_hinges(paint, table.stage.rack, table.spine)
        if counted := self._counted(elapsed):
            paint.text(str(counted), table.column.inflate(-40, -300).move(0, 150), 220, GOLD, outline=8)
        table.paint_heading(paint, "Replay")
        paint.picture("🎬", (table.column.centerx, table.column.top - 76), 88)
        self._spotlight.paint_note(paint, table.stage)
        if beat:
            self._flight.paint(paint, table, beat, span(elapsed, *self._parts[beat]))
        elif elapsed < _LOOK:
            self._paint_held(paint)

    def _paint_sides(self, paint: Painter, beat: str | None, elapsed: float) -> None:
        flight, five = self._flight, self._five
        for grid in self._table.grids:
            plates.paint_plate(paint, self._table, self._state, grid.seat, elapsed)
            side = list(self._before.side(grid.seat))
            if elapsed >= self._parts["slide"][0]:
                side[flight.slot] = flight.shows(grid.seat, beat or "tumble")
            grid.paint(paint, tuple(side))
            self._spotlight.paint_on(paint, grid, 0)
            if elapsed < self._parts["fly"][1]:
                grid.paint_cursor_ring(paint, grid.rect(flight.slot))
            elif grid.seat == self._spotlight.side:
                grid.paint_line(paint, five.character, five.slots[: self._counted(elapsed)], elapsed)

    def _counted(self, elapsed: float) -> int:
        return min(SIZE, max(0, math.ceil((elapsed - self._made) / _COUNTING)))

    def _paint_held(self, paint: Painter) -> None:
        table, flight = self._table, self._flight
        pose = Pose.showing(flight.face, tilt_towards(flight.seat))
        hands.paint_palm(paint, flight.seat, table.hand)
        paint.sprite(cube_art.cube(table.faces(flight.entering or ()), pose, HELD_EDGE), table.hand)
