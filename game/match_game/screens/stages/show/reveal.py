"""The Show's reveal: what is painted in the middle of the stage and at the desks, and how it is scored."""

import pygame

from game.match_game.flow import Moment, Phase, Scored, marks_of, stars_of
from game.match_game.host_lines import Cue
from game.match_game.screens.layout import DESKS, STAGE
from game.match_game.screens.reveal.reveal import Reveal
from game.match_game.screens.stages.brisk import BriskStage
from game.match_game.screens.stages.show.desks import Desks
from game.match_game.screens.stages.show.places import MIDDLE
from game.match_game.screens.studio.beats import Beat
from game.match_game.screens.studio.players import seat_colour
from game.match_game.voice_lines import STAR_LINES
from game.rules.match_game.show import stars_for
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK


class ShowReveal:
    def __init__(self, stage: BriskStage, desks: Desks) -> None:
        self._stage = stage
        self._studio = stage.studio
        self._desks = desks

    def board_place(self, seat: int) -> pygame.Rect:
        players = len(self._studio.seats)
        pitch = min(320, 1290 // players)
        board = pygame.Rect(0, 0, pitch - 26, 230)
        return board.move_to(midbottom=(MIDDLE.centerx + (seat - (players - 1) / 2) * pitch, DESKS.top - 24))

    def queue_score(self, scored: Scored) -> None:
        result, moment, host, view = scored.result, scored.moment, self._studio.host, self._studio.view
        if not result.collectors:
            self._stage.queue_verdict(result, moment, [host.line_for(moment)], 2.0)
            return
        occasion = Moment.SCORE if self._stage.go.round.apart else Cue.PEOPLE_MATCH
        lines, before = [host.line_for(occasion)], result.scores[0] - result.changes[0]
        if (stars := stars_of(view)) > stars_for(before, marks_of(view.options)):
            lines.append(STAR_LINES[stars - 1])
        elif moment is not Moment.SCORE:
            lines.append(host.line_for(moment))
        self._stage.queue_verdict(result, occasion, lines, 2.4)

    def paint(self, paint: Painter, reveal: Reveal) -> None:
        stage, studio, result = self._stage, self._studio, self._studio.view.current.result
        settling = studio.view.phase is Phase.SETTLING
        if settling or studio.beat is Beat.AGREE:
            paint.panel(STAGE.move_to(top=STAGE.top - 10, height=124), INK, 40, 0)
            reveal.paint_headline(paint)
        else:
            stage.paint_subject(paint, (MIDDLE.centerx, MIDDLE.top + 136), 128)
        joined = [seat for group in reveal.matches for seat in group] if settling else []
        happy = result.collectors if result else joined
        for seat, board in enumerate(reveal.boards):
            centre = board.rect.move(stage.tremble(paint, reveal, seat), 90 * stage.rise(paint)).center
            board.paint(paint, centre, reveal.turn_of(seat), GOLD if seat in happy else None)
            self._desks.paint_standing(paint, seat, seat in happy)
            paint.disc(board.rect.topleft, 32, seat_colour(studio.view, seat))
            stage.paint_face(paint, seat, board.rect.topleft, 27)
