"""Which offer a pad is on, and where each direction leads from there."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import pygame

from game.engine.input.actions import CROSS, Button, Via
from game.offers.advice import Advice
from game.offers.grid import Entry, Grid, Listing
from game.offers.offer import SIDEWAYS, UP_AND_DOWN, Offer, Steering, Stepper


@dataclass(frozen=True)
class Spot:
    """The focus can be in a grid, or among the offers that have a place of their own."""

    grid: Grid | None
    index: int


class _Map:
    """Sorts a screen's entries into those in grids and those that stand alone."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.loose = [each for each in entries if isinstance(each, Offer) and each.takes_focus]
        self.listings: dict[Grid, Listing[Any]] = {}
        self.groups: list[Grid | None] = []  # in the order listed
        for entry in entries:
            if isinstance(entry, Listing):
                entry.grid.resize(len(entry.items))
                if entry.items and not entry.read_only:
                    self.listings[entry.grid] = entry
                    self.groups.append(entry.grid)
            elif self.loose and entry is self.loose[0]:
                self.groups.append(None)

    def count(self, grid: Grid | None) -> int:
        return grid.count if grid else len(self.loose)

    def offer(self, spot: Spot) -> Offer:
        return self.listings[spot.grid].offer_at(spot.index) if spot.grid else self.loose[spot.index]

    def places(self) -> dict[Spot, pygame.Rect]:
        """Gives the place of each offer that is in view."""
        places = {Spot(None, index): offer.place for index, offer in enumerate(self.loose) if offer.place}
        return places | {
            Spot(grid, index): grid.place(index) for grid in self.listings for index in grid.in_view
        }


class Focus:
    def __init__(self, moved: Callable[[], object]) -> None:
        """`moved` is called when a player moves it."""
        self._moved = moved
        self._grid: Grid | None = None
        self._index = 0  # among the offers that are in no grid
        self._placed = False  # until then it belongs on the first offer that can take it
        self._was: tuple[Spot, str] | None = None  # where it last was, and the label there

    @property
    def spot(self) -> Spot:
        return Spot(self._grid, self._grid.at if self._grid else self._index)

    def is_on(self, index: int) -> bool:
        """The index counts the offers that take the focus and are in no grid."""
        return self.spot == Spot(None, index)

    def put(self, index: int, grid: Grid | None = None) -> None:
        if self._grid:
            self._grid.has_focus = False
        self._grid, self._placed, self._was = grid, True, None
        if grid:
            grid.count = max(grid.count, index + 1)  # the item may be new
            grid.has_focus = True
            grid.go_to(index)
        else:
            self._index = index

    def point_at(self, spot: Spot) -> None:
        if spot != self.spot:
            self.put(spot.index, spot.grid)
            self._moved()

    def follow(self, entries: Sequence[Entry]) -> Offer | None:
        """Returns the offer that has the focus. The focus stays on it as others come and go."""
        return self._follow(_Map(entries))

    def offers(self, entries: Sequence[Entry]) -> list[Offer]:
        """Offers the buttons that move the focus, and take what it is on."""
        seen = _Map(entries)
        if (focused := self._follow(seen)) is None:
            return []
        advice = (*focused.lines, *(focused.advice or [_advice_for(focused)]))
        taking: Offer
        if isinstance(focused, Stepper):
            taking = Stepper("Change", step=focused.step, pair=SIDEWAYS, also=(Button.SOUTH,))
        else:
            taking = Offer(
                focused.verb, focused.verb_picture, focused.act, button=Button.SOUTH, also=focused.also
            )
        taking = replace(taking, advice=advice, sound=focused.sound, via=Via.TV)
        places = seen.places().values()
        if len(places) == 1:
            return [taking]
        one_column, one_row = (
            len({each.left for each in places}) == 1,
            len({each.top for each in places}) == 1,
        )
        ways = UP_AND_DOWN if one_column else SIDEWAYS if one_row else CROSS
        return [Steering("Move", move=partial(self._move, seen), ways=ways, also=CROSS, sound=""), taking]

    def _follow(self, seen: _Map) -> Offer | None:
        if not seen.groups:
            return None
        if not self._placed or self._grid not in seen.groups:
            grid = seen.groups[0]
            self.put(grid.at if grid else self._index, grid)
        self._index = min(self._index, max(0, len(seen.loose) - 1))
        offer = seen.offer(self.spot)
        if self._was and self._was[0] == self.spot and self._was[1] != offer.label:
            spots = (Spot(self._grid, index) for index in range(seen.count(self._grid)))
            alike = [spot for spot in spots if seen.offer(spot).label == self._was[1]]
            if len(alike) == 1:
                self.put(alike[0].index, self._grid)
                offer = seen.offer(self.spot)
        self._was = self.spot, offer.label
        return offer

    def _move(self, seen: _Map, across: int, down: int) -> None:
        grid, places = self._grid, seen.places()
        if grid and (index := grid.neighbour(across, down)) is not None:
            self.point_at(Spot(grid, index))
            return
        here = places.pop(self.spot)
        elsewhere = {spot: place for spot, place in places.items() if _leads_to(grid, spot, place, down)}
        if ahead := _ahead(here, elsewhere, across, down):
            nearest = min(ahead, key=lambda spot: _distance(here, places[spot], across))
            if nearest.grid and (across or nearest.grid.sideways):  # it is entered where it was left
                nearest = Spot(nearest.grid, nearest.grid.at)
            self.point_at(nearest)
        elif grid:
            self.point_at(Spot(grid, grid.round_the_edge(across, down)))
        elif behind := _ahead(here, elsewhere, -across, -down):
            self.point_at(min(behind, key=lambda spot: _distance(here, places[spot], across, -1)))
        else:  # a small child pushes any way, so up and down go along a single row too
            self.point_at(Spot(None, (self._index + across + down) % len(seen.loose)))


def _advice_for(offer: Offer) -> str:
    return Advice.CHANGE if isinstance(offer, Stepper) else Advice.CHOOSE


def _leads_to(grid: Grid | None, spot: Spot, place: pygame.Rect, down: int) -> bool:
    """What lies beside a grid is reached off its sides, and the rest off its top or its foot."""
    if grid is None:
        return True
    beside = place.right <= grid.area.left or place.left >= grid.area.right
    return spot.grid is not grid and beside != bool(down)


def _ahead(here: pygame.Rect, places: dict[Spot, pygame.Rect], across: int, down: int) -> list[Spot]:
    """Finds those whose middle lies past the edge of `here` in this direction."""
    reach = (here.width if across else here.height) / 2
    return [
        spot
        for spot, place in places.items()
        if (place.centerx - here.centerx) * across + (place.centery - here.centery) * down > reach
    ]


def _distance(here: pygame.Rect, there: pygame.Rect, across: int, along: int = 1) -> int:
    """Straying from the line of travel counts double. With `along` -1, its far end is nearest."""
    sideways, upright = abs(there.centerx - here.centerx), abs(there.centery - here.centery)
    return along * sideways + 2 * upright if across else along * upright + 2 * sideways
