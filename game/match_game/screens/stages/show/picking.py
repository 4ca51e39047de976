"""The Show while it is answered. Two players have a large copy each, and more have a small one."""

from dataclasses import replace

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.match_game.screens.answering.answering import Answering
from game.match_game.screens.layout import DESKS, STAGE
from game.match_game.screens.stages.brisk import BriskStage
from game.match_game.screens.stages.show.answer_board import paint_answer_board
from game.match_game.screens.stages.show.desks import Desks, call_words, inside_of, paint_call
from game.match_game.screens.stages.show.places import ABOVE_DESKS, MIDDLE, desk_place
from game.match_game.screens.stages.show.small_copy import button_rects, paint_small_copy, symbols_for
from game.match_game.screens.tiles.button_tiles import Print, tile_rects
from game.party.players import PHONE_PICTURE
from game.rules.match_game.questions import Answer
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, WHITE, mix

_TAG_ROOM = 46  # above a desk, for its tag or its bubble
_LARGE_COPY = pygame.Rect(0, STAGE.top + _TAG_ROOM, 510, DESKS.bottom - STAGE.top - _TAG_ROOM)
_BESIDE_PICTURE = 394  # from the middle of the screen to that of each large copy
_SHELF = ABOVE_DESKS.move_to(left=430, width=1210)  # for the question's picture and the board
_BOARD = _SHELF.inflate(-24, -24).move_to(left=_SHELF.left + 310, width=_SHELF.width - 322)
_SMALL_COPIES = DESKS.move_to(top=_SHELF.bottom + _TAG_ROOM, height=DESKS.bottom - _SHELF.bottom - _TAG_ROOM)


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
            return _LARGE_COPY.move_to(centerx=STAGE.centerx + _BESIDE_PICTURE * (2 * seat - 1))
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
            face = Vector2(centre) + (
                Vector2(-radius * 0.9, -radius * 0.5) if within else Vector2(0, -radius - 40)
            )
            paint.disc(face, 68, INK)
            paint.disc(face, 64, GOLD)
            stage.paint_face(paint, leader, face, 54)

    def _paint_shelf(self, paint: Painter) -> None:
        stage, studio = self._stage, self._studio
        turns = studio.view.open_turns
        if turns and not any(turn.begun or turn.writing for turn in turns):
            self._paint_calls(paint, [call_words(studio, turn) for turn in turns])
            return
        paint.panel(_SHELF, stage.go.round.look.colour, 44, 0, WHITE)
        self._paint_picture(paint, (_SHELF.left + 182, _SHELF.centery), 122, _SHELF)
        answers, lit = map(self._print_of, filter(None, studio.view.current.wall)), studio.tile_reader.lit
        paint_answer_board(paint, _BOARD, list(answers), stage.dealt, self._print_of(lit) if lit else None)

    def _print_of(self, answer: Answer) -> Print:
        printed = self._stage.tile_look.print_of(answer)
        return replace(printed, picture=self._symbols.get(answer, printed.picture))

    def _paint_calls(self, paint: Painter, calls: list[str]) -> None:
        """Nobody can pick until a pad has been passed, so the whole room is told."""
        paint.panel(_SHELF, INK, 44, 0)
        paint.ring(_SHELF, GOLD, 44, 8)
        line = _SHELF.inflate(-80, -32)
        line.height //= len(calls)
        for index, words in enumerate(calls):
            paint.text(words, line.move(0, index * line.height), 96, GOLD)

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
