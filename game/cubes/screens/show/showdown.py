"""After "MATCH!": the held breath, the cards turning over, and what they mean."""

import math
from dataclasses import dataclass

import pygame

from game.cubes.flow import State
from game.cubes.screens.table.plates import paint_stars
from game.cubes.screens.table.table import Table
from game.cubes.voice_lines import STARS, Call
from game.engine.tween import arc, ease_in_out, lerp, overshoot, span
from game.engine.wording import word
from game.rules.cubes.grid import SEATS, SIZE, other
from game.rules.cubes.match import Line
from game.rules.cubes.scoring import Outcome, Result
from game.ui import cube_art
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, PINK, SAFE, SIDES, WHITE

BEATS = ("breath", "flip", "flip-own", "verdict")
_CARD = (240, 324)
_CARDS_Y, _UNDER_CARDS_Y = 630, 885
_MOST_FOR_A_MATCH = 2
_IN_A_TOURNAMENT = {
    Outcome.SNATCH: (Call.SNATCH, Call.SNATCHED_STARS),
    Outcome.OWN_CARD: (Call.OWN_CARD,),
    Outcome.NOBODYS_CARD: (Call.ONE_STAR,),
}


def _x(seat: int) -> int:
    return SAFE.centerx + (440 if seat else -440)


