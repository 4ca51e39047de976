"""The fronts of the desks: pegs for teams, chips for singles, and their flight when a question is scored."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.engine.audio.mixer import Audio
from game.engine.tween import arc, ease_in_out, overshoot, span
from game.match_game.flow import Result, View
from game.match_game.screens.layout import TEAM_NAMES, team_desk
from game.match_game.screens.sprites import motion
from game.rules.match_game.scoring import POINTS_FOR_ALIKE, TEAMS, as_chips
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MINT, MIST, SAFE, SEATS, SIDES, WHITE, Colour, mix
from game.ui.panels import quickest
from game.ui.shapes import clear, put_disc

_PEG = min(POINTS_FOR_ALIKE.values())
_FLIGHT = 0.42  # the share of the scoring that one piece spends in the air
_CHIP_COLOURS = ((40, 96, 220), (216, 44, 60), WHITE)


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

    def __init__(self, state: View, desks: Sequence[pygame.Rect], audio: Audio) -> None:
        self._audio = audio
        self._desks = desks
        self._before = self._after = state.scores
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

    @property
    def fronts(self) -> Sequence[pygame.Rect]:
        """The panels that `paint` always draws."""
        return self._desks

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
        """What each score has just gained or lost."""
        pop = overshoot(motion(paint, span(self._t, 0, 0.2)))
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

    def _piece(self) -> pygame.Surface:
        raise NotImplementedError

    def _tag_at(self, index: int) -> Point:
        raise NotImplementedError


class Pegs(Scoreboard):
    sound = "peg"
    worth = _PEG

    def __init__(self, state: View, desks: Sequence[pygame.Rect], audio: Audio) -> None:
        super().__init__(state, desks, audio)
        self._holes = -(-state.options.target // _PEG)

    @property
    def fronts(self) -> Sequence[pygame.Rect]:
        return [team_desk(team) for team in range(len(TEAMS))]

    def paint(self, paint: Painter, covered: Collection[int] = ()) -> None:
        for team, score in enumerate(self.shown):
            desk = team_desk(team)
            paint.panel(desk, SIDES[team], 30)
            if TEAMS[team][0] not in covered:
                paint.text(TEAM_NAMES[team], (desk.left + 22, desk.bottom - 72, 104, 58), 42, INK, "left")
                paint.panel((desk.left + 130, desk.bottom - 71, 112, 56), CREAM, 18, 0)
                paint.text(str(score), (desk.left + 134, desk.bottom - 71, 104, 56), 48)
            row = quickest(paint.surface, _peg_row, team, self._holes, score // _PEG)
            paint.surface.blit(row, row.get_rect(midleft=(desk.left, desk.bottom - 43)))
            paint.picture("🏆", (desk.right - 42, desk.bottom - 43), 50)

    def _hole(self, team: int, hole: int) -> Vector2:
        desk = team_desk(team)
        return Vector2(desk.left + _along_desk(min(hole, self._holes - 1), self._holes), desk.bottom - 43)

    def _plan(self, result: Result) -> list[_Flight]:
        flights = []
        for team, seats in enumerate(TEAMS):
            matchers = [seat for seat in seats if seat in result.collectors]
            for peg in range(result.changes[team] // _PEG):
                start = Vector2(self._desks[matchers[peg]].centerx, 520)
                flights.append(_Flight(start, self._hole(team, self._before[team] // _PEG + peg), None, team))
        return flights

    def _piece(self) -> pygame.Surface:
        return _peg(120)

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
            piles = quickest(paint.surface, _piles, held)
            paint.surface.blit(piles, piles.get_rect(bottomleft=desk.bottomleft))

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

    def _piece(self) -> pygame.Surface:
        return _chip(WHITE)

    def _tag_at(self, index: int) -> Point:
        return self._desks[index].centerx + 104, self._desks[index].top - 40


def _in_turns(counts: Sequence[int]) -> list[int]:
    """Each index as often as its count, going round the table."""
    return [index for lap in range(max(counts)) for index, count in enumerate(counts) if count > lap]


def _along_desk(hole: int, holes: int) -> int:
    return round(258 + (hole + 0.5) / holes * (team_desk(0).width - 336))


def _peg_row(team: int, holes: int, pegs: int) -> pygame.Surface:
    row = clear((team_desk(team).width, _peg(48).height))
    for hole in range(holes):
        centre = (_along_desk(hole, holes), row.height // 2)
        if hole < pegs:
            row.blit(_peg(48), _peg(48).get_rect(center=centre))
        else:
            put_disc(row, centre, 11, mix(SIDES[team], INK, 0.7))
    return row


@cache
def _peg(size: int) -> pygame.Surface:
    big = clear((240, 240))
    for colour, centre, radius in (
        (INK, (120, 120), 120),
        (mix(GOLD, (200, 100, 0), 0.6), (120, 120), 104),
        (GOLD, (114, 110), 90),
        (WHITE, (86, 78), 26),
    ):
        pygame.draw.circle(big, colour, centre, radius)
    return pygame.transform.smoothscale(big, (size, size))


@cache
def _chip(colour: Colour) -> pygame.Surface:
    big, hub = clear((300, 300)), Vector2(150, 150)
    marks = _CHIP_COLOURS[0] if colour == WHITE else WHITE
    pygame.draw.circle(big, INK, hub, 150)
    pygame.draw.circle(big, colour, hub, 138)
    for angle in range(0, 360, 45):
        pygame.draw.circle(big, marks, hub + Vector2(0, 112).rotate(angle), 20)
    pygame.draw.circle(big, MIST, hub, 76, 10)
    return pygame.transform.smoothscale(big, (96, 96))


def _piles(held: int) -> pygame.Surface:
    """A purse's chips, for the bottom left corner of its desk."""
    surface, chips = clear((180, 90)), as_chips(held)
    for pile, count in enumerate((chips.blue, chips.red, chips.white)):
        chip = _lying_chip(_CHIP_COLOURS[pile])
        for level in range(count):
            surface.blit(chip, chip.get_rect(center=(38 + pile * 54, round(60 - level * min(9, 36 / count)))))
    return surface


@cache
def _lying_chip(colour: Colour) -> pygame.Surface:
    big = clear((200, 128))
    pygame.draw.ellipse(big, INK, (0, 28, 200, 100))
    pygame.draw.ellipse(big, mix(colour, INK, 0.25), (6, 24, 188, 94))
    big.blit(pygame.transform.smoothscale(_chip(colour), (200, 96)))
    return pygame.transform.smoothscale(big, (50, 32))
