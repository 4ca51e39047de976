"""The two who are up, each in a spotlight, and the others watching from the dark."""

import pygame
from pygame import Vector2

from game.engine.tween import ease_in_out, lerp, span
from game.match_game.art.light import BEAM, beam
from game.match_game.screens.stages.brisk import BriskStage
from game.match_game.screens.stages.show.desks import paint_call
from game.match_game.screens.studio.beats import Beat
from game.match_game.screens.studio.players import READY, seat_colour
from game.match_game.screens.tiles.button_tiles import BUTTONS
from game.ui.painter import Painter
from game.ui.palette import INK, SCREEN, WHITE
from game.ui.prompts import FACE_POSITIONS

DARKNESS = 0.84
_TILE, _PITCH = (200, 210), (206, 220)
_FROM_MIDDLE, _Y = 558, 536  # of each player's face, which the tiles stand round
_CALL = pygame.Rect(0, 0, 440, 600)
_PLATE = pygame.Rect(0, 874, 440, 76)


class Spotlights:
    def __init__(self, stage: BriskStage) -> None:
        self._stage = stage
        self._studio = stage.studio
        self._up = stage.go.players

    def side_of(self, seat: int) -> int:
        """It is -1 at the left, and 1 at the right."""
        return -1 if seat == self._up[0] else 1

    def place_of(self, seat: int) -> Vector2:
        return Vector2(SCREEN.centerx + self.side_of(seat) * _FROM_MIDDLE, _Y)

    def tile_rects(self, seat: int) -> list[pygame.Rect]:
        face = self.place_of(seat) + Vector2(self._studio.gestures[seat].shake.shake(14), 0)
        ways = (FACE_POSITIONS[button] for button in BUTTONS[: len(self._studio.view.current.wall)])
        return [
            pygame.Rect((0, 0), _TILE).move_to(center=face + Vector2(way).elementwise() * Vector2(_PITCH))
            for way in ways
        ]

    def paint_beams(self, paint: Painter) -> None:
        """They swing in as the question opens, and sweep the stage through the drum roll."""
        timeline = self._studio.timeline
        away = 1 - ease_in_out(paint.motion(span(self._stage.dealt, 0, 0.5)))
        if timeline.name is Beat.BREATH:
            away = abs(paint.sway(timeline.t, 1, 1))
        for seat in self._up:
            x = lerp(self.place_of(seat).x, SCREEN.centerx, away)
            paint.image(beam(), (round(x - BEAM[0] / 2), 0))

    def paint_picking(self, paint: Painter) -> None:
        stage = self._stage
        for seat in self._up:
            if turn := stage.call_for(seat):
                area = _CALL.move_to(center=self.place_of(seat) + Vector2(self.side_of(seat) * 80, 0))
                paint.panel(area, INK, 28, 0)
                paint_call(paint, self._studio, turn, area)
            else:
                stage.paint_tiles_of(paint, [seat])
                self.paint_player(paint, seat, self.place_of(seat), 96)
            plate = self.paint_name(paint, seat, ready=self._studio.view.current.hands[seat])
            stage.paint_progress(paint, seat, (plate.right - 30, plate.centery - 14), 48)
        self.paint_watchers(paint)

    def paint_player(self, paint: Painter, seat: int, centre: Vector2, radius: int) -> None:
        centre = centre - Vector2(0, self._studio.gestures[seat].nod.hop(14))
        paint.disc(centre, radius, seat_colour(self._studio.view, seat))
        self._stage.paint_face(paint, seat, centre, radius - 11)

    def paint_name(self, paint: Painter, seat: int, ready: bool = False) -> pygame.Rect:
        plate = _PLATE.move_to(centerx=round(self.place_of(seat).x))
        paint.panel(plate, READY if ready else seat_colour(self._studio.view, seat), 30)
        paint.text(self._studio.name(seat), plate.inflate(-170, -14).move(0, -3), 52, WHITE if ready else INK)
        return plate

    def paint_watchers(self, paint: Painter) -> None:
        if not (watching := self._studio.view.current.watching):
            return
        bench = _PLATE.move_to(width=104 + 78 * len(watching), centerx=SCREEN.centerx)
        paint.panel(bench, INK, 38, 0)
        paint.picture("👀", (bench.left + 52, bench.centery), 54)
        for index, seat in enumerate(watching):
            self.paint_player(paint, seat, Vector2(bench.left + 132 + 78 * index, bench.centery), 36)
