"""A row of players to say "that's me" to. Each device has its own pointing hand."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.input.actions import Button, Device
from game.engine.wording import word
from game.party.players import Member
from game.shell.couch import Couch
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, NIGHT, SAFE, WHITE
from game.ui.prompts import Prompt

Card = Member | None  # None: somebody new
CHOOSE = Prompt((Button.LEFT, Button.RIGHT), "Find yourself", "👆")
CLAIM = Prompt(Button.SOUTH, "That's me!", "🙋")


class Claims:
    """With several players to choose from no hand is out at first, so a stray press takes no seat."""

    def __init__(self, clicked: Callable[[Card], object] | None = None) -> None:
        self._clicked = clicked
        self.hands: dict[Device, Card] = {}

    def point(self, device: Device, cards: Sequence[Card], by: int) -> None:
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
        self.paint_cards(paint, cards, 400, seconds)
        paint.text(advice, (SAFE.left, 830, SAFE.width, 84), 52, WHITE)

    def paint_cards(self, paint: Painter, cards: Sequence[Card], top: int, seconds: float) -> None:
        pitch = min(300, SAFE.width // len(cards))
        for index, member in enumerate(cards):
            card = pygame.Rect(0, top, pitch - 40, 320)
            card.centerx = SAFE.centerx + round((index - (len(cards) - 1) / 2) * pitch)
            if self._clicked:
                paint.clickable(card, partial(self._clicked, member))
            hands = max(list(self.hands.values()).count(member), len(cards) == 1)
            if hands:
                paint.panel(card.inflate(24, 24), GOLD, 44, 0)
            paint.panel(card, CREAM if hands else NIGHT, 32)
            avatar, name = (member.player.avatar, member.player.name) if member else ("🙋", "Someone new")
            paint.picture(avatar, (card.centerx, card.top + 116), 160)
            paint.text(
                name, (card.left + 10, card.top + 206, card.width - 20, 88), 44, NIGHT if hands else WHITE
            )
            for hand in range(hands):
                x = card.centerx + (hand - (hands - 1) / 2) * 70
                paint.picture("👆", (x, card.bottom + 40 + paint.sway(seconds, 0.9, 6)), 90)


def welcome_back(couch: Couch, member: Member) -> None:
    """Aloud, since a toast would cover the question of a game in play."""
    couch.app.audio.play("join")
    couch.app.audio.voice.say(Call.WELCOME_BACK, word(member.player.name))
    couch.app.controls.rumble(member.device, 0.5, 0.15)
    couch.party_changed()
