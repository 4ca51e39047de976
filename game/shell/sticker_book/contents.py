"""The first spread, which shows how full each page is and leads to every part of the book."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.engine.wording import recorded, word
from game.party.stickers import Stickers
from game.rules.stickers.page import MOST_ON_A_PAGE
from game.rules.stickers.pages import PAGES
from game.rules.stickers.rewards import count_on
from game.shell.sticker_book.paper import paint_shine
from game.shell.sticker_book.spread import HEADERS, Item, Look, Spread, even_places
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, WHITE, mix
from game.ui.stickers import askew, sticker

TITLE, PICTURE = recorded("Our stickers"), "📒"


def contents(
    stickers: Stickers, pages: Sequence[Spread], extras: Spread, records: Sequence[Spread]
) -> Spread:
    """`pages` has a spread for each of `PAGES`, and `records` the first of each kind of record."""
    counts, new = [count_on(page, stickers) for page in PAGES], set(stickers.unseen)
    shares = [count / len(page.stickers) for page, count in zip(PAGES, counts, strict=True)]
    header, width = HEADERS[1], HEADERS[1].width // len(records)
    entries = [
        *zip([*pages, extras], even_places(MOST_ON_A_PAGE), [*shares, None], strict=False),
        *((it, header.move_to(width=width).move(n * width, 0), None) for n, it in enumerate(records)),
    ]
    items = [
        Item(
            spread.title,
            spread.picture,
            place,
            partial(_paint_entry, spread, share, not new.isdisjoint(spread.stickers)),
            says=(word(spread.title),),
            leads_to=spread,
        )
        for spread, place, share in entries
    ]
    total = sum(len(page.stickers) for page in PAGES)
    return Spread(TITLE, PICTURE, GOLD, items, count=f"{sum(counts)} of {total}")


def _paint_entry(
    spread: Spread, share: float | None, has_new: bool, paint: Painter, place: pygame.Rect, look: Look
) -> None:
    """It is a small page, with a bar for the share of its stickers that have been won."""
    card = place.inflate(-22, -22 if place.top > HEADERS[1].top else 0).move(0, -look.lift)
    if look.focused:
        paint.panel(card.inflate(24, 24), INK, 40, 0)
        paint.panel(card.inflate(12, 12), WHITE, 34, 0)
    paint.panel(card, spread.colour, 28, 8)
    centre = (card.centerx, card.centery + (-4 if share is None else 8))
    paint.sprite(sticker(spread.picture, 92, askew(spread.picture)), centre, 1.14 if look.focused else 1)
    if share is not None:
        bar = pygame.Rect(card.left + 16, card.top + 14, card.width - 32, 24)
        paint.panel(bar, mix(spread.colour, INK, 0.75), 12, 0)
        if share:
            filled = bar.inflate(-8, -8)
            paint.bar(filled.move_to(width=max(filled.height, round(filled.width * share))), WHITE, 8)
    if spread.is_full:
        paint.sprite(sticker("🏅", 56, 10), (card.left + 14, card.bottom - 40))
    if has_new:
        paint_shine(paint, card.center, 84, look.seconds)
