"""The spreads that hold stickers: one for each themed page, and as many as the extras need."""

from collections.abc import Container, Sequence
from functools import partial
from itertools import cycle

import pygame

from game.engine.tween import overshoot, span
from game.engine.wording import recorded, word
from game.party.stickers import Stickers
from game.rules.stickers.page import MOST_ON_A_PAGE, Page, Sticker
from game.rules.stickers.pages import PAGES
from game.shell.sticker_book.paper import paint_shine, paper_colour, print_colour
from game.shell.sticker_book.reward_track import paint_track, reward_items
from game.shell.sticker_book.spread import Item, Look, Spread, even_places, in_batches
from game.shell.sticker_book.voice_lines import BookCall
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CORAL, GOLD, INK, LILAC, MINT, PINK, SKY, WHITE, Colour
from game.ui.stickers import askew, dotted_ring, silhouette, sticker
from game.ui.words import counted

_COLOURS = (MINT, GOLD, SKY, CORAL, LILAC, PINK)  # of the pages, in turn
_EXTRAS = recorded("Extras")
_FOCUSED = 1.16  # times its size


def page_spreads(stickers: Stickers) -> list[Spread]:
    """There is one for each of `PAGES`, in order."""
    new = set(stickers.unseen)
    return [_page_spread(page, colour, stickers, new) for page, colour in zip(PAGES, cycle(_COLOURS))]


def extra_spreads(stickers: Stickers) -> list[Spread]:
    new, extras, places = set(stickers.unseen), stickers.extras, even_places(MOST_ON_A_PAGE)
    return [
        Spread(
            _EXTRAS,
            "🎁",
            PINK,
            [_won(each, place, each in new) for each, place in zip(batch, places, strict=False)],
            count=counted(len(extras), "sticker"),
            empty=BookCall.NO_EXTRAS,
            stickers=batch,
            paint_behind=partial(_paint_rings, places[len(batch) or len(places) // 2 :], PINK),
        )
        for batch in in_batches(extras, MOST_ON_A_PAGE)
    ]


def _page_spread(page: Page, colour: Colour, stickers: Stickers, new: Container[Sticker]) -> Spread:
    won = [each for each in page.stickers if each.picture in stickers]
    items = [
        _won(each, place, each in new) if each in won else _gap(each, place, colour)
        for each, place in zip(page.stickers, even_places(len(page.stickers)), strict=True)
    ]
    return Spread(
        page.title,
        page.picture,
        colour,
        [*items, *reward_items(page, len(won))],
        count=f"{len(won)} of {len(page.stickers)}",
        stickers=won,
        paint_behind=partial(paint_track, page, len(won)),
        is_full=len(won) == len(page.stickers),
    )


def _won(each: Sticker, place: pygame.Rect, is_new: bool) -> Item:
    says = (*([word(each.name)] if each.name else []), *([BookCall.NEW] if is_new else []))
    return Item(
        each.name, each.picture, place, partial(_paint_sticker, each, is_new), says=says, is_new=is_new
    )


def _gap(each: Sticker, place: pygame.Rect, colour: Colour) -> Item:
    says = (word(each.name), BookCall.STILL_TO_FIND)
    return Item(each.name, "❔", place, partial(_paint_gap, each, colour), says=says)


def _size(place: pygame.Rect) -> int:
    return min(140, round(place.width * 0.7))


def _paint_sticker(each: Sticker, is_new: bool, paint: Painter, place: pygame.Rect, look: Look) -> None:
    """A new one is pressed down as its spread comes into view."""
    centre, size = (place.centerx, place.centery - 6 - look.lift), _size(place)
    if look.focused:
        _paint_spotlight(paint, place)
    elif is_new:
        paint_sunburst(paint, centre, size * 0.8, WHITE, look.seconds + 1)
    scale = _FOCUSED if look.focused else 1
    if is_new and not paint.settings.reduced_motion:
        scale *= 1.4 - 0.4 * overshoot(span(look.seconds, 0.1, 0.5))
    paint.sprite(sticker(each.picture, size, askew(each.picture)), centre, scale)
    if is_new:
        paint_shine(paint, centre, size * 2 // 3, look.seconds)


def _paint_gap(each: Sticker, colour: Colour, paint: Painter, place: pygame.Rect, look: Look) -> None:
    centre, size = (place.centerx, place.centery - 6), _size(place)
    if look.focused:
        _paint_spotlight(paint, place)
    else:
        _paint_rings([place], colour, paint)
    shape = silhouette(each.picture, round(size * 0.76), print_colour(colour))
    paint.sprite(shape, (centre[0], centre[1] - look.lift), _FOCUSED if look.focused else 1)


def _paint_rings(places: Sequence[pygame.Rect], colour: Colour, paint: Painter) -> None:
    for place in places:
        centre, radius = (place.centerx, place.centery - 6), round(_size(place) * 0.6)
        paint.disc(centre, radius, paper_colour(colour))
        paint.sprite(dotted_ring(radius, print_colour(colour)), centre)


def _paint_spotlight(paint: Painter, place: pygame.Rect) -> None:
    centre, radius = (place.centerx, place.centery - 6), round(_size(place) * 0.76)
    paint.disc(centre, radius, INK)
    paint.disc(centre, radius - 6, WHITE)
