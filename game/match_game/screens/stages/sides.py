"""A side for each of two players, with the host and their one score between."""

import pygame

from game.engine.tween import arc, ease_in_out, overshoot, span
from game.match_game.flow import Moment, Phase, Scored, marks_of, stars_of
from game.match_game.flow.rounds.look import Roles
from game.match_game.host_lines import Cue
from game.match_game.records import Records
from game.match_game.screens.reveal.reveal import Reveal
from game.match_game.screens.stages.brisk import BriskStage
from game.match_game.screens.studio.players import READY
from game.match_game.screens.studio.studio import Studio
from game.match_game.screens.tiles.button_tiles import tile_rects
from game.match_game.voice_lines import STAR_LINES
from game.rules.match_game.show import stars_for
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MINT, NIGHT, PINK, SAFE, SIDES, WHITE, Colour, mix
from game.ui.prizes import paint_unearned

_SIDES = (pygame.Rect(SAFE.left, 196, 716, 752), pygame.Rect(SAFE.right - 716, 196, 716, 752))
_INWARDS = (90, -90)  # how far each board moves towards the other at a match
_HEADER = 104
_METER = pygame.Rect(SAFE.centerx - 36, 500, 72, 340)


def _area(seat: int) -> pygame.Rect:
    side = _SIDES[seat]
    return pygame.Rect(side.left + 12, side.top + _HEADER, side.width - 24, side.height - _HEADER - 20)


def _height_of(score: float, marks: tuple[int, ...]) -> int:
    return round(_METER.bottom - 14 - (_METER.height - 28) * min(1.0, score / (1.2 * marks[-1])))


