"""One question of The Big Match, from its opening to the lamp that it lights or the heart that it costs."""

from collections.abc import Sequence
from dataclasses import replace

import pygame
from pygame.typing import Point

from game.engine.tween import span
from game.match_game.flow import Scored, finale_of, stars_of
from game.match_game.screens.answering.answering import Answering
from game.match_game.screens.layout import QUESTION
from game.match_game.screens.reveal.reveal import Reveal
from game.match_game.screens.stages.brisk import BriskStage
from game.match_game.screens.stages.finale import lamps_and_hearts as rows
from game.match_game.screens.stages.finale.curtain_call import CurtainCall
from game.match_game.screens.stages.finale.reveal import FinaleReveal
from game.match_game.screens.stages.finale.spotlights import DARKNESS, Spotlights
from game.match_game.screens.stages.show.opening import Opening, seconds_to_act
from game.match_game.screens.stages.stage import Announcement
from game.match_game.screens.studio.beats import BRISK, Beat
from game.match_game.screens.studio.clock import paint_badge
from game.match_game.screens.studio.signs import Sign, paint_question
from game.match_game.screens.studio.studio import Studio
from game.match_game.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import GOLD, SCREEN
from game.ui.prompts import BAR

_HALF_TURNED = 0.2  # seconds until a board shows its answer


class FinaleStage(BriskStage):
    timing = replace(BRISK, boards_up=0.7, breath=1.6, turn=1.0)

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._look = self.go.round.look
        self._spotlights = Spotlights(self)
        self._reveal = FinaleReveal(self, self._spotlights)
        self._stars, self._stars_turned = stars_of(studio.view), 0
        self._curtain_call = CurtainCall(studio)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._reveal.pile.update(dt)
        timeline = self.studio.timeline
        turned = min(self._stars, rows.stars_turned(timeline.elapsed))
        if timeline.name is Beat.CURTAIN_CALL:
            self._curtain_call.update()
        elif timeline.name is Beat.HEARTS and self._stars_turned < turned:
            self._stars_turned += 1
            self.studio.audio.play("point")

    # Asking.

    @property
    def opening(self) -> Sign:
        return Sign("The finale", self.go.round.name)

    @property
    def announcements(self) -> Sequence[Announcement]:
        line = Call.STARS_TO_HEARTS if self._stars else Call.TWO_HEARTS
        return (
            Announcement(self.opening, self._look.line, seconds_to_act(self._look)),
            Announcement(Sign("", line), line, rows.seconds_to_turn(self._stars), "shield", Beat.HEARTS),
        )

    @property
    def question(self) -> Sign:
        return Sign("Big Match", self.reading.words, emblem=self._look.emblem)

    @property
    def spoken_question(self) -> tuple[str, ...]:
        if not self.studio.view.current.watching:
            return self.reading.lines
        return *self.studio.spoken_names(self.go.players), Call.YOU_TWO, *self.reading.lines

    def paint_announcement(self, paint: Painter, sign: Sign) -> None:
        studio, shown = self.studio, self.studio.timeline.elapsed
        if studio.beat is Beat.GOAL:
            paint.dim(round(DARKNESS * span(shown, 0, 0.6), 2))
            Opening(studio, self._look).paint(paint, sign)
            return
        paint.dim(DARKNESS)
        paint.text(sign.words, QUESTION.move_to(centerx=SCREEN.centerx), 96, GOLD, outline=6)
        rows.paint_lamps(paint, self._reveal.shown, studio.seconds)
        rows.paint_stars_turning(paint, self._reveal.shown, shown)

    # Answering.

    def tile_rects(self, seat: int) -> list[pygame.Rect]:
        return self._spotlights.tile_rects(seat)

    def bubble_place(self, seat: int) -> Point:
        if seat in self.go.players:
            return self._spotlights.place_of(seat).x, BAR.centery  # under their name
        return SCREEN.centerx, 904

    def paint_answering(self, paint: Painter, answering: Answering) -> None:
        self._paint_lighting(paint)
        rows.paint_lamps(paint, self._reveal.shown, self.studio.seconds)
        rows.paint_hearts(paint, self._reveal.shown, self.studio.seconds)
        self.paint_subject(paint, rows.MIDDLE, 140)
        self._spotlights.paint_picking(paint)
        paint_question(paint, self._look.colour, self.question)

    def _paint_lighting(self, paint: Painter) -> None:
        paint.dim(DARKNESS)
        self._spotlights.paint_beams(paint)

    # The reveal.

    def board_place(self, seat: int) -> pygame.Rect:
        return self._reveal.board_place(seat)

    def board_turns(self, reveal: Reveal, seat: int) -> None:
        self._reveal.pile.throw(seat, self.board_place(seat).center, after=_HALF_TURNED)

    def boards_are_turned(self) -> None:
        self._reveal.pile.put_answers(self.go.players)

    def sticker_place(self, seat: int) -> pygame.Rect:
        return self._reveal.pile.place_of(seat)

    @property
    def counted(self) -> bool:
        return self._reveal.shown == finale_of(self.studio.view)

    def queue_score(self, reveal: Reveal, scored: Scored) -> None:
        self._reveal.queue_score(scored.result.collectors)
        if finale_of(self.studio.view).over:
            self._curtain_call.queue()

    def paint_reveal(self, paint: Painter, reveal: Reveal) -> None:
        if self.studio.beat is Beat.CURTAIN_CALL:
            self._curtain_call.paint(paint)
            return
        self._paint_lighting(paint)
        self._reveal.paint(paint, reveal)
        paint_question(paint, self._look.colour, self.question)
        paint_badge(paint, "🎤" if self.studio.view.current.result else "🥁")
