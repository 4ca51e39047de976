"""Two answers land on the picture. A match sends a spark up to a lamp, and a miss breaks a heart."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Vector2

from game.engine.tween import overshoot, span
from game.match_game.flow import Moment, finale_of
from game.match_game.host_lines import Cue
from game.match_game.screens.reveal.pile import new_pile
from game.match_game.screens.reveal.reveal import Reveal
from game.match_game.screens.stages.brisk import BriskStage
from game.match_game.screens.stages.finale import lamps_and_hearts as rows
from game.match_game.screens.stages.finale.spotlights import Spotlights
from game.match_game.screens.studio.beats import Beat
from game.match_game.voice_lines import LAMP_LINES, Call
from game.ui.painter import Painter
from game.ui.palette import GOLD, SCREEN

_PILE = pygame.Rect(0, 346, 780, 410).move_to(centerx=SCREEN.centerx)
_BOARD = pygame.Rect(0, 586, 280, 264)
_FACE_Y = 396
_VERDICT = 1.7  # seconds, in which the pile has its joke and a sticker peels off
_ON_ITS_WAY = 0.6  # the last seconds of that, for the spark or the heart


class FinaleReveal:
    def __init__(self, stage: BriskStage, spotlights: Spotlights) -> None:
        self._stage = stage
        self._studio = stage.studio
        self._spotlights = spotlights
        self.pile = new_pile(stage.studio, _PILE)
        self.shown = finale_of(stage.studio.view)  # it catches up as the lamp lights or the heart breaks

    @property
    def _matched(self) -> bool:
        result = self._studio.view.current.result
        return bool(result and result.collectors)

    def board_place(self, seat: int) -> pygame.Rect:
        return _BOARD.move_to(centerx=round(self._spotlights.place_of(seat).x))

    def queue_score(self, collectors: Sequence[int]) -> None:
        studio, finale = self._studio, finale_of(self._studio.view)
        add, voice = partial(studio.timeline.add, skippable=True, grace=0.6), studio.audio.voice
        occasion = self.pile.conclude(collectors) or (Cue.PEOPLE_MATCH if collectors else Moment.MISS)
        verdict = studio.host.line_for(occasion)
        if collectors:
            studio.audio.play("match")
        add(Beat.SCORING, max(_VERDICT, voice.seconds(verdict)), partial(voice.say, verdict))
        if collectors:
            lines = [LAMP_LINES[finale.lit - 1]]
        else:
            lines = [Call.LAST_HEART] if finale.hearts == 1 else []
        add(Beat.SCORES, studio.scene.to_read(max(1.6, voice.seconds(*lines))), partial(self._count, lines))

    def _count(self, lines: Sequence[str]) -> None:
        studio, matched = self._studio, self._matched
        self.shown = finale_of(studio.view)
        studio.scene.announce("line" if matched else "aww", *lines)
        studio.scene.couch.app.shake(14 if matched else 8)
        if matched:
            studio.confetti.burst(rows.lamp_place(self.shown, self.shown.lit - 1), 60, 1100)
        for seat in self._stage.go.players:
            studio.scene.rumble(seat, 0.9 if matched else 0.3, 0.45)

    def paint(self, paint: Painter, reveal: Reveal) -> None:
        studio, timeline, matched = self._studio, self._studio.timeline, self._matched
        finale, landed = finale_of(studio.view), timeline.name is Beat.SCORES
        flown = 1 - span(timeline.seconds_left, 0, _ON_ITS_WAY) if timeline.name is Beat.SCORING else 0
        rows.paint_lamps(paint, self.shown, studio.seconds, timeline.elapsed if landed and matched else None)
        for seat in self._stage.go.players:
            self._paint_side(paint, reveal, seat)
        self._spotlights.paint_watchers(paint)
        self.pile.paint(paint)
        if not matched and (flown or landed):  # the heart has the stage to itself
            paint.dim(round(0.7 * (flown or 1 - span(timeline.elapsed, 1.1, 1.5)), 1))
        rows.paint_hearts(paint, finale if flown else self.shown, studio.seconds)
        if flown:
            (rows.paint_spark if matched else rows.paint_heart_rising)(paint, finale, flown)
        elif landed and not matched:
            rows.paint_heart_breaking(paint, timeline.elapsed)

    def _paint_side(self, paint: Painter, reveal: Reveal, seat: int) -> None:
        stage, studio, matched = self._stage, self._studio, self._matched
        board = self.board_place(seat).move(stage.tremble(paint, reveal, seat), 90 * stage.rise(paint))
        reveal.boards[seat].paint(paint, board.center, reveal.turn_of(seat), GOLD if matched else None)
        jump = abs(paint.sway(studio.seconds, 0.8, 40)) if matched else 0
        face = Vector2(self._spotlights.place_of(seat).x, _FACE_Y - jump)
        self._spotlights.paint_player(paint, seat, face, 156)
        self._spotlights.paint_name(paint, seat)
        corner = face + Vector2(self._spotlights.side_of(seat) * 150, -90)
        if studio.view.current.result:
            pop = overshoot(paint.motion(span(self.pile.since_verdict, 0, 0.3)))
            paint.picture("🤩" if matched else "🙃", corner, 120, pop)
        elif studio.beat is Beat.BREATH:
            paint.picture("🤞", corner, 120, angle=paint.sway(studio.seconds, 0.5, 10))
