"""The Panel game's picture: one wall, six panellists at their desks, and a player at each end."""

from collections.abc import Sequence

import pygame

from game.engine.tween import Timeline, overshoot, span
from game.match_game.flow import Mode, Result
from game.match_game.records import Records
from game.match_game.screens.beats import Beat
from game.match_game.screens.button_tiles import at_rest, paint_tiles, tile_rects
from game.match_game.screens.contestants import READY
from game.match_game.screens.layout import DESKS, STAGE
from game.match_game.screens.one_press.look import Intro, Look
from game.match_game.screens.pages import PANEL_PAGES
from game.match_game.screens.question_scene import QuestionScene
from game.match_game.screens.sprites import motion
from game.match_game.screens.verdict import names
from game.match_game.voice_lines import MEDAL_LINES, NEAR_MEDAL_LINES, Call
from game.rules.match_game import panel as rules
from game.shell.playing.results import Outcome, Standing
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, LILAC, MINT, NIGHT, PINK, SIDES, WHITE, Colour
from game.ui.prizes import paint_unearned
from game.ui.words import counted

MEDALS = ("🥉", "🥈", "🥇")
_MEDAL_NAMES = ("Bronze", "Silver", "Gold")
_ENDS = (DESKS.move_to(width=290), DESKS.move_to(width=290, left=DESKS.right - 290))
_PITCH = 188
_HOST_ROOM = 300
_BESIDE_FEW = 340
_NEARLY = 2  # points: one more match on a double question


def _desk(panellist: int) -> pygame.Rect:
    return pygame.Rect(
        DESKS.centerx + (panellist - 3) * _PITCH + 4, DESKS.top + 96, _PITCH - 8, DESKS.height - 96
    )


