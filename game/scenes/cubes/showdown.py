"""After "MATCH!": the held breath, the cards turning over, and what they mean."""

import math
from dataclasses import dataclass

import pygame

from game.engine.tween import arc, ease_in_out, lerp, overshoot, span
from game.rules.cubes import SIZE, Cards, Line, Outcome, Result, other
from game.scenes.cubes import art
from game.scenes.cubes.table import Table
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, PINK, SAFE, SIDES, WHITE

BEATS = ("breath", "flip", "verdict")
_CARD = (250, 340)


@dataclass(frozen=True)
class Showdown:
    line: Line
    cards: tuple[Cards, Cards]
    result: Result

    @property
    def snatched(self) -> bool:
        return self.result.outcome is Outcome.SNATCH

    def paint(self, paint: Painter, table: Table, beat: str, t: float, seconds: float) -> None:
        """`seconds` is the time spent in this beat."""
        table.scenery.draw(paint.surface, 0)
        paint.dim(0.72)
        caller, rival = self.line.seat, other(self.line.seat)
        judged = seconds if beat == "verdict" else 0.0
        for seat in (caller, rival):
            self._paint_player(paint, table, seat, judged)
        turned = {"breath": 0.0, "flip": t, "verdict": 1.0}[beat]
        for index in range(2):
            jitter = paint.sway(seconds + index / 7, 0.16, 5 * t) if beat == "breath" else 0
            self._paint_card(
                paint, table, rival, index, span(turned, index * 0.55, index * 0.55 + 0.3), jitter
            )
        self._paint_five(paint, table, judged)
        self._paint_words(paint, table, judged)

    @staticmethod
    def _x(seat: int) -> int:
        return SAFE.centerx + (440 if seat else -440)

    def _paint_player(self, paint: Painter, table: Table, seat: int, judged: float) -> None:
        won = judged and seat == self.result.scorer
        centre = (self._x(seat), 340 - (abs(paint.sway(judged, 0.9, 24)) if won else 0))
        paint.disc(centre, 92, SIDES[seat])
        paint.disc(centre, 80, CREAM)
        paint.picture(table.seats[seat].player.avatar, centre, 124)
        if judged:
            paint.picture(
                "🎉" if won else "😮", (centre[0] + 130, 350), 90, overshoot(span(judged, 0.2, 0.5))
            )

    def _paint_card(
        self, paint: Painter, table: Table, seat: int, index: int, turned: float, dx: float
    ) -> None:
        character = self.cards[seat][index]
        rect = pygame.Rect((0, 0), _CARD)
        rect.center = (round(self._x(seat) + (index - 0.5) * 290 + dx), 630)
        image = art.card(table.stage.characters[character] if turned > 0.5 else None, SIDES[seat], _CARD)
        if 0 < turned < 1:
            width = max(2, round(_CARD[0] * abs(math.cos(turned * math.pi))))
            image = pygame.transform.smoothscale(image, (width, _CARD[1] + round(40 * arc(turned))))
        if turned == 1 and character == self.line.character:
            paint.panel(rect.inflate(32, 32), GOLD, 44, 0)
        paint.sprite(image, rect.center)
        if turned == 1:
            mark = "⭐" if character == self.line.character else "❌"
            paint.disc(rect.topright, 40, INK if character == self.line.character else WHITE)
            paint.picture(mark, rect.topright, 48)

    def _paint_five(self, paint: Painter, table: Table, judged: float) -> None:
        """The line waits under its maker. In a snatch it is dragged across to the other player."""
        image = art.tile(table.stage.characters[self.line.character], 128)
        for index in range(SIZE):
            taken = ease_in_out(span(judged, 0.1 + index * 0.06, 0.6 + index * 0.06)) if self.snatched else 0
            x = lerp(self._x(self.line.seat), self._x(self.result.scorer), taken) + (index - 2) * 138
            paint.sprite(
                image,
                (x, lerp(630, 880, taken) - abs(paint.sway(judged - index * 0.09, 1, 16)) * bool(judged)),
            )

    def _paint_words(self, paint: Painter, table: Table, judged: float) -> None:
        character = table.stage.characters[self.line.character].name
        rival = table.name(other(self.line.seat))
        top = pygame.Rect(SAFE.left, SAFE.top + 10, SAFE.width, 160)
        if not judged:
            paint.text(f"Has {rival} got the {character} card?", top, 84, WHITE, outline=6)
            return
        pop = overshoot(span(judged, 0, 0.3))
        if self.snatched:
            paint.text("Snatch the Match!", top, 136, PINK, outline=6, scale=pop)
        else:
            paint.text(f"No {character} card. Safe!", top, 120, GOLD, outline=6, scale=pop)
