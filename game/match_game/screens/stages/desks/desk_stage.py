"""Paints a question of a printed game: on the big sign, then over the wall, and then over the boards."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.engine.input.actions import Button, Via
from game.engine.tween import arc, span
from game.match_game.flow import AnswerBy, Phase, Result, Scored, way_of
from game.match_game.screens.answering.answering import Answering
from game.match_game.screens.layout import CLOCK
from game.match_game.screens.reveal.reveal import Reveal
from game.match_game.screens.stages.desks.desk import Busy, Desk
from game.match_game.screens.stages.desks.lesson import paint_lesson, paint_practice
from game.match_game.screens.stages.desks.links import Links
from game.match_game.screens.stages.desks.scoreboards import Scoreboard
from game.match_game.screens.stages.stage import Stage
from game.match_game.screens.studio.beats import LESSON_LOOP, UNHURRIED, Beat
from game.match_game.screens.studio.clock import paint_badge
from game.match_game.screens.studio.signs import Sign, paint_question, paint_sign
from game.match_game.screens.studio.studio import Studio
from game.match_game.screens.tiles.tile import Tile
from game.match_game.screens.tiles.wall import WallPanel
from game.match_game.voice_lines import Call
from game.party.players import PHONE_PICTURE
from game.rules.match_game.scoring import Group
from game.ui.painter import Image, Painter
from game.ui.palette import SCREEN, SKY, WHITE, mix
from game.ui.prompts import glyph

_BOARD = pygame.Rect(0, 420, 252, 236)
_FLYING, _TO_SEE_THE_SCORE = 1.4, 0.5  # seconds


class DeskStage(Stage):
    """Subclasses bring the desks and the scoreboard, and write `verdict`."""

    timing = UNHURRIED

    def __init__(self, studio: Studio, desks: Sequence[pygame.Rect], scoreboard: Scoreboard) -> None:
        super().__init__(studio)
        self.wall = WallPanel(studio.view.current.wall)
        self.scoreboard = scoreboard
        self._desk_rects = desks
        self._desks = [Desk(studio, seat, rect) for seat, rect in enumerate(desks)]
        self._links = Links(studio)

    def verdict(self, result: Result) -> tuple[str, str]:
        """Words and a picture for what a question is worth."""
        raise NotImplementedError

    def update(self, dt: float) -> None:
        timeline = self.studio.timeline
        self.scoreboard.advance_to(timeline.t if timeline.name is Beat.SCORING else 1.0)

    # Asking.

    @property
    def opening(self) -> Sign:
        look = self.go.round.look
        return Sign(self.go.round.name, look.line, pictures=look.pictures)

    def paint_announcement(self, paint: Painter, sign: Sign) -> None:
        studio, shown = self.studio, self.studio.timeline.elapsed
        if teaching := studio.beat is Beat.LESSON:
            layouts = studio.layouts(studio.scene.devices)
            paint_question(paint, self.trim, sign, span(shown, 0, 0.3))
            paint_badge(paint, "🎓")
            paint_lesson(paint, self.wall, layouts[int(shown / LESSON_LOOP) % len(layouts)], shown)
        else:
            view = studio.view
            if studio.beat is Beat.QUESTION and view.current.answer_by is not view.options.answer_by:
                sign = replace(sign, label="No wall: write this one!")
            paint_sign(paint, self.trim, sign, shown, 0, studio.seconds)
            for picture in sign.pictures:
                paint.picture(picture, (170, 560), 220, angle=paint.sway(shown, 1.4, 8))
            studio.host.paint(paint, (1746, 480), 120, studio.seconds)
        self.scoreboard.paint(paint)
        for desk in self._desks:
            desk.paint_standing(paint, 0.0 if teaching else 1.0)

    # Answering.

    def tiles_of(self, seat: int) -> Sequence[Tile]:
        return self.wall.tiles

    def paint_answering(self, paint: Painter, answering: Answering) -> None:
        studio, practice = self.studio, self.studio.view.current.practice
        arrived = studio.timeline.t if studio.beat is Beat.WALL else 1.0
        if arrived < 0.5 and not practice:
            paint_sign(paint, self.trim, self.question, 1, 0.01 + 1.98 * arrived, studio.seconds)
        paint_question(paint, self.trim, self.question, 1 if practice else arrived, self._repeat_button)
        turn = answering.turn_on_stage
        if answering.at_tiles and not answering.between_turns:
            self.wall.paint(paint, studio.tile_layouts(studio.scene.devices), arrived)
            if practice and arrived == 1:
                paint_practice(paint, studio, self.wall, answering.picking.aims)
            if lit := studio.tile_reader.lit:
                self.wall.paint_lit(paint, lit)
        elif turn and not turn.writing and not answering.between_turns:
            answering.turns.paint_pickers(paint)
        self._paint_desks(paint, answering)

    @property
    def _repeat_button(self) -> Image | None:
        """It is shown only while it works for everybody who has buttons. For a writer it deletes."""
        studio, devices = self.studio, self.studio.scene.devices
        audience, view = studio.scene.couch.audience(devices), studio.view
        writing = any(turn.writing and turn.begun for turn in view.open_turns)
        if not devices or audience.via is Via.PHONE or writing or view.phase is Phase.REVEAL:
            return None
        return glyph(Button.LB, audience.button_layouts[:1])

    def _paint_desks(self, paint: Painter, answering: Answering) -> None:
        studio, view = self.studio, self.studio.view
        turns = {turn.seat: turn for turn in view.open_turns}
        called = [turn.seat for turn in answering.turns.called] if answering.at_tiles else []
        self.scoreboard.paint(paint, covered=called)
        for seat, desk in enumerate(self._desks):
            holder = studio.seats[turns[seat].on_pad if seat in turns else seat]
            layout = studio.scene.controls.layout(holder.device or "")
            if seat in called:
                desk.paint_called(paint, holder, layout)
            elif view.options.seats[seat].own_board and answering.at_phones:  # the stage tells of them
                desk.paint_resting(paint)
            else:
                away = self._away(
                    seat, at_the_wall=seat in turns and turns[seat].begun and not turns[seat].writing
                )
                button_next = (
                    not away and view.phase is not Phase.REVEAL and self._button_is_next(seat, answering)
                )
                desk.paint_answering(paint, Busy(away, button_next, seat in turns, layout))

    def _away(self, seat: int, at_the_wall: bool) -> str | None:
        view = self.studio.view
        if at_the_wall:
            return None
        if view.options.seats[seat].own_board:
            return PHONE_PICTURE if view.current.together else "⏰"  # what it has written by then counts
        if turn := next((turn for turn in view.current.turns if turn.seat == seat), None):
            return "✏️" if turn.writing else "⏳"
        return None if view.current.answer_by is AnswerBy.PICK else "✏️"

    def _button_is_next(self, seat: int, answering: Answering) -> bool:
        if not self.wall.one_press:
            return seat in answering.picking.aims
        view = self.studio.view
        to_pick = not (view.current.hands[seat] or view.options.seats[seat].computer)
        return to_pick or self.studio.gestures[seat].muddle.running

    # The reveal.

    def board_place(self, seat: int) -> pygame.Rect:
        return _BOARD.move_to(centerx=self._desk_rects[seat].centerx)

    def batches(self, order: Sequence[int]) -> list[Group]:
        """The computer players' turn together: first if people can match each other, and otherwise last."""
        view, seats = self.studio.view, self.studio.view.options.seats
        computers = tuple(sorted(seat for seat in order if seats[seat].computer))
        people: list[Group] = [(seat,) for seat in order if seat not in computers]
        if not (computers and people):
            return super().batches(order)
        return [computers, *people] if way_of(view).people_can_match(seats) else [*people, computers]

    def queue_matches(self, reveal: Reveal, turned: Sequence[int]) -> None:
        self._links.queue_matches(reveal, turned)

    def queue_cheers(self, reveal: Reveal) -> None:
        self._links.queue_cheers(reveal)

    def queue_score(self, reveal: Reveal, scored: Scored) -> None:
        studio, result = self.studio, scored.result
        add = partial(studio.timeline.add, skippable=True)
        self.scoreboard.begin(result)
        if studio.view.current.practice:
            reveal.say("Now for real: picks are secret!", "🤫")
            studio.audio.voice.say(Call.FOR_REAL)
            add(Beat.SCORES, studio.scene.to_read(max(2.4, studio.audio.voice.seconds(Call.FOR_REAL))))
            return
        reveal.say(*self.verdict(result))
        if result.wash_out:
            add(Beat.WASH_OUT, 2.2, partial(studio.scene.announce, "wash_out", Call.WASH_OUT))
            add(Beat.SCORES, studio.scene.to_read(_TO_SEE_THE_SCORE))
            return
        # People who have just been cheered have had the host's word.
        lines = [] if reveal.friends else [studio.host.line_for(scored.moment)]
        studio.host.react(scored.moment, *lines)
        seconds = max(_FLYING + _TO_SEE_THE_SCORE, studio.audio.voice.seconds(*lines))
        if any(result.changes):
            add(Beat.SCORING, _FLYING, partial(studio.audio.play, "point"))
            seconds -= _FLYING
        else:
            self._links.shrug(reveal)
            studio.audio.play("triple" if result.collectors else "no_match")
        add(Beat.SCORES, studio.scene.to_read(seconds))

    @property
    def counted(self) -> bool:
        return self.studio.beat is not Beat.SCORING

    def paint_reveal(self, paint: Painter, reveal: Reveal) -> None:
        studio, t = self.studio, self.studio.timeline.t
        risen = span(t, 0, 0.6) if studio.beat is Beat.BOARDS_UP else 1.0
        paint_question(paint, self.trim, self.question)
        studio.host.paint(paint, (CLOCK[0] - 6, CLOCK[1] + 30), 90, studio.seconds)
        self._links.paint(paint, reveal)
        reveal.paint_headline(paint)
        if risen < 1 and studio.view.current.wall and not paint.settings.reduced_motion:
            self.wall.paint(paint, studio.tile_layouts(studio.scene.devices), 1 - risen)
        self.scoreboard.paint(paint)
        happy = self._links.happy(reveal)
        for seat, desk in enumerate(self._desks):
            desk.paint_standing(paint, risen, seat in happy)
        if studio.view.current.result:
            self.scoreboard.paint_changes(paint)
            self.scoreboard.paint_flights(paint)
        if studio.beat is Beat.WASH_OUT and not paint.settings.reduced_motion:
            _paint_wave(paint, t)


def _paint_wave(paint: Painter, t: float) -> None:
    """It sweeps the desks at a Wash Out, and leaves every chip where it was."""
    level = SCREEN.bottom + 90 - 520 * arc(t)

    def height(x: float, layer: int) -> float:
        return level + 46 * layer + 30 * math.sin(x / 130 + layer * 2 + t * (9 if layer % 2 else -9))

    for layer, colour in enumerate((mix(SKY, WHITE, 0.7), SKY, mix(SKY, (20, 60, 190), 0.5))):
        crest = [(x, height(x, layer)) for x in range(0, SCREEN.width + 1, 20)]
        paint.polygon([*crest, (SCREEN.right, 1300), (0, 1300)], colour)
    for index, swimmer in enumerate(("🦆", "🐠", "⛵", "🐳")):
        x = 60 + index * 430 + 500 * t
        paint.picture(swimmer, (x, height(x, 1) - 30), 120, angle=paint.sway(t + index / 3, 0.4, 12))