class SidesStage(BriskStage):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._marks = marks_of(studio.view.options)
        self._best = studio.scene.couch.shared(Records).best(studio.view.options.mode, studio.seats)

    def tile_rects(self, seat: int) -> list[pygame.Rect]:
        area = _area(seat).inflate(-12, -12).move(self.studio.gestures[seat].shake.shake(14), 0)
        return tile_rects(area, len(self.studio.view.current.wall_of(seat)))

    def board_place(self, seat: int) -> pygame.Rect:
        return pygame.Rect(0, 0, 420, 430).move_to(center=_area(seat).move(0, -30).center)

    def scored_board_place(self, seat: int) -> pygame.Rect:
        return self.board_place(seat).move(_INWARDS[seat], 0)

    def queue_score(self, reveal: Reveal, scored: Scored) -> None:
        result, moment, host = scored.result, scored.moment, self.studio.host
        if not result.collectors:
            self.queue_verdict(result, moment, [host.line_for(moment)], 2.2)
            return
        (score,), (change,) = result.scores, result.changes
        lines = [host.line_for(Cue.PEOPLE_MATCH)]
        if (stars := stars_of(self.studio.view)) > stars_for(score - change, self._marks):
            lines.append(STAR_LINES[stars - 1])
        elif moment is not Moment.SCORE:
            lines.append(host.line_for(moment))
        self.queue_verdict(result, Cue.PEOPLE_MATCH, lines, 2.9)

    def paint_picking(self, paint: Painter) -> None:
        for seat, side in enumerate(_SIDES):
            answered, corner = self.studio.view.current.hands[seat], (side.right - 60, side.top + 54)
            self._paint_side(paint, seat, READY if answered else INK)
            if answered:  # a hand, among the tiles, would seem to point at one
                self.paint_tick(paint, seat, corner, 48)
            else:
                self.paint_status(paint, seat, corner)
            if self.called == seat:
                self.paint_call(paint, seat, _area(seat))
            else:
                self.paint_tiles_of(paint, [seat])
        self._paint_meter(paint)

    def paint_boards(self, paint: Painter, reveal: Reveal) -> None:
        result, since = self.studio.view.current.result, self.studio.timeline.elapsed
        matched, arrived = bool(result and result.collectors), paint.motion(span(since, 0, 0.3))
        for seat, board in enumerate(reveal.boards):
            self._paint_side(paint, seat, INK)
            centre = pygame.Vector2(board.rect.center)
            if matched:
                paint_sunburst(paint, centre, 310, PINK, since)
                centre += (_INWARDS[seat] * ease_in_out(arrived), -abs(paint.sway(since, 0.9, 26)))
            centre += (self.tremble(paint, reveal, seat), 90 * self.rise(paint))
            joined = self.studio.view.phase is Phase.SETTLING and reveal.matches
            board.paint(paint, centre, reveal.turn_of(seat), GOLD if matched or joined else None)
            if result:
                corner = (_SIDES[seat].right - 64, _SIDES[seat].top + 54)
                paint.picture("🤩" if matched else "🙃", corner, 80, overshoot(arrived))
        self._paint_meter(paint)
        if result and matched:
            _paint_match(paint, result.changes[0], since)

    def _paint_side(self, paint: Painter, seat: int, inside: Colour) -> None:
        side = _SIDES[seat]
        paint.panel(side, SIDES[seat], 36)
        paint.panel(_area(seat), inside, 28, 0)
        self.paint_face(paint, seat, (side.left + 62, side.top + 53), 42)
        paint.text(self.studio.name(seat), (side.left + 118, side.top + 14, 230, 80), 52, INK, "left")
        if (roles := self.go.round.look.roles) and (leader := self.go.leader) is not None:
            self._paint_role(paint, pygame.Rect(side.left + 356, side.top + 16, 246, 74), roles, seat, leader)

    def _paint_role(self, paint: Painter, tag: pygame.Rect, roles: Roles, seat: int, leader: int) -> None:
        role = roles.leader if seat == leader else roles.others
        paint.panel(tag, GOLD if seat == leader else CREAM, 37, 0)
        paint.picture(role.picture, (tag.left + 42, tag.centery), 54)
        if seat == leader:
            paint.text(role.tag, (tag.left + 74, tag.top + 8, 162, 58), 36)
        else:
            paint.text(role.tag, (tag.left + 72, tag.top + 8, 108, 58), 36)
            paint.picture(self.studio.seats[leader].player.face, (tag.right - 38, tag.centery), 54)

    def _paint_meter(self, paint: Painter) -> None:
        score = self.score_shown(0)
        paint.panel(_METER, INK, 36, 0)
        if score:
            top = _height_of(score, self._marks) - 4
            paint.bar((_METER.left + 12, top, 48, _METER.bottom - 12 - top), GOLD, 24)
        for needed in self._marks:
            y, won = _height_of(needed, self._marks), score >= needed
            paint.fill((_METER.left + 6, y - 2, _METER.width + 14, 4), WHITE)
            paint.disc((_METER.right + 50, y), 36, CREAM if won else NIGHT)
            if won:
                paint.picture("⭐", (_METER.right + 50, y), 60)
            else:
                paint_unearned(paint, "⭐", (_METER.right + 50, y), 48)
        if self._best:
            y = min(_height_of(self._best, self._marks), _METER.bottom - 40)
            paint.fill(
                (_METER.left - 20, _height_of(self._best, self._marks) - 3, _METER.width + 14, 6), MINT
            )
            paint.picture("🏆", (_METER.left - 54, y - 22), 46)
            paint.text(str(self._best), (_METER.left - 100, y + 2, 92, 42), 32, WHITE, outline=3)
        plate = pygame.Rect(SAFE.centerx - 110, 852, 220, 96)
        paint.panel(plate, GOLD if score >= self._marks[-1] else CREAM, 30)
        paint.text(str(score), plate.move(0, -4), 76)


def _paint_match(paint: Painter, points: int, since: float) -> None:
    pop = overshoot(paint.motion(span(since, 0, 0.3)))
    for side, inwards in zip(_SIDES, _INWARDS, strict=True):
        paint.text(
            "MATCH!",
            (side.left + inwards, side.bottom - 132, side.width, 130),
            110,
            GOLD,
            outline=7,
            scale=pop,
        )
    if (flown := span(since, 0.2, 1.3)) < 1:
        y = 560 + 300 * ease_in_out(flown) - 120 * arc(paint.motion(flown))
        paint.text(
            f"+{points}", (SAFE.centerx - 130, y - 60, 260, 120), 100, mix(MINT, WHITE, 0.3), outline=7
        )