@dataclass(frozen=True)
class Showdown:
    state: State  # as scored
    line: Line
    result: Result

    @staticmethod
    def of(state: State) -> "Showdown":
        assert state.match.line and state.result
        return Showdown(state, state.match.line, state.result)

    @property
    def snatched(self) -> bool:
        return self.result.outcome is Outcome.SNATCH

    @property
    def tournament(self) -> bool:
        return self.state.options.tournament

    @property
    def face_up(self) -> bool:
        return self.state.options.cards_face_up

    @property
    def middle_picture(self) -> pygame.Rect:
        """The picture on the middle cube of the five lies here after the verdict."""
        y = _UNDER_CARDS_Y if self.tournament or self.snatched else _CARDS_Y
        return pygame.Rect(0, 0, 94, 94).move_to(center=(_x(self.result.scorer), y))

    def turning_lines(self, table: Table, seat: int) -> list[str]:
        """Returns what the voice says as that seat's cards are looked at."""
        if self.face_up:
            return [Call.LOOK_AT_CARDS]
        return [word(table.name(seat)), Call.TURN_OWN_CARDS if seat == self.line.seat else Call.TURN_CARDS]

    def verdict_lines(self, table: Table) -> list[str]:
        """Returns what the voice says of the line's worth, and of the score."""
        state = self.state
        if not self.tournament:
            return [Call.SNATCH if self.snatched else Call.SAFE]
        lines: list[str] = [*_IN_A_TOURNAMENT[self.result.outcome]]
        if state.winners:
            return lines
        for seat in sorted(SEATS, key=lambda each: -state.scores[each]):
            lines += word(table.name(seat)), STARS[state.scores[seat]]
        if max(state.scores) + _MOST_FOR_A_MATCH >= state.options.target:
            lines.append(Call.MATCH_POINT)
        return lines

    def paint(self, paint: Painter, table: Table, beat: str, t: float, seconds: float) -> None:
        """`seconds` is the time spent in this beat."""
        table.scenery.paint_dimmed(paint)
        judged = seconds + 0.001 if beat == "verdict" else 0.0
        for seat in SEATS:
            self._paint_player(paint, table, seat, judged)
            own = seat == self.line.seat
            if own and not self.tournament:
                continue
            turned = span(BEATS.index(beat) + t, 1 + own, 2 + own)
            if self.face_up or (own and self.snatched):
                turned = 1 if self.face_up else 0
            for index in range(2):
                jitter = paint.sway(seconds + index / 7, 0.16, 5 * t) if beat == "breath" and not own else 0
                self._paint_card(
                    paint, table, seat, index, span(turned, index * 0.5, index * 0.5 + 0.3), jitter
                )
        self._paint_five(paint, table, judged)
        self._paint_words(paint, table, beat, judged)

    def _paint_player(self, paint: Painter, table: Table, seat: int, judged: float) -> None:
        won = seat == self.result.scorer
        x = _x(seat) - 240 if self.tournament else _x(seat)
        if self.tournament:
            owed = self.result.points * (1 - span(judged, 0.7, 1.5)) if won else 0
            board = pygame.Rect(x + 60, 296, 500, 104)
            paint.panel(board, SIDES[seat], 52, 0)
            area = pygame.Rect(board.left + 50, board.top + 12, board.width - 70, 80)
            paint_stars(paint, area, self.state.scores[seat] - owed, self.state.options.target)
        if won and judged:
            paint_sunburst(paint, (x, 348), 130, PINK if self.snatched else GOLD, judged)
        centre = (x, 348 - abs(paint.sway(judged, 0.9, 24)) * won)
        paint.disc(centre, 88, SIDES[seat])
        paint.disc(centre, 76, CREAM)
        paint.picture(table.seats[seat].player.face, centre, 118)
        paint.picture(
            "🤩" if won else "😮" if self.snatched else "👏",
            (x - 120, 300),
            84,
            overshoot(span(judged, 0.2, 0.5)),
        )

    def _paint_card(
        self, paint: Painter, table: Table, seat: int, index: int, turned: float, dx: float
    ) -> None:
        character = self.state.match.cards[seat][index]
        hit = character == self.line.character
        rect = pygame.Rect((0, 0), _CARD)
        rect.center = (round(_x(seat) + (index - 0.5) * 290 + dx), _CARDS_Y)
        image = cube_art.card(table.stage.characters[character] if turned > 0.5 else None, SIDES[seat], _CARD)
        if turned == 1 and hit:
            paint.panel(rect.inflate(32, 32), GOLD, 44, 0)
        if 0 < turned < 1:
            size = (
                max(2, round(_CARD[0] * abs(math.cos(turned * math.pi)))),
                _CARD[1] + round(40 * arc(turned)),
            )
            paint.stretched(image, rect.move_to(size=size, center=rect.center))
        else:
            paint.sprite(image, rect.center)
        if turned == 1 and hit:
            paint.disc(rect.topright, 38, INK)
            paint.picture("⭐", rect.topright, 46)

    def _paint_five(self, paint: Painter, table: Table, judged: float) -> None:
        """The line waits under its maker. In a snatch it is dragged across to the other player."""
        image = cube_art.tile(table.stage.characters[self.line.character], 120)
        home = _UNDER_CARDS_Y if self.tournament else _CARDS_Y
        for index in range(SIZE):
            taken = ease_in_out(span(judged, 0.1 + index * 0.06, 0.6 + index * 0.06)) * self.snatched
            x = lerp(_x(self.line.seat), _x(self.result.scorer), taken) + (index - 2) * 130
            wave = abs(paint.sway(judged - index * 0.09, 1, 14)) if judged else 0
            y = lerp(home, _UNDER_CARDS_Y, taken) - wave
            paint.sprite(image, (x, y))
            if index == SIZE - 1 and self.snatched and 0 < judged < 1.2:
                paint.picture("🫳", (x, y - 90), 200, 1 - span(judged, 1, 1.2))

    def _paint_words(self, paint: Painter, table: Table, beat: str, judged: float) -> None:
        character = table.stage.characters[self.line.character].name
        top = pygame.Rect(SAFE.left, SAFE.top + 10, SAFE.width, 160)
        if not judged:
            card = f"the {character} card" if character else "this card"
            asked = table.name(self.line.seat if beat == "flip-own" else other(self.line.seat))
            paint.text(f"Has {asked} got {card}?", top, 84, WHITE, outline=6)
            return
        words = "Snatch the Match!" if self.snatched else f"Safe! {table.name(self.line.seat)} keeps it!"
        if self.tournament:
            words = {
                Outcome.SNATCH: "Snatch the Match! 2 stars",
                Outcome.OWN_CARD: "Your own card! 2 stars",
                Outcome.NOBODYS_CARD: "Safe! 1 star",
            }[self.result.outcome]
        colour = PINK if self.snatched else GOLD
        paint.text(words, top, 120, colour, outline=6, scale=overshoot(span(judged, 0, 0.3)))
