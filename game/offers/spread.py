"""Every offer by itself, for a pointer or a phone, which reach each one directly and need no focus."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from game.engine.input.actions import Via
from game.offers.focus import Focus, Spot
from game.offers.grid import Entry, Grid, Listing
from game.offers.offer import Act, Offer, Stepper
from game.phones.view import Box, Group, Style

PHONE_PAGE = 60  # of a longer list, a phone is sent the page that the focus is on


def spread(entries: Sequence[Entry], focus: Focus, via: Via) -> Iterator[Offer | Box | Group]:
    """Taking one of them brings the focus to it, so the TV shows what was chosen."""
    focus.follow(entries)
    loose = count()
    for entry in entries:
        if isinstance(entry, Listing):
            yield from (each for each in _listed(entry, focus, via) if via in each.via)
        elif not isinstance(entry, Offer):
            yield entry
        else:
            offer = _bringing(focus, Spot(None, next(loose)), entry) if entry.takes_focus else entry
            if via in offer.via:
                yield offer


def _listed(listing: Listing[Any], focus: Focus, via: Via) -> Iterator[Offer]:
    grid, first = listing.grid, listing.grid.at // PHONE_PAGE * PHONE_PAGE
    own_pages = via is Via.PHONE and not listing.as_on_tv
    if own_pages and grid.count > PHONE_PAGE:
        yield _page_turner(focus, grid)
    for index in range(first, min(grid.count, first + PHONE_PAGE)) if own_pages else grid.in_view:
        offer, spot = listing.offer_at(index), Spot(grid, index)
        look = offer.on_phone
        look = replace(look, style=look.style or (Style.ROWS if grid.columns == 1 else Style.TILES))
        offer = _bringing(focus, spot, replace(offer, place=grid.place(index), on_phone=look))
        if listing.look_first and spot == focus.spot:
            offer = replace(offer, on_phone=replace(look, chosen=True))
        elif listing.look_first:
            offer = replace(offer, act=offer.hover, sound="")
        yield offer if listing.hovers else replace(offer, hover=None)
    for way, place in grid.arrows.items():
        turn = partial(grid.turn_page, way)
        yield Offer(
            "Further on" if way > 0 else "Further back", act=turn, place=place, via=Via.POINTER, sound="turn"
        )


def _page_turner(focus: Focus, grid: Grid) -> Stepper:
    page, pages = grid.at // PHONE_PAGE, -(-grid.count // PHONE_PAGE)

    def turn(by: int) -> None:
        focus.put((page + by) % pages * PHONE_PAGE, grid)

    return Stepper("Page", "📄", step=turn, value=f"{page + 1} of {pages}")


def _bringing(focus: Focus, spot: Spot, offer: Offer) -> Offer:
    def first_focus(act: Callable[..., object], *arguments: int) -> None:
        focus.put(spot.index, spot.grid)
        act(*arguments)

    hover: Act = partial(focus.point_at, spot)
    if isinstance(offer, Stepper):
        return replace(offer, hover=hover, step=partial(first_focus, offer.step))
    return replace(offer, hover=hover, act=offer.act and partial(first_focus, offer.act))
