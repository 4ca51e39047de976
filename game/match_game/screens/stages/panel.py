"""One wall, six panellists at their desks, and a player at each end."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame.typing import Point

from game.match_game.flow import Mode, Phase, Scored
from game.match_game.host_lines import Cue
from game.match_game.records import Records
from game.match_game.screens.layout import DESKS, STAGE
from game.match_game.screens.reveal.reveal import Reveal
from game.match_game.screens.stages.brisk import HOST_PLACE, BriskStage
from game.match_game.screens.studio.beats import BRISK, Beat
from game.match_game.screens.studio.players import READY
from game.match_game.screens.studio.signs import Sign
from game.match_game.screens.studio.studio import Studio
from game.match_game.screens.tiles.button_tiles import tile_rects
from game.match_game.voice_lines import MEDAL_LINES
from game.rules.match_game import panel as rules
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MINT, NIGHT, PINK, SIDES, WHITE
from game.ui.prizes import paint_unearned

MEDALS = ("🥉", "🥈", "🥇")
_ENDS = (DESKS.move_to(width=290), DESKS.move_to(width=290, left=DESKS.right - 290))
_PITCH = 188
_HOST_ROOM = 300
_BESIDE_FEW = 340


class PanelStage(BriskStage):
    timing = replace(BRISK, turn=0.7, turn_of_a_repeat=0.5)

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._players = range(len(studio.view.scores))
        self._panel = range(len(self._players), len(studio.seats))
        self._few_tiles = len(studio.view.current.wall) <= 4
        self._best = studio.scene.couch.shared(Records).best(Mode.PANEL, studio.seats[:1])

    @property
    def opening(self) -> Sign:
        sign, panel = super().opening, tuple(self.studio.seats[seat].player.avatar for seat in self._panel)
        return replace(sign, pictures=sign.pictures or panel)

    @property
    def label(self) -> str:
        return f"Question {self.studio.view.number} of {rules.QUESTIONS}"

    @property
    def host_while_picking(self) -> Point:
        """The host stands between two diamonds of tiles, or beside one."""
        return (STAGE.left + _BESIDE_FEW // 2, 420) if self._few_tiles and self.called is None else HOST_PLACE

    @property
    def drum_roll(self) -> bool:
        """There is none where a rival's board, or the next round's opening, already lengthens the wait."""
        another_round_opens = self.go.number == self.go.of and self.studio.view.number < rules.QUESTIONS
        return len(self._players) == 1 and not another_round_opens

    def hand_sound(self, seat: int) -> str:
        return "hand" if seat in self._players else "pop"

    def tile_rects(self, seat: int) -> list[pygame.Rect]:
        area, count = STAGE, len(self.studio.view.current.wall)
        if self._few_tiles:  # three leave the top of the diamond empty
            area = STAGE.inflate(-2 * _BESIDE_FEW, 0).move(0, -STAGE.height // 6 if count == 3 else 0)
        shake = sum(self.studio.gestures[player].shake.shake(14) for player in self._players)
        return tile_rects(area.move(shake, 0), count, _HOST_ROOM)

    def board_place(self, seat: int) -> pygame.Rect:
        if seat in self._players:
            return pygame.Rect(0, 0, 256, 310).move_to(center=(_ENDS[seat].centerx, 570))
        return pygame.Rect(0, 0, 164, 200).move_to(center=(self._desk(seat).centerx, 650))

    def _desk(self, seat: int) -> pygame.Rect:
        left = DESKS.centerx + (self._panel.index(seat) - 3) * _PITCH + 4
        return pygame.Rect(left, DESKS.top + 96, _PITCH - 8, DESKS.height - 96)

    def board_turns(self, reveal: Reveal, seat: int) -> None:
        if any(seat in group[1:] for group in reveal.matches):
            self.studio.audio.play("match")
            self.studio.confetti.burst(self.board_place(seat).center, 16, 800)

    def queue_matches(self, reveal: Reveal, turned: Sequence[int]) -> None:
        """Rivals who match each other score nothing for it, but are cheered."""
        for rivals in reveal.friends:
            if turned[-1] == max(rivals):
                cheer = partial(
                    self.cheer, rivals, Cue.PEOPLE_MATCH, [self.studio.host.line_for(Cue.PEOPLE_MATCH)]
                )
                self.studio.timeline.add(Beat.CHEER, 1.5, cheer, skippable=True)

    def queue_score(self, reveal: Reveal, scored: Scored) -> None:
        result, lines = scored.result, [self.studio.host.line_for(scored.moment)]
        medal, before = (
            rules.medal(result.scores[0] - less, self.studio.view.options.medals_at)
            for less in (0, result.changes[0])
        )
        # After the last question the results tell of the medal.
        if len(self._players) == 1 and medal > before and self.studio.view.phase is not Phase.OVER:
            lines.append(MEDAL_LINES[medal - 1])
        self.queue_verdict(result, scored.moment, lines, 1.8)

    def paint_picking(self, paint: Painter) -> None:
        hands = self.studio.view.current.hands
        if self.called is None:
            self.paint_tiles_of(paint, self._players)
        else:
            self.paint_call(paint, self.called, STAGE.move_to(width=(STAGE.width - _HOST_ROOM) // 2))
        self._paint_desks(paint)
        for seat in self._players:
            self.paint_status(paint, seat, (_ENDS[seat].right - 52, _ENDS[seat].top + 50))
            if hands[seat]:
                paint.ring(_ENDS[seat].inflate(20, 20), READY, 40, 12)
                paint.ring(_ENDS[seat].inflate(28, 28), WHITE, 44, 5)
                x = DESKS.right - 84 if seat else DESKS.left + 84
                self.paint_tick(paint, seat, (x, DESKS.top - 72), 72)
        for seat in self._panel:
            if hands[seat]:
                desk, wave = self._desk(seat), self.studio.gestures[seat].wave
                paint.picture("✋", (desk.right - 24, desk.top - 40 - wave.hop(20)), 52)
        if self.go.points > 1:
            x, y = (STAGE.right - _BESIDE_FEW // 2, 360) if self._few_tiles else (STAGE.centerx, 560)
            paint.text(f"× {self.go.points}", (x - 120, y, 240, 130), 110, GOLD, outline=7)

    def paint_boards(self, paint: Painter, reveal: Reveal) -> None:
        studio = self.studio
        face_up = [seat for seat in reveal.order if reveal.turn_of(seat) == 1]
        matched_by = {  # each panellist's players
            seat: [player for player in group if player in self._players]
            for group in reveal.matches_among(face_up)
            for seat in group
            if seat in self._panel
        }
        found = {player: sum(player in each for each in matched_by.values()) for player in self._players}
        for seat, board in enumerate(reveal.boards):
            x, y = pygame.Vector2(board.rect.center)
            glowing, players = bool(matched_by.get(seat) or found.get(seat)), matched_by.get(seat, [])
            if seat in self._players and (
                studio.beat is Beat.CHEER or (studio.view.current.result and glowing)
            ):
                paint_sunburst(paint, (x, y), 260, PINK, studio.timeline.elapsed)
            y += 120 * self.rise(paint) - (abs(paint.sway(studio.seconds, 0.9, 10)) if glowing else 0)
            centre = (x + self.tremble(paint, reveal, seat), y)
            board.paint(paint, centre, reveal.turn_of(seat), GOLD if glowing else None)
            for rank, player in enumerate(players):
                centre = (x + (rank - (len(players) - 1) / 2) * 76, y - 136)
                paint.disc(centre, 40, SIDES[player])
                self.paint_face(paint, player, centre, 33)
        for seat, count in found.items():
            if count:
                box = (_ENDS[seat].left, 260, _ENDS[seat].width, 130)
                paint.text(f"+{count * self.go.points}", box, 110, MINT, outline=7)
        self._paint_desks(paint)

    def _paint_desks(self, paint: Painter) -> None:
        studio = self.studio
        for seat in self._panel:
            desk, bob = self._desk(seat), paint.sway(studio.seconds + seat * 0.7, 2.4, 3)
            self.paint_face(paint, seat, (desk.centerx, desk.top - 38 + bob), 50)
            paint.panel(desk, NIGHT, 22)
            paint.text(studio.name(seat), desk.inflate(-16, -24), 36, WHITE)
        for seat in self._players:
            end, score = _ENDS[seat], self.score_shown(seat)
            paint.panel(end, SIDES[seat], 30)
            self.paint_face(paint, seat, (end.left + 54, end.top + 52), 42)
            paint.text(studio.name(seat), (end.left + 14, end.top + 104, 160, 60), 40, INK, "left")
            paint.panel((end.right - 110, end.top + 96, 98, 68), CREAM, 20, 0)
            paint.text(str(score), (end.right - 108, end.top + 96, 94, 68), 56)
            if medal := rules.medal(score, studio.view.options.medals_at):
                paint.picture(MEDALS[medal - 1], (end.centerx, end.top + 52), 72)
        if len(self._players) == 1:
            self._paint_medals(paint, self.score_shown(0))

    def _paint_medals(self, paint: Painter, score: int) -> None:
        """Shows what somebody who plays alone is playing for."""
        end = _ENDS[1]
        paint.panel(end, INK, 30, 0)
        for rank, (picture, needed) in enumerate(
            zip(MEDALS, self.studio.view.options.medals_at, strict=True)
        ):
            x = end.centerx + (rank - 1) * 92
            paint.disc((x, end.top + 50), 40, CREAM if score >= needed else NIGHT)
            if score >= needed:
                paint.picture(picture, (x, end.top + 50), 64)
            else:
                paint_unearned(paint, picture, (x, end.top + 50), 56)
            paint.text(str(needed), (x - 40, end.top + 92, 80, 42), 34, GOLD if score >= needed else WHITE)
        if self._best:
            paint.text(f"Your best: {self._best}", (end.left, end.top + 134, end.width, 40), 30, MINT)
