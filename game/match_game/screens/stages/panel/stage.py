"""Each player picks from their own copy of the tiles, and then everybody's answers land on the picture."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame.typing import Point

from game.match_game.flow import Mode, Phase, Scored
from game.match_game.flow.rounds.panel import panel_length
from game.match_game.host_lines import Cue
from game.match_game.records import Records
from game.match_game.screens.answering.answering import Answering
from game.match_game.screens.layout import CLOCK, STAGE
from game.match_game.screens.reveal.pile import new_pile
from game.match_game.screens.reveal.reveal import Reveal
from game.match_game.screens.stages.brisk import BriskStage
from game.match_game.screens.stages.panel.introduction import introduction, paint_introduction
from game.match_game.screens.stages.panel.panellists import Panellists
from game.match_game.screens.stages.panel.scores import ENDS, paint_medals, paint_player
from game.match_game.screens.stages.show.desks import paint_call
from game.match_game.screens.stages.stage import Announcement
from game.match_game.screens.studio.beats import BRISK, Beat
from game.match_game.screens.studio.clock import paint_badge
from game.match_game.screens.studio.players import READY
from game.match_game.screens.studio.signs import Sign, paint_question
from game.match_game.screens.studio.studio import Studio
from game.match_game.screens.tiles.button_tiles import tile_rects
from game.match_game.voice_lines import MEDAL_LINES, Call
from game.rules.match_game.panel import medal
from game.rules.match_game.scoring import Group
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, MINT, SIDES

_ABOVE_THE_PANEL = STAGE.move_to(height=510)
_ONE_COPY = _ABOVE_THE_PANEL.inflate(-880, 0).move(40, 0)
_RIVALS_COPIES = (
    _ABOVE_THE_PANEL.move_to(width=680),
    _ABOVE_THE_PANEL.move_to(size=(680, 510), right=STAGE.right),
)
_PILE = pygame.Rect(0, STAGE.top - 10, 1100, 450).move_to(centerx=STAGE.centerx)
_BESIDE_ONE_COPY = (1660, 480)  # the host's face


def _flat_diamond(area: pygame.Rect) -> list[pygame.Rect]:
    """Left, right, bottom and top. The last two touch, which leaves all of them room for large pictures."""
    tile = pygame.Rect(0, 0, area.width // 3 - 6, area.height // 2 - 5)
    return [
        tile.move_to(midleft=area.midleft),
        tile.move_to(midright=area.midright),
        tile.move_to(midbottom=area.midbottom),
        tile.move_to(midtop=area.midtop),
    ]


class PanelStage(BriskStage):
    timing = replace(BRISK, turn=0.7, turn_of_a_repeat=0.7)

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._players = range(len(studio.view.scores))
        self._alone = len(self._players) == 1
        self._panel = Panellists(studio, self.go)
        self._best = studio.scene.couch.shared(Records).best(Mode.PANEL, studio.seats[:1])
        self._pile = new_pile(studio, _PILE)
        self._crying_out: int | None = None  # the panellist who speaks for those who were matched
        if studio.view.current.result:
            self._pile.put_answers(self.go.players)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._pile.update(dt)

    # Asking.

    @property
    def opening(self) -> Sign:
        sign, seats = super().opening, self.studio.seats
        return replace(
            sign, pictures=sign.pictures or tuple(seats[n].player.avatar for n in self._panel.seats)
        )

    @property
    def announcements(self) -> Sequence[Announcement]:
        tastes = self._panel.by_taste if self.studio.view.number == 1 else ()
        return [*super().announcements, *map(introduction, tastes)]

    @property
    def label(self) -> str:
        return f"Question {self.studio.view.number} of {panel_length(self.studio.view.options)}"

    @property
    def spoken_question(self) -> tuple[str, ...]:
        first_moods = self.studio.view.number == 2
        return (Call.SILLY_MOODS, *self.reading.lines) if first_moods else self.reading.lines

    def paint_announcement(self, paint: Painter, sign: Sign) -> None:
        for taste, seats in self._panel.by_taste.items():
            if sign == introduction(taste).sign:
                paint_introduction(paint, taste, self.studio.timeline.elapsed)
                self._paint_desks(paint, happy=seats)
                return
        super().paint_announcement(paint, sign)

    # Answering.

    def hand_sound(self, seat: int) -> str:
        return "hand" if seat in self._players else "pop"

    def _copy(self, seat: int) -> pygame.Rect:
        return _ONE_COPY if self._alone else _RIVALS_COPIES[seat]

    def tile_rects(self, seat: int) -> list[pygame.Rect]:
        area = self._copy(seat).inflate(-32, -28).move(self.studio.gestures[seat].shake.shake(14), 0)
        count = len(self.studio.view.current.wall)
        return tile_rects(area, count) if count == 2 else _flat_diamond(area)[:count]

    def bubble_place(self, seat: int) -> Point:
        return ENDS[seat].move(0, -40).midtop

    def paint_answering(self, paint: Painter, answering: Answering) -> None:
        studio = self.studio
        paint_question(paint, self.trim, self.question)
        (x, y), radius = ((STAGE.left + 230, 440), 210) if self._alone else ((STAGE.centerx, 336), 136)
        self.paint_subject(paint, (x, y), radius)
        studio.host.paint(
            paint, *((_BESIDE_ONE_COPY, 120) if self._alone else ((x, 590), 66)), studio.seconds
        )
        if self.go.points > 1:
            box = (x + radius - 150, y + radius - 90, 180, 110)
            paint.text(f"× {self.go.points}", box, 90, GOLD, outline=7)
        self._paint_desks(paint)
        for seat in self._players:
            copy, inside = self._copy(seat), self._copy(seat).inflate(-16, -16)
            paint.panel(copy, SIDES[seat], 36, 0)
            paint.panel(inside, READY if studio.view.current.hands[seat] else INK, 30, 0)
            if turn := self.call_for(seat):
                paint_call(paint, studio, turn, inside)
            else:
                self.paint_tiles_of(paint, [seat])
                self.paint_face(paint, seat, (copy.left + 68, copy.top + 68), 42)
            self.paint_progress(paint, seat, (ENDS[seat].right - 52, ENDS[seat].top + 50), 38)

    def _paint_desks(self, paint: Painter, happy: Sequence[int] = ()) -> None:
        self._panel.paint(paint, self.dealt, happy)
        for seat in self._players:
            paint_player(paint, self.studio, seat, self.score_shown(seat))
        if self._alone:
            paint_medals(paint, self.score_shown(0), self.studio.view.options.medals_at, self._best)

    # The reveal.

    def board_place(self, seat: int) -> pygame.Rect:
        if seat in self._panel.seats:
            return self._panel.card(seat)
        return pygame.Rect(0, 0, 256, 290).move_to(center=(ENDS[seat].centerx, 590))

    def batches(self, order: Sequence[int]) -> list[Group]:
        """After the players, those of one taste turn together, and so do those in a silly mood."""
        seats, together = self.studio.view.options.seats, dict[object, Group]()
        for seat in order:
            key = seat if seat in self._players else None if seat in self._panel.silly else seats[seat].taste
            together[key] = (*together.get(key, ()), seat)
        return list(together.values())

    @property
    def drum_roll(self) -> bool:
        """There is none where a rival's board, or the next round's opening, already lengthens the wait."""
        another_round_opens = self.go.number == self.go.of and self.studio.view.number < panel_length(
            self.studio.view.options
        )
        return self._alone and not another_round_opens

    def board_turns(self, reveal: Reveal, seat: int) -> None:
        self._pile.throw(seat, self.board_place(seat).center)

    def queue_matches(self, reveal: Reveal, turned: Sequence[int]) -> None:
        """Rivals who match each other score nothing for it, but are cheered."""
        for rivals in reveal.friends:
            if turned[-1] == max(rivals):
                line = self.studio.host.line_for(Cue.PEOPLE_MATCH)
                cheer = partial(self.cheer, rivals, Cue.PEOPLE_MATCH, [line])
                seconds = max(1.2, self.studio.audio.voice.seconds(line))
                self.studio.timeline.add(Beat.CHEER, seconds, cheer, skippable=True)

    def queue_score(self, reveal: Reveal, scored: Scored) -> None:
        result, view = scored.result, self.studio.view
        matched = self._matched(reveal, reveal.order)
        cue = self._pile.conclude([*result.collectors, *matched])
        if matched:
            # Odd and even seats take turns, so that the same one seldom speaks twice running.
            in_turn = [seat for seat in matched if (seat + view.number) % 2] or matched
            self._crying_out = in_turn[view.number // 2 % len(in_turn)]
            lines = [self._panel.cry_of(self._crying_out)]
        else:
            lines = [self.studio.host.line_for(cue or scored.moment)]
        score, medals_at = result.scores[0], view.options.medals_at
        # After the last question the results tell of the medal.
        if self._alone and view.phase is not Phase.OVER:
            lines += MEDAL_LINES[medal(score - result.changes[0], medals_at) : medal(score, medals_at)][-1:]
        self.queue_verdict(result, cue or scored.moment, lines, 2.0)

    def _matched(self, reveal: Reveal, face_up: Sequence[int], player: int | None = None) -> list[int]:
        """Lists the panellists among these whom that player has matched, or any player has."""
        groups = (group for group in reveal.matches_among(face_up) if player in (None, *group))
        return [seat for group in groups for seat in group if seat in self._panel.seats]

    def paint_reveal(self, paint: Painter, reveal: Reveal) -> None:
        studio = self.studio
        face_up = [seat for seat in reveal.order if reveal.turn_of(seat) == 1]
        matched = self._matched(reveal, face_up)
        paint_question(paint, self.trim, self.question)
        if self._alone:
            studio.host.paint(paint, _BESIDE_ONE_COPY, 120, studio.seconds)
            paint_badge(paint, "🎤" if studio.view.current.result else "🥁")
        else:
            studio.host.paint(paint, (CLOCK[0] - 6, CLOCK[1] + 30), 90, studio.seconds)
        self._paint_desks(paint, happy=matched)
        for seat in self._players:
            board, count = reveal.boards[seat], len(self._matched(reveal, face_up, seat))
            centre = board.rect.move(0, 120 * self.rise(paint)).center
            board.paint(paint, centre, reveal.turn_of(seat), GOLD if count else None)
            if count:
                box = ENDS[seat].move_to(top=board.rect.top - 132, height=124)
                paint.text(f"+{count * self.go.points}", box, 104, MINT, outline=7)
        for seat in self._panel.seats:
            if turned := reveal.turn_of(seat):
                self._panel.paint_answer(paint, seat, reveal.boards[seat].front.picture, turned)
        self._pile.paint(paint)
        if self._crying_out is not None and studio.beat is Beat.SCORES:
            for seat in matched:
                self._panel.paint_delight(paint, seat, studio.timeline.elapsed)
            self._panel.paint_cry(paint, self._crying_out)
