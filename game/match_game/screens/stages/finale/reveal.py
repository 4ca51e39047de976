"""The two boards turn. A match sends a spark up to a lamp, and a miss brings a heart out to break."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Vector2

from game.engine.tween import ease_in_out, overshoot, span
from game.match_game.flow import Moment, finale_of
from game.match_game.host_lines import Cue
from game.match_game.screens.reveal.reveal import Reveal
from game.match_game.screens.stages.brisk import BriskStage
from game.match_game.screens.stages.finale import lamps_and_hearts as rows
from game.match_game.screens.stages.finale.spotlights import Spotlights
from game.match_game.screens.studio.beats import Beat
from game.match_game.voice_lines import LAMP_LINES, Call
from game.ui.painter import Painter
from game.ui.palette import GOLD

_BOARD = pygame.Rect(0, 0, 280, 290)
_TO_BOARD, _TO_MATCH, _TO_FACE = 320, 156, 640  # from the middle of the screen
_CHEERING, _SPARK = 1.7, 0.6  # seconds: a sticker has peeled off and gone before the lamp lights
_HEART_RISING = 0.9


class FinaleReveal:
    def __init__(self, stage: BriskStage, spotlights: Spotlights) -> None:
        self._stage = stage
        self._studio = stage.studio
        self._spotlights = spotlights
        self.shown = finale_of(stage.studio.view)  # it catches up as the lamp lights or the heart breaks

    @property
    def _matched(self) -> bool:
        result = self._studio.view.current.result
        return bool(result and result.collectors)

    def board_place(self, seat: int, together: float = 0) -> pygame.Rect:
        away = _TO_BOARD + (_TO_MATCH - _TO_BOARD) * together
        return _BOARD.move_to(center=rows.MIDDLE + Vector2(self._spotlights.side_of(seat) * away, 0))

    def queue_score(self) -> None:
        studio, finale = self._studio, finale_of(self._studio.view)
        add = partial(studio.timeline.add, skippable=True, grace=0.6)
        if self._matched:
            cheer = [studio.host.line_for(Cue.PEOPLE_MATCH)]
            seconds = max(_CHEERING, studio.audio.voice.seconds(*cheer))
            add(Beat.SCORING, seconds, partial(studio.scene.announce, "match", *cheer))
            line = LAMP_LINES[finale.lit - 1]
        else:
            add(Beat.SCORING, _HEART_RISING, partial(studio.audio.play, "no_match"))
            line = Call.LAST_HEART if finale.hearts == 1 else studio.host.line_for(Moment.MISS)
        lines = [] if finale.over and not finale.won else [line]
        seconds = max(1.4 if self._matched else 1.9, studio.audio.voice.seconds(*lines) + 0.2)
        add(Beat.SCORES, studio.scene.to_read(seconds), partial(self._count, lines))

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
        finale, coming, landed = (
            finale_of(studio.view),
            timeline.name is Beat.SCORING,
            timeline.name is Beat.SCORES,
        )
        rows.paint_lamps(paint, self.shown, studio.seconds, timeline.elapsed if landed and matched else None)
        rows.paint_hearts(paint, finale, studio.seconds)
        if not studio.view.current.result:
            self._stage.paint_subject(paint, rows.MIDDLE, 140)
        for seat in self._stage.go.players:
            self._paint_side(paint, reveal, seat)
        self._spotlights.paint_watchers(paint)
        if coming and matched and (flown := 1 - timeline.seconds_left / _SPARK) > 0:
            rows.paint_spark(paint, finale, flown)
        elif coming and not matched:
            rows.paint_heart_rising(paint, finale, timeline.t)
        elif landed and not matched:
            rows.paint_heart_breaking(paint, timeline.elapsed)

    def _paint_side(self, paint: Painter, reveal: Reveal, seat: int) -> None:
        stage, studio, timeline, matched = self._stage, self._studio, self._studio.timeline, self._matched
        scored = paint.motion(span(timeline.elapsed, 0, 0.3)) if timeline.name is Beat.SCORING else 1
        board = self.board_place(seat, ease_in_out(scored) if matched else 0)
        board.move_ip(stage.tremble(paint, reveal, seat), 90 * stage.rise(paint))
        reveal.boards[seat].paint(paint, board.center, reveal.turn_of(seat), GOLD if matched else None)
        side, jump = (
            self._spotlights.side_of(seat),
            abs(paint.sway(studio.seconds, 0.8, 40)) if matched else 0,
        )
        face = rows.MIDDLE + Vector2(side * _TO_FACE, -jump)
        self._spotlights.paint_player(paint, seat, face, 140)
        self._spotlights.paint_name(paint, seat)
        corner = face + Vector2(side * 110, -120)
        if studio.view.current.result:
            paint.picture("🤩" if matched else "🙃", corner, 110, overshoot(scored))
        elif timeline.name is Beat.BREATH:
            paint.picture("🤞", corner, 110, angle=paint.sway(studio.seconds, 0.5, 10))
