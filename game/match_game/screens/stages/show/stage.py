"""What stands on The Show's stage all through a question. `picking.py` and `reveal.py` fill its middle."""

from collections.abc import Sequence
from dataclasses import replace

import pygame
from pygame.typing import Point

from game.match_game.flow import Scored, marks_of, way_of
from game.match_game.flow.stickers import WonPicture
from game.match_game.records import Records
from game.match_game.screens.answering.answering import Answering
from game.match_game.screens.reveal.pile.making import portrait
from game.match_game.screens.reveal.reveal import Reveal
from game.match_game.screens.stages.brisk import BriskStage
from game.match_game.screens.stages.show.desks import Desks
from game.match_game.screens.stages.show.meter import Meter
from game.match_game.screens.stages.show.opening import SECRET, Opening, seconds_to_act
from game.match_game.screens.stages.show.picking import PickingView
from game.match_game.screens.stages.show.places import HOST_IN_A_REVEAL, HOST_SIZE, host_place, meter_place
from game.match_game.screens.stages.show.reveal import HURRIED_TIMING, TIMING, ShowReveal
from game.match_game.screens.stages.stage import Announcement
from game.match_game.screens.studio.beats import Beat
from game.match_game.screens.studio.clock import paint_badge
from game.match_game.screens.studio.signs import Sign, paint_question
from game.match_game.screens.studio.studio import Studio
from game.rules.match_game.scoring import Group
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD


class ShowStage(BriskStage):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        options, self._look = studio.view.options, self.go.round.look
        best = studio.scene.couch.shared(Records).best(options.mode, studio.seats)
        self._meter = Meter(meter_place(len(studio.seats)), marks_of(options), best)
        desks = Desks(self)
        self._picking = PickingView(self, desks)
        self.reveal = ShowReveal(self, desks)
        self.timing = HURRIED_TIMING if self.go.round.hurried else TIMING

    def update(self, dt: float) -> None:
        super().update(dt)
        self.reveal.update(dt)

    # Asking.

    @property
    def opening(self) -> Sign:
        view = self.studio.view
        rounds = way_of(view).rounds_of(view.options)
        return Sign(f"Round {rounds.index(self.go.round) + 1} of {len(rounds) - 1}", self.go.round.name)

    @property
    def announcements(self) -> Sequence[Announcement]:
        rule = Announcement(self.opening, self._look.line, seconds_to_act(self._look))
        return (rule, SECRET) if self.studio.view.number == 1 else (rule,)

    @property
    def label(self) -> str:
        return f"{self.go.number} of {self.go.of}"

    @property
    def question(self) -> Sign:
        if self.studio.beat is Beat.BOW and self.reveal.bow:
            return Sign(self.go.round.name, self.reveal.bow.name, emblem=self._look.emblem)
        return replace(super().question, emblem=self._look.emblem)

    def paint_announcement(self, paint: Painter, sign: Sign) -> None:
        Opening(self.studio, self._look).paint(paint, sign)

    # Answering.

    def tile_rects(self, seat: int) -> list[pygame.Rect]:
        return self._picking.tile_rects(seat)

    def bubble_place(self, seat: int) -> Point:
        desk = self._picking.desk(seat)
        return desk.centerx, desk.top - 24

    def paint_subject(self, paint: Painter, centre: Point, radius: int) -> None:
        """Make it's creature is shown with what it has kept."""
        if not (subject := self.reveal.pile.subject).kept:
            super().paint_subject(paint, centre, radius)
            return
        frame = pygame.Rect(0, 0, 2 * radius, radius * 23 // 10).move_to(center=centre)
        paint.panel(frame, GOLD, radius // 2, 0)
        paint.panel(frame.inflate(-20, -20), CREAM, radius // 2 - 10, 0)
        paint.sprite(portrait(subject, frame.inflate(-44, -44).size), centre)

    def paint_answering(self, paint: Painter, answering: Answering) -> None:
        paint_question(paint, self._look.colour, self.question)
        if self.studio.view.current.wall:
            self._picking.paint_tiles(paint)
        else:
            self._picking.paint_writing(paint, answering)
        if not ((turn := answering.turn_on_stage) and turn.writing):
            self._paint_meter_and_host(paint, *host_place(len(self.studio.seats)))

    # The reveal.

    def board_place(self, seat: int) -> pygame.Rect:
        return self.reveal.board_place(seat)

    def batches(self, order: Sequence[int]) -> list[Group]:
        return self.reveal.batches(order)

    @property
    def drum_roll(self) -> bool:
        return False

    def board_turns(self, reveal: Reveal, seat: int) -> None:
        self.reveal.throw(reveal, seat)

    def boards_are_turned(self) -> None:
        self.reveal.pile.put_answers(self.go.players)

    def win_sticker(self, won: WonPicture) -> None:
        self.reveal.win_sticker(won)

    def queue_score(self, reveal: Reveal, scored: Scored) -> None:
        self.reveal.queue_score(scored)

    def paint_reveal(self, paint: Painter, reveal: Reveal) -> None:
        self._paint_meter_and_host(paint, HOST_IN_A_REVEAL, HOST_SIZE)
        self.reveal.paint(paint, reveal)
        paint_question(paint, self._look.colour, self.question)
        paint_badge(paint, "🎤" if self.studio.view.current.result else "🥁")

    def _paint_meter_and_host(self, paint: Painter, host: Point, size: int) -> None:
        studio, result = self.studio, self.studio.view.current.result
        before = studio.view.scores[0] - (result.changes[0] if result and studio.beat is Beat.SCORES else 0)
        self._meter.paint(paint, self.score_shown(0), before, studio.timeline.elapsed)
        studio.host.paint(paint, host, size, studio.seconds)
