"""A row of players to say "that's me" to. Each device has its own pointing hand."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.engine.input.actions import CROSS, Button, Device, Via
from game.offers.offer import SIDEWAYS, Act, Offer, Steering
from game.party.players import Member
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, NIGHT, SAFE, WHITE

Card = Member | None  # None is the card for somebody else
CARDS_TOP = 400


def card_place(index: int, count: int, top: int) -> pygame.Rect:
    pitch = min(300, SAFE.width // count)
    middle = SAFE.centerx + round((index - (count - 1) / 2) * pitch)
    return pygame.Rect(0, top, pitch - 40, 320).move_to(centerx=middle)


class Claims:
    """With several players to choose from no hand is out at first, so a stray press takes no seat."""

    def __init__(self) -> None:
        self.hands: dict[Device, Card] = {}

    def offers(self, device: Device, cards: Sequence[Card], claim: Act) -> list[Offer]:
        move = partial(self._point, device, cards)
        return [
            Steering("Find yourself", "👆", move=move, ways=SIDEWAYS, also=CROSS, prompt=len(cards) > 1),
            Offer("That's me!", "🙋", claim, button=Button.SOUTH, via=Via.BUTTONS, sound=""),
        ]

    def _point(self, device: Device, cards: Sequence[Card], across: int, down: int) -> None:
        by = across + down
        if self.points(device, cards):
            self.hands[device] = cards[(cards.index(self.hands[device]) + by) % len(cards)]
        else:
            self.hands[device] = cards[0 if by < 0 else -1]

    def points(self, device: Device, cards: Sequence[Card]) -> bool:
        return device in self.hands and self.hands[device] in cards

    def paint(
        self, paint: Painter, picture: str, title: str, cards: Sequence[Card], advice: str, seconds: float
    ) -> None:
        paint.dim(0.94)
        paint.disc((SAFE.centerx, 150), 86, CREAM)
        paint.picture(picture, (SAFE.centerx, 150), 116, angle=paint.sway(seconds, 1.4, 12))
        paint.text(title, (SAFE.left, 245, SAFE.width, 120), 84, GOLD)
        self.paint_cards(paint, cards, CARDS_TOP, seconds)
        paint.text(advice, (SAFE.left, 830, SAFE.width, 84), 52, WHITE)

    def paint_cards(self, paint: Painter, cards: Sequence[Card], top: int, seconds: float) -> None:
        for index, member in enumerate(cards):
            card = card_place(index, len(cards), top)
            hands = max(list(self.hands.values()).count(member), len(cards) == 1)
            if hands:
                paint.panel(card.inflate(24, 24), GOLD, 44, 0)
            paint.panel(card, CREAM if hands else NIGHT, 32)
            avatar, name = (member.player.avatar, member.player.name) if member else ("🙋", "Someone else")
            paint.picture(avatar, (card.centerx, card.top + 116), 160)
            paint.text(
                name, (card.left + 10, card.top + 206, card.width - 20, 88), 44, NIGHT if hands else WHITE
            )
            for hand in range(hands):
                x = card.centerx + (hand - (hands - 1) / 2) * 70
                paint.picture("👆", (x, card.bottom + 40 + paint.sway(seconds, 0.9, 6)), 90)
