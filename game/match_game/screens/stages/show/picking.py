"""The Show while it is answered. Two players have a large copy each, and more have a small one."""

from dataclasses import replace

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.match_game.screens.answering.answering import Answering
from game.match_game.screens.layout import DESKS, STAGE
from game.match_game.screens.stages.brisk import BriskStage
from game.match_game.screens.stages.show.desks import Desks, inside_of, paint_call
from game.match_game.screens.stages.show.places import MIDDLE, desk_place
from game.match_game.screens.stages.show.small_copy import button_rects, paint_small_copy, symbols_for
from game.match_game.screens.tiles.button_tiles import paint_tiles, tile_rects
from game.party.players import PHONE_PICTURE
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, WHITE, mix

_LARGE_COPY = pygame.Rect(0, STAGE.top, 510, DESKS.bottom - STAGE.top)
_UNDER_A_TAG = _LARGE_COPY.inflate(0, -44).move(0, 22)
_BESIDE_PICTURE = 394  # from the middle of the screen to that of each large copy
_SHELF = pygame.Rect(310, STAGE.top, 1300, 362)  # for the question's picture and the one large copy
_SMALL_COPIES = pygame.Rect(DESKS.left, DESKS.bottom - 344, DESKS.width, 344)


class PickingView:
    def __init__(self, stage: BriskStage, desks: Desks) -> None:
        self._stage = stage
        self._studio = stage.studio
        self._desks = desks
        self._players = len(stage.studio.seats)
        self._symbols = symbols_for(list(filter(None, stage.studio.view.current.wall)))

    def desk(self, seat: int) -> pygame.Rect:
        if not self._studio.view.current.wall:
            return desk_place(seat, self._players)
        if self._players == 2:
            desk = _LARGE_COPY if self._stage.go.leader is None else _UNDER_A_TAG
            return desk.move_to(centerx=STAGE.centerx + _BESIDE_PICTURE * (2 * seat - 1))
        return desk_place(seat, self._players, _SMALL_COPIES)

    def tile_rects(self, seat: int) -> list[pygame.Rect]:
        area = inside_of(self.desk(seat)).move(self._studio.gestures[seat].shake.shake(14), 0)
        count = len(self._studio.view.current.wall_of(seat))
        return tile_rects(area.inflate(-8, -8), count) if self._players == 2 else button_rects(area, count)

    def paint_tiles(self, paint: Painter) -> None:
        if self._players == 2:
            self._paint_picture(paint, (STAGE.centerx, 500), 128)
        else:
            self._paint_shelf(paint)
        for seat in range(self._players):
            self._desks.paint_for_picking(paint, seat, self.desk(seat))
            self._paint_copy(paint, seat)

    def paint_writing(self, paint: Painter, answering: Answering) -> None:
        """Whoever writes on the TV has the stage, and that is painted over this."""
        stage = self._stage
        if not answering.turn_on_stage:
            paint.panel(MIDDLE, stage.go.round.look.colour, 44, 0, WHITE)
            self._paint_picture(paint, (MIDDLE.left + 270, MIDDLE.centery), 190, MIDDLE)
        if answering.at_phones:
            x, seconds = MIDDLE.right - 290, self._studio.seconds
            paint.disc((x, MIDDLE.top + 170), 110, CREAM)
            paint.picture(PHONE_PICTURE, (x, MIDDLE.top + 170), 160)
            paint.picture("✏️", (x + 70 + paint.sway(seconds, 1.4, 20), MIDDLE.top + 150), 110)
            paint.text("Answer on your phone", (x - 250, MIDDLE.top + 300, 500, 180), 76, WHITE, outline=5)
        for seat in range(self._players):
            face = self._desks.paint_standing(paint, seat)
            paint.disc(face + Vector2(92, 4), 38, INK)
            stage.paint_progress(paint, seat, face + Vector2(92, 4), 34)

    def _paint_picture(
        self, paint: Painter, centre: Point, radius: int, within: pygame.Rect | None = None
    ) -> None:
        stage = self._stage
        colour = stage.go.round.look.colour
        with paint.clipped(within.inflate(-28, -28) if within else STAGE):
            rays = mix(colour, WHITE, 0.2) if within else colour
            paint_sunburst(paint, centre, radius * 2, rays, stage.dealt)
        stage.paint_subject(paint, centre, radius)
        if (leader := stage.go.leader) is not None:  # it is their pick that everybody is after
            face = Vector2(centre) + (Vector2(-88, -100) if within else Vector2(0, -radius - 40))
            paint.disc(face, 68, INK)
            paint.disc(face, 64, GOLD)
            stage.paint_face(paint, leader, face, 54)

    def _paint_shelf(self, paint: Painter) -> None:
        stage, answers = self._stage, self._studio.view.current.wall
        paint.panel(_SHELF, stage.go.round.look.colour, 44, 0, WHITE)
        self._paint_picture(paint, (_SHELF.left + 170, _SHELF.centery), 140, _SHELF)
        row = pygame.Rect(_SHELF.left + 332, _SHELF.top + 24, _SHELF.width - 346, _SHELF.height - 48)
        pitch = min(360, row.width // len(answers))
        tile = row.move_to(width=pitch - 12)
        rects = [
            tile.move_to(centerx=round(row.centerx + (place - (len(answers) - 1) / 2) * pitch))
            for place in range(len(answers))
        ]
        look = stage.tile_look
        known_by = {each: replace(look.print_of(each), picture=it) for each, it in self._symbols.items()}
        look = replace(look, prints={**look.prints, **known_by})
        paint_tiles(paint, answers, rects, (), stage.dealt, self._studio.tile_reader.lit, look)

    def _paint_copy(self, paint: Painter, seat: int) -> None:
        stage, view, inside = self._stage, self._studio.view, inside_of(self.desk(seat))
        if turn := stage.call_for(seat):
            paint_call(paint, self._studio, turn, inside)
        elif self._players == 2:
            stage.paint_tiles_of(paint, [seat])
        elif view.options.seats[seat].own_board:
            paint.disc(inside.center, 92, CREAM)
            wiggle = 0 if view.current.hands[seat] else paint.sway(self._studio.seconds, 1.4, 8)
            paint.picture(PHONE_PICTURE, inside.center, 130, angle=wiggle)
        else:
            wall, layouts = view.current.wall_of(seat), self._studio.layouts_of([seat])
            rects = self.tile_rects(seat)
            paint_small_copy(paint, wall, rects, layouts, stage.dealt, stage.tile_look, self._symbols)
