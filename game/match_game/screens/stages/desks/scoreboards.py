"""The fronts of the desks: pegs for teams, chips for singles, and their flight when a question is scored."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.engine.audio.mixer import Audio
from game.engine.tween import arc, ease_in_out, overshoot, span
from game.match_game.art import pieces
from game.match_game.flow import Result, View
from game.match_game.screens.layout import TEAM_NAMES, team_desk
from game.rules.match_game.scoring import POINTS_FOR_ALIKE, TEAMS, as_chips
from game.ui.painter import Image, Painter
from game.ui.palette import CREAM, INK, MINT, SAFE, SEATS, SIDES, WHITE, mix

_PEG = min(POINTS_FOR_ALIKE.values())
_FLIGHT = 0.42  # the share of the scoring that one piece spends in the air


@dataclass(frozen=True)
class _Flight:
    start: Vector2
    end: Vector2
    payer: int | None  # None: the bank
    payee: int


class Scoreboard:
    """Shows the scores as they stand while pieces are in the air. `t` runs from 0 to 1 over a scoring."""

    sound = ""
    worth = 1

    def __init__(self, view: View, desks: Sequence[pygame.Rect], audio: Audio) -> None:
        self._audio = audio
        self._desks = desks
        self._before = self._after = view.scores
        self._flights: list[_Flight] = []
        self._t = 1.0

    @property
    def shown(self) -> list[int]:
        scores = list(self._before)
        for flight, flown in zip(self._flights, self._flown(), strict=True):
            if flown > 0 and flight.payer is not None:
                scores[flight.payer] -= self.worth
            if flown == 1:
                scores[flight.payee] += self.worth
        return scores

    def begin(self, result: Result) -> None:
        self._before, self._after = self._after, result.scores
        self._flights = self._plan(result)
        self._t = 0.0

    def advance_to(self, t: float) -> None:
        landed = self._flown().count(1)
        self._t = t
        if self._flown().count(1) > landed:
            self._audio.play(self.sound)

    def paint(self, paint: Painter, covered: Collection[int] = ()) -> None:
        """`covered` are the seats whose desk front is behind a call to take a pad."""
        raise NotImplementedError

    def paint_flights(self, paint: Painter) -> None:
        for flight, flown in zip(self._flights, self._flown(), strict=True):
            if 0 < flown < 1 and not paint.settings.reduced_motion:
                place = flight.start.lerp(flight.end, ease_in_out(flown)) - Vector2(0, 300 * arc(flown))
                paint.sprite(self._piece(), place, 0.4 + 0.6 * arc(flown), flown * 360)

    def paint_changes(self, paint: Painter) -> None:
        """Shows what each score has just gained or lost."""
        pop = overshoot(paint.motion(span(self._t, 0, 0.2)))
        for index, (old, new) in enumerate(zip(self._before, self._after, strict=True)):
            if new != old:
                tag = pygame.Rect(0, 0, 130, 84)
                tag.center = self._tag_at(index)
                tag.clamp_ip(SAFE)
                paint.text(f"{new - old:+}", tag, 60, MINT if new > old else WHITE, outline=6, scale=pop)

    def _flown(self) -> list[float]:
        gap = (0.95 - _FLIGHT) / max(2, len(self._flights) - 1)
        return [span(self._t, i * gap, i * gap + _FLIGHT) for i in range(len(self._flights))]

    def _plan(self, result: Result) -> list[_Flight]:
        raise NotImplementedError

    def _piece(self) -> Image:
        raise NotImplementedError

    def _tag_at(self, index: int) -> Point:
        raise NotImplementedError


class Pegs(Scoreboard):
    sound = "peg"
    worth = _PEG

    def __init__(self, view: View, desks: Sequence[pygame.Rect], audio: Audio) -> None:
        super().__init__(view, desks, audio)
        self._holes = -(-view.options.target // _PEG)

    def paint(self, paint: Painter, covered: Collection[int] = ()) -> None:
        for team, score in enumerate(self.shown):
            desk = team_desk(team)
            paint.panel(desk, SIDES[team], 30)
            if TEAMS[team][0] not in covered:
                paint.text(TEAM_NAMES[team], (desk.left + 22, desk.bottom - 72, 104, 58), 42, INK, "left")
                paint.panel((desk.left + 130, desk.bottom - 71, 112, 56), CREAM, 18, 0)
                paint.text(str(score), (desk.left + 134, desk.bottom - 71, 104, 56), 48)
            for hole in range(self._holes):
                if hole < score // _PEG:
                    paint.sprite(pieces.peg(48), self._hole(team, hole))
                else:
                    paint.disc(self._hole(team, hole), 11, mix(SIDES[team], INK, 0.7))
            paint.picture("🏆", (desk.right - 42, desk.bottom - 43), 50)

    def _hole(self, team: int, hole: int) -> Vector2:
        desk = team_desk(team)
        along = 258 + (min(hole, self._holes - 1) + 0.5) / self._holes * (desk.width - 336)
        return Vector2(desk.left + round(along), desk.bottom - 43)

    def _plan(self, result: Result) -> list[_Flight]:
        flights = []
        for team, seats in enumerate(TEAMS):
            matchers = [seat for seat in seats if seat in result.collectors]
            for peg in range(result.changes[team] // _PEG):
                start = Vector2(self._desks[matchers[peg]].centerx, 520)
                flights.append(_Flight(start, self._hole(team, self._before[team] // _PEG + peg), None, team))
        return flights

    def _piece(self) -> Image:
        return pieces.peg(120)

    def _tag_at(self, index: int) -> Point:
        return team_desk(index).left + 286, team_desk(index).top - 44


class Chips(Scoreboard):
    sound = "chip"

    def paint(self, paint: Painter, covered: Collection[int] = ()) -> None:
        for seat, (desk, held) in enumerate(zip(self._desks, self.shown, strict=True)):
            paint.panel(desk, SEATS[seat], 30)
            if seat in covered:
                continue
            paint.panel((desk.right - 104, desk.bottom - 71, 92, 56), CREAM, 18, 0)
            paint.text(str(held), (desk.right - 102, desk.bottom - 71, 88, 56), 48)
            _paint_piles(paint, desk, held)

    def _plan(self, result: Result) -> list[_Flight]:
        owed = _in_turns([max(0, change) for change in result.changes])
        paid: list[int | None] = [*_in_turns([max(0, -change) for change in result.changes])]
        paid += [None] * (len(owed) - len(paid))  # the bank makes up what an empty purse cannot
        # Payer by payer, so that each is seen to send one chip to every collector.
        paid.sort(key=lambda seat: len(self._desks) if seat is None else seat)
        return [
            _Flight(self._pile(payer), self._pile(payee), payer, payee)
            for payer, payee in zip(paid, owed, strict=True)
        ]

    def _pile(self, seat: int | None) -> Vector2:
        if seat is None:
            return Vector2(960, 1120)
        return Vector2(self._desks[seat].left + 92, self._desks[seat].bottom - 44)

    def _piece(self) -> Image:
        return pieces.chip(pieces.WHITE_CHIP)

    def _tag_at(self, index: int) -> Point:
        return self._desks[index].centerx + 104, self._desks[index].top - 40


def _in_turns(counts: Sequence[int]) -> list[int]:
    """Lists each index as often as its count, going round the table."""
    return [index for lap in range(max(counts)) for index, count in enumerate(counts) if count > lap]


def _paint_piles(paint: Painter, desk: pygame.Rect, held: int) -> None:
    chips = as_chips(held)
    piles = ((pieces.BLUE_CHIP, chips.blue), (pieces.RED_CHIP, chips.red), (pieces.WHITE_CHIP, chips.white))
    for pile, (colour, count) in enumerate(piles):
        for level in range(count):
            centre = (desk.left + 38 + pile * 54, desk.bottom - 30 - level * min(9, 36 / count))
            paint.sprite(pieces.lying_chip(colour), centre)
