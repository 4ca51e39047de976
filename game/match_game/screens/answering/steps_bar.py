"""The row under the wall: the steps of a pick, whatever else can be done, and a note."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import pygame

from game.engine.input.actions import CROSS
from game.engine.input.layout import layout_named
from game.match_game.art.pieces import four_buttons
from game.match_game.screens.tiles.tile import DIAMOND, is_marked
from game.offers.offer import Offer
from game.party.players import PHONE_PICTURE
from game.ui.painter import Image, Painter
from game.ui.palette import INK, NIGHT, WHITE
from game.ui.prompts import distinct, glyph
from game.ui.text import width_of

_WORDS = 32
_MARGIN = 36
_FEWEST_KEPT = 2


@dataclass(frozen=True)
class Step:
    picture: str
    words: str
    buttons: Sequence[Image] = ()

    @property
    def indent(self) -> int:
        return 84 if self.picture else 24

    @property
    def words_width(self) -> int:
        return width_of(self.words, _WORDS) + 4

    @property
    def width(self) -> int:
        return self.indent + sum(image.width + 14 for image in self.buttons) + self.words_width


ON_PHONE = Step(PHONE_PICTURE, "Answer on your phone")


def steps_to_pick(layouts: tuple[str, ...], needs_arrows: bool) -> list[Step]:
    """They show everybody's own buttons or keys."""
    if not is_marked(layouts):
        return [Step("👆", "Click an answer")]
    keys = [layout for layout in layouts if layout_named(layout).keyboard]
    pads = [layout for layout in layouts if layout not in keys]
    buttons = [*(four_buttons(58, pad) for pad in pads[:1]), *(glyph(DIAMOND, (half,)) for half in keys)]
    if not needs_arrows:
        return [Step("👆", "One button", buttons)]
    arrows = [glyph(CROSS, (layout,)) for layout in distinct(CROSS, layouts)]
    return [Step("1️⃣", "Arrow", arrows), Step("2️⃣", "Button", buttons)]


class StepsBar:
    """It stands in place of the prompts, and shows their `offers`. What does not fit is left off the end."""

    def __init__(
        self,
        steps: Sequence[Step],
        offers: Sequence[Offer],
        note: Step,
        layouts: tuple[str, ...],
        bar: pygame.Rect,
    ) -> None:
        self._as_buttons = not is_marked(layouts)
        prompts = [
            Step(str(each.picture), each.label, [glyph(each.shown_buttons, layouts)]) for each in offers
        ]
        self._parts = [*steps, *prompts, note]
        widths = [part.width for part in self._parts]
        while _MARGIN + sum(widths) > bar.width and len(widths) > _FEWEST_KEPT:
            widths.pop()
        self._pill = bar.move_to(width=_MARGIN + sum(widths), centerx=bar.centerx)
        self._rects = [
            self._pill.move_to(left=self._pill.left + sum(widths[:index]), width=width)
            for index, width in enumerate(widths)
        ]
        self._places = {
            offer.button: rect.move(12, 0)
            for offer, rect in zip(offers, self._rects[len(steps) :], strict=False)
        }

    def placed(self, offer: Offer) -> Offer:
        """Gives an offer the place at which it is shown here."""
        return replace(offer, place=self._places[offer.button]) if offer.button in self._places else offer

    def paint(self, paint: Painter) -> None:
        pill = self._pill
        paint.panel(pill, INK, pill.height // 2, 0)
        for place in self._places.values() if self._as_buttons else ():
            paint.panel(place.inflate(-6, -6), NIGHT, pill.height // 2 - 3, 0)
        for part, rect in zip(self._parts, self._rects, strict=False):
            if part.picture:
                paint.picture(part.picture, (rect.left + 50, pill.centery), 46)
            x = rect.left + part.indent
            for image in part.buttons:
                paint.image(image, image.get_rect(midleft=(x, pill.centery)).topleft)
                x += image.width + 14
            paint.text(part.words, (x, pill.centery - 24, part.words_width, 48), _WORDS, WHITE)