class PanelLook(Look):
    pages = PANEL_PAGES

    def __init__(self, scene: QuestionScene, timeline: Timeline[Beat]) -> None:
        super().__init__(scene, timeline)
        self._players = range(len(scene.view.scores))
        self._panel = range(len(self._players), len(scene.seats))
        self._records = scene.couch.shared(Records)
        self._best = self._records.best(Mode.PANEL, scene.seats[:1])

    @property
    def _few_tiles(self) -> bool:
        return len(self.view.current.wall) <= 4

    @property
    def host_at(self) -> tuple[int, int]:
        """Between two diamonds of tiles, or beside one."""
        aside = self._few_tiles and not self.cards and self.called is None
        return (STAGE.left + _BESIDE_FEW // 2, 420) if aside else super().host_at

    @property
    def label(self) -> str:
        return f"Question {self.view.number} of {rules.QUESTIONS}"

    @property
    def panels(self) -> Sequence[pygame.Rect]:
        if self.cards or self.called is not None:
            return _ENDS
        return [*_ENDS, *at_rest(self.view.current.wall, self._tile_rects(), self.shown)]

    @property
    def drum_roll(self) -> bool:
        """Not where a rival's card, or the next round's introduction, already lengthens the wait."""
        return len(self._players) == 1 and self.view.number != rules.DOUBLE_FROM - 1

    def intro(self) -> Intro | None:
        if self.view.number == rules.DOUBLE_FROM:
            return Intro("Double points!", ("✨", "2️⃣", "✨"), Call.DOUBLE_ROUND)
        panel = tuple(self.scene.seats[seat].player.avatar for seat in self._panel)
        return Intro("Match the panel", panel, Call.PANEL_ROUND) if self.view.number == 1 else None

    def new_card(self, seat: int) -> tuple[tuple[int, int], Colour]:
        return ((256, 310), SIDES[seat]) if seat in self._players else ((164, 200), LILAC)

    def centre_of(self, seat: int) -> tuple[float, float]:
        if seat in self._players:
            return _ENDS[seat].centerx, 570
        return _desk(seat - self._panel.start).centerx, 650

    def prize_lines(self, result: Result) -> list[str]:
        (score, *rival), change = result.scores, result.changes[0]
        won = not rival and rules.medal(score) > rules.medal(score - change)
        return [MEDAL_LINES[rules.medal(score) - 1]] if won else []

    def finish(self) -> Outcome:
        scores, winners = self.view.scores, self.view.winners
        players = self.scene.seats[: len(scores)]
        for member, score in zip(players, scores, strict=True):
            self._records.note(Mode.PANEL, [member], score)
        medals = [rules.medal(score) for score in scores]
        self.scene.credit(0, [("medal", [seat]) for seat, medal in enumerate(medals) if medal])
        standings = [
            Standing(
                member,
                SIDES[seat],
                seat in winners,
                f"{('', *MEDALS)[medals[seat]]} {counted(scores[seat], 'point')}",
            )
            for seat, member in enumerate(players)
        ]
        if len(players) > 1:
            headline = f"{names(players, winners)} {'wins' if len(winners) == 1 else 'win'}!"
            return Outcome(headline, f"{max(scores)} points to {min(scores)}", standings)
        (score,), (medal,) = scores, medals
        beaten = self._best is not None and self._records.best(Mode.PANEL, players) != self._best
        best = "Your best ever!" if beaten else f"Your best is {max(score, self._best or 0)}."
        further = f" {_MEDAL_NAMES[medal]} is at {rules.MEDALS_AT[medal]}." if medal < len(MEDALS) else ""
        nearly = medal < len(MEDALS) and rules.MEDALS_AT[medal] - score <= _NEARLY
        lines = [MEDAL_LINES[medal - 1] if medal else Call.ANOTHER_GO]
        if nearly:
            lines.insert(bool(medal), NEAR_MEDAL_LINES[medal])
        return Outcome(
            f"{_MEDAL_NAMES[medal - 1]} medal!" if medal else "Good try!",
            best + further,
            standings,
            prizes=[(picture, medal > rank) for rank, picture in enumerate(MEDALS)],
            lines=(*lines, *[Call.NEW_BEST] * beaten),
        )

    def _tile_rects(self) -> list[pygame.Rect]:
        count = len(self.view.current.wall)
        area = STAGE
        if self._few_tiles:  # three leave the top of the diamond empty
            area = STAGE.inflate(-2 * _BESIDE_FEW, 0).move(0, -STAGE.height // 6 * (count == 3))
        shake = sum(self.muddles[seat].shake(14) for seat in self._players)
        return tile_rects(area.move(shake, 0), count, _HOST_ROOM)

    def tile_places(self, seat: int) -> list[pygame.Rect]:
        return self._tile_rects()

    def paint_answering(self, paint: Painter) -> None:
        wall = self.view.current.wall
        if self.called is not None:
            self.paint_call(paint, self.called, STAGE.move_to(width=(STAGE.width - _HOST_ROOM) // 2))
        else:
            rects = self._tile_rects()
            paint_tiles(
                paint, wall, rects, self.layouts_of(*self._players), self.shown, self.scene.tile_reader.lit
            )
        self._paint_desks(paint, [self.score_shown(seat) for seat in self._players])
        for seat in self._players:
            self.paint_sign_of(paint, seat, (_ENDS[seat].right - 52, _ENDS[seat].top + 50))
            if self.view.current.hands[seat]:
                paint.ring(_ENDS[seat].inflate(20, 20), READY, 40, 12)
                paint.ring(_ENDS[seat].inflate(28, 28), WHITE, 44, 5)
                x = DESKS.right - 84 if seat else DESKS.left + 84
                self.paint_tick(paint, seat, (x, DESKS.top - 72), 72)
        for seat in self._panel:
            if self.view.current.hands[seat]:
                desk = _desk(seat - self._panel.start)
                paint.picture("✋", (desk.right - 24, desk.top - 40 - self.waves[seat].hop(20)), 52)
        if rules.worth(self.view.number) > 1:
            x, y = (STAGE.right - _BESIDE_FEW // 2, 360) if self._few_tiles else (STAGE.centerx, 560)
            paint.text("× 2", (x - 120, y, 240, 130), 110, GOLD, outline=7)

    def paint_reveal(self, paint: Painter) -> None:
        current, since = self.view.current, self.timeline.elapsed
        open_cards = [seat for seat in self.turned if self.turn_of(seat) == 1]
        matchers = {
            seat: [
                p for p in self._players if current.boards[p] and current.boards[p] == current.boards[seat]
            ]
            for seat in open_cards
            if seat in self._panel
        }
        found = [sum(player in each for each in matchers.values()) for player in self._players]
        rise = 120 * (1 - overshoot(motion(paint, span(self.shown, 0, 0.3))))
        for seat, card in enumerate(self.cards):
            x, y = self.centre_of(seat)
            glowing = bool(matchers.get(seat) or (seat in self._players and found[seat]))
            if seat in self._players and (
                self.timeline.name is Beat.CHEER or (current.result and found[seat])
            ):
                paint_sunburst(paint, (x, y), 260, PINK, since)
            y += rise - abs(paint.sway(self.scene.seconds, 0.9, 10)) * glowing
            card.paint(
                paint, (x + self.tremble_of(paint, seat), y), self.turn_of(seat), GOLD if glowing else None
            )
            for rank, player in enumerate(matchers.get(seat, ())):
                centre = (x + (rank - (len(matchers[seat]) - 1) / 2) * 76, y - 136)
                paint.disc(centre, 40, SIDES[player])
                self.paint_face(paint, player, centre, 33)
        worth = rules.worth(self.view.number)
        for seat in self._players:
            if found[seat]:
                box = (_ENDS[seat].left, 260, _ENDS[seat].width, 130)
                paint.text(f"+{found[seat] * worth}", box, 110, MINT, outline=7)
        self._paint_desks(paint, [self.score_shown(seat) for seat in self._players])

    def _paint_desks(self, paint: Painter, scores: list[int]) -> None:
        for seat in self._panel:
            desk = _desk(seat - self._panel.start)
            bob = paint.sway(self.scene.seconds + seat * 0.7, 2.4, 3)
            self.paint_face(paint, seat, (desk.centerx, desk.top - 38 + bob), 50)
            paint.panel(desk, NIGHT, 22)
            paint.text(self.scene.seats[seat].player.name, desk.inflate(-16, -24), 36, WHITE)
        for seat, score in zip(self._players, scores, strict=True):
            end = _ENDS[seat]
            paint.panel(end, SIDES[seat], 30)
            self.paint_face(paint, seat, (end.left + 54, end.top + 52), 42)
            paint.text(
                self.scene.seats[seat].player.name, (end.left + 14, end.top + 104, 160, 60), 40, INK, "left"
            )
            paint.panel((end.right - 110, end.top + 96, 98, 68), CREAM, 20, 0)
            paint.text(str(score), (end.right - 108, end.top + 96, 94, 68), 56)
            if medal := rules.medal(score):
                paint.picture(MEDALS[medal - 1], (end.centerx, end.top + 52), 72)
        if len(scores) == 1:
            self._paint_medals(paint, scores[0])

    def _paint_medals(self, paint: Painter, score: int) -> None:
        """What somebody who plays alone is playing for."""
        end = _ENDS[1]
        paint.panel(end, INK, 30, 0)
        for rank, (picture, needed) in enumerate(zip(MEDALS, rules.MEDALS_AT, strict=True)):
            x = end.centerx + (rank - 1) * 92
            paint.disc((x, end.top + 50), 40, CREAM if score >= needed else NIGHT)
            if score >= needed:
                paint.picture(picture, (x, end.top + 50), 64)
            else:
                paint_unearned(paint, picture, (x, end.top + 50), 56)
            paint.text(str(needed), (x - 40, end.top + 92, 80, 42), 34, GOLD if score >= needed else WHITE)
        if self._best:
            paint.text(f"Your best: {self._best}", (end.left, end.top + 134, end.width, 40), 30, MINT)
