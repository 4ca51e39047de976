"""The book, open at one spread."""

from functools import partial

import pygame

from game.engine.input.actions import Button, Device, Via
from game.engine.tween import Tween, ease_in_out
from game.engine.wording import recorded, word
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import SHOULDERS, Offer, OnPhone, Stepper, back_offer
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.shell.sticker_book import paper
from game.shell.sticker_book.contents import contents
from game.shell.sticker_book.record_spreads import record_spreads
from game.shell.sticker_book.records import records_of
from game.shell.sticker_book.spread import BODIES, Item, Look, Spread
from game.shell.sticker_book.sticker_spreads import extra_spreads, page_spreads
from game.shell.sticker_book.voice_lines import BookCall
from game.ui.page_turn import paint_page_turn
from game.ui.painter import Image, Painter
from game.ui.palette import GOLD, INK, SCREEN, WHITE

_ARROW = pygame.Rect(0, BODIES[0].top, 120, BODIES[0].height)
_ARROWS = {
    1: (recorded("Next page"), _ARROW.move_to(left=BODIES[1].right + 12)),
    -1: (recorded("Page before"), _ARROW.move_to(right=BODIES[0].left - 12)),
}


class StickerBook(Screen):
    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        stickers = couch.stickers
        pages, extras, records = (
            page_spreads(stickers),
            extra_spreads(stickers),
            record_spreads(records_of(couch)),
        )
        self.contents = contents(stickers, pages, extras[0], [kind[0] for kind in records])
        self.spreads = [self.contents, *pages, *extras, *(spread for kind in records for spread in kind)]
        self.spread = self.contents
        self._turning = Tween(self.settings, 0.55)
        self._turned_from = self.spread
        self._turned_by = 1
        self._turning_leaves: list[Image] = []
        self._shown_at = 0.0
        self._quiet_arrow: int | None = None  # one that has just turned the page need not name itself
        self._with_new: Spread | None = None
        self._show(self._find_new() or self.contents)

    @property
    def heading(self) -> Heading:
        return Heading(self.spread.title, self.spread.picture, self.spread.count, says=())

    @property
    def focus_lines(self) -> tuple[str, ...]:
        """The title comes first, so that it is spoken at each turn of the page and not at each move."""
        title = word(self.spread.title)
        if not self.spread.items:
            return title, self.spread.empty
        if self._quiet_arrow == self.focus.spot.index:
            return (title, BookCall.FULL) if self.spread.is_full else (title,)
        return title, *super().focus_lines

    def offers(self, device: Device) -> list[Entry]:
        turner = Stepper("Page", "📖", step=self._turn, value=self.spread.title, pair=SHOULDERS, sound="flip")
        offers: list[Entry] = [turner, *map(self._arrow, _ARROWS), *map(self._offer, self.spread.items)]
        if new := self._with_new:
            offers.append(Offer("New", "✨", partial(self._open_at, new), button=Button.NORTH, sound="flip"))
        at_contents = self.spread is self.contents
        return [*offers, self.back if at_contents else back_offer(self._back_to_contents, "Contents")]

    def _arrow(self, by: int) -> Offer:
        label, place = _ARROWS[by]
        return Offer(label, act=partial(self._turn, by), place=place, via=Via.TV, verb="Turn", sound="flip")

    def _offer(self, item: Item) -> Offer:
        """Two items may have one name, so each is labelled by its place."""
        return Offer(
            f"{self.spread.title} {item.place.topleft}",
            item.picture,
            partial(self._open_at, item.leads_to) if item.leads_to else partial(self._hear, item),
            place=item.place,
            verb="Open" if item.leads_to else "Listen",
            says=item.says,
            sound="flip" if item.leads_to else "pop",
            on_phone=OnPhone(label=item.name or " ", badge="✨" if item.is_new else ""),
        )

    def _hear(self, item: Item) -> None:
        self.hop.start()
        self.audio.voice.mention(*item.says)

    def _turn(self, by: int) -> None:
        """The last spread leads round to the first."""
        self._turn_to(self.spreads[(self.spreads.index(self.spread) + by) % len(self.spreads)], by)
        self._quiet_arrow = list(_ARROWS).index(by)
        self.focus.put(self._quiet_arrow)

    def _open_at(self, spread: Spread) -> None:
        self._turn_to(spread, 1 if self.spreads.index(spread) > self.spreads.index(self.spread) else -1)

    def _back_to_contents(self) -> None:
        """The focus is left on the way to where the reader was."""
        titles = [item.name for item in self.contents.items]
        index = titles.index(self.spread.title)
        self._open_at(self.contents)
        self.focus.put(len(_ARROWS) + index)

    def _turn_to(self, spread: Spread, by: int) -> None:
        self._turned_from, self._turned_by, self._turning_leaves = self.spread, by, []
        if not self.settings.reduced_motion:
            self._turning.start()
        self._show(spread)

    def _show(self, spread: Spread) -> None:
        """The focus goes to a new sticker, or else to the first item, or else to the next page's arrow."""
        self.spread, self._shown_at, self._quiet_arrow = spread, self.seconds, None
        self.couch.stickers.note_seen(spread.stickers)
        self._with_new = self._find_new()
        first = next((index for index, item in enumerate(spread.items) if item.is_new), 0)
        self.focus.put(len(_ARROWS) + first if spread.items else 0)

    def _find_new(self) -> Spread | None:
        """Finds the spread of the newest sticker that has not been seen."""
        newest = self.couch.stickers.unseen[-1:]
        return next((spread for spread in self.spreads for it in newest if it in spread.stickers), None)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._turning.update(dt)
        if self._turning.running:
            self._shown_at = self.seconds
        if self._quiet_arrow != self.focus.spot.index:
            self._quiet_arrow = None

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paper.paint_cover(paint)
        focused = self.focus.spot.index - len(_ARROWS)
        if self._turning.running:
            self._paint_turn(paint)
        else:
            self._paint_spread(paint, self.spread, self.seconds - self._shown_at, focused)
        for index, (by, (_, place)) in enumerate(_ARROWS.items()):
            self._paint_arrow(paint, by, place, self.focus.is_on(index))

    def _paint_spread(self, paint: Painter, spread: Spread, seconds: float, focused: int = -1) -> None:
        paper.paint_leaves(paint, spread)
        for index, item in enumerate(spread.items):
            if index != focused:
                item.paint(paint, item.place, Look(seconds))
        if focused >= 0:  # last, since it is larger and lies over its neighbours
            item = spread.items[focused]
            item.paint(paint, item.place, Look(seconds, True, self.hop.hop(18)))
            if item.tagged and item.name:
                paper.paint_tag(paint, item.name, item.place)

    def _paint_turn(self, paint: Painter) -> None:
        if not self._turning_leaves:
            for spread, seconds in ((self._turned_from, 1.0), (self.spread, 0.0)):
                sheet = paint.canvas(SCREEN.size)
                self._paint_spread(sheet, spread, seconds)
                self._turning_leaves.append(sheet.finished())
        before, after = self._turning_leaves
        paint_page_turn(paint, paper.LEAVES, before, after, ease_in_out(self._turning.t), self._turned_by)

    def _paint_arrow(self, paint: Painter, by: int, place: pygame.Rect, focused: bool) -> None:
        centre = (place.centerx + (by * self.hop.hop(12) if focused else 0), paper.LEAVES.centery)
        radius = 54 if focused else 42
        paint.disc(centre, radius, INK)
        paint.disc(centre, radius - 6, WHITE if focused else GOLD)
        nudge = by * paint.sway(self.seconds, 1.2, 4) if focused else 0
        paint.arrow((centre[0] + nudge, centre[1]), radius + 10, (by, 0), INK)
