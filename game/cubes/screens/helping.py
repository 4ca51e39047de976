"""The helping hand on screen: its four steps, and the offer of another."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.cubes.art import marks
from game.cubes.flow import Options
from game.cubes.pairs import Pairs
from game.cubes.screens.table.marks import HAMMER, HELPING_HAND
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button, Device
from game.engine.wording import word
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.party.players import Member
from game.phones.view import PhoneView
from game.rules.cubes.grid import SEATS
from game.rules.cubes.helping_hand import LIT_SLOTS, STEPS, HelpingHand
from game.shell.couch import Couch
from game.shell.playing.setup import paint_member
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, MINT, NIGHT, SAFE, SIDES, WHITE
from game.ui.shapes import no_sign

_READING_TIME = 0.8  # a press that was meant for "Play again" is no answer


def paint_help(
    paint: Painter, hand: HelpingHand, seat: int, centre: tuple[float, float], size: int, hammers: bool = True
) -> None:
    """Paints a row: that seat's lit slots, with a thumb on each of the best, and then any hammers."""
    best = hand.best_lit(seat)
    lit, given = LIT_SLOTS if best else 0, hand.hammers[seat]
    count = lit + (max(1, given) if hammers else 0)
    for index in range(count):
        place = (centre[0] + (index - (count - 1) / 2) * (size + 4), centre[1])
        if index < lit:
            slot = pygame.Rect(0, 0, size, size).move_to(center=place)
            paint.panel(slot, NIGHT, size // 4, 0)
            paint.ring(slot, MINT, size // 4, size // 8)
            paint.sprite(marks.star(size // 2, 4, WHITE), slot.inflate(-8, -8).topleft)
            paint.picture("👍", place, size * 6 // 10, index < best)
        else:
            paint.disc(place, size // 2, CREAM)
            paint.picture(HAMMER, place, size * 7 // 10)
            paint.sprite(no_sign(size, CORAL), place, not given)


def with_helping_hand(
    couch: Couch, seats: Sequence[Member], options: Options, start: Callable[[HelpingHand], Screen]
) -> Screen:
    """Returns the game with this pair's helping hand, or first the offer of another step if one is due.

    A game without hammers is offered no step that changes only those.
    """
    pairs, hammers = couch.shared(Pairs), bool(options.house.hammers)
    now, offered = pairs.hand(seats), pairs.offer(seats)
    if offered and (hammers or any(offered.best_lit(seat) != now.best_lit(seat) for seat in SEATS)):
        return HelpOffer(couch, seats, offered, start, hammers)
    return start(now)


class HelpOffer(Screen):
    """It takes a yes from both, and a no from either."""

    def __init__(
        self,
        couch: Couch,
        seats: Sequence[Member],
        offered: HelpingHand,
        start: Callable[[HelpingHand], Screen],
        hammers: bool,
    ) -> None:
        super().__init__(couch)
        self._hammers = hammers
        self._seats = seats
        self._offered = offered
        self._start = start
        self._pairs = couch.shared(Pairs)
        self._now = self._pairs.hand(seats)
        self._more = offered.step > self._now.step
        self._helped = seats[(offered if self._more else self._now).seat].player
        self._agreed: set[Device] = set()
        self.audio.play("question")

    @property
    def heading(self) -> Heading:
        name = self._helped.name
        title = f"A helping hand for {name}?" if self._more else f"Less help for {name}?"
        says = (word(name), Call.OFFER_HELP if self._more else Call.OFFER_LESS_HELP, Call.ALL_AGREE)
        return Heading(title, HELPING_HAND, says=says)

    @property
    def _deciders(self) -> list[Device]:
        return list(dict.fromkeys(member.device for member in self._seats if member.device))

    @property
    def spoken_to(self) -> list[Device]:
        return [device for device in self._deciders if device not in self._agreed]

    @property
    def pointer_device(self) -> Device:
        """A click answers for somebody who decides alone."""
        return self._deciders[0] if len(self._deciders) == 1 else super().pointer_device

    def offers(self, device: Device) -> list[Entry]:
        if self._deciders and device not in self._deciders:
            return []
        read = self.seconds >= _READING_TIME
        agree = partial(self._agree, device) if read else None
        decline = partial(self._start_with, self._now) if read else None
        yes = Offer("Yes", "👍", agree, button=Button.SOUTH, advice=(Call.ALL_AGREE,))
        no = Offer("No", "👎", decline, button=Button.EAST, sound="back")
        return [no] if device in self._agreed else [yes, no]

    def phone_view(self, device: Device) -> PhoneView:
        if device in self._agreed:
            note = "You said yes. Now the other player must agree."
        else:
            note = "Both of you must agree." if self.offers(device) else "The players decide."
        return replace(super().phone_view(device), note=note, waited_for=device in self.spoken_to)

    def _agree(self, device: Device) -> None:
        self._agreed.add(device)
        if waited_for := [member for member in self._seats if member.device in self.spoken_to]:
            self.audio.voice.say(word(waited_for[0].player.name), Call.YOU_TOO)
        else:
            self.audio.play("award")
            self._start_with(self._offered)

    def _start_with(self, hand: HelpingHand) -> None:
        self._pairs.set_hand(self._seats, hand)
        self.stack.replace(self._start(hand))

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text(self.heading.title, (SAFE.left, SAFE.top, SAFE.width, 124), 92, GOLD, outline=6)
        for seat in SEATS:
            member, x = self._seats[seat], SAFE.centerx + (560 if seat else -560)
            card = pygame.Rect(x - 160, 220, 320, 340)
            paint_member(paint, member, card, SIDES[seat])
            beside = (card.right + 84 if seat else card.left - 84, card.centery)
            if member.device in self._agreed:
                paint.picture("👍", beside, 130)
            elif member.device:
                scale = 1.8 + paint.sway(self.seconds, 0.9, 0.12)
                self.couch.audience([member.device]).paint_press(paint, Button.SOUTH, beside, scale)
            if self._hammers or self._now.best_lit(seat) or self._offered.best_lit(seat):
                paint.panel((x - 300, 600, 600, 320), INK, 36, 0)
                paint_help(paint, self._now, seat, (x, 664), 56, self._hammers)
                paint.arrow((x, 746), 56, (0, 1))
                paint_help(paint, self._offered, seat, (x, 844), 76, self._hammers)
        self._paint_steps(paint)

    def _paint_steps(self, paint: Painter) -> None:
        """The helped player stands on the step that is offered."""
        for step in STEPS:
            stair = pygame.Rect(SAFE.centerx - 232 + step * 116, 820 - step * 110, 112, 100 + step * 110)
            offered = step == self._offered.step
            paint.panel(stair, GOLD if offered else NIGHT, 20, 0)
            paint.text(str(step), stair.move_to(height=90), 64, INK if offered else WHITE)
            if offered:
                centre = (stair.centerx, stair.top - 62 - abs(paint.sway(self.seconds, 1.2, 18)))
                paint.disc(centre, 54, CREAM)
                paint.picture(self._helped.face, centre, 80)
        paint.picture(HELPING_HAND, (SAFE.centerx - 90, 330), 170)
