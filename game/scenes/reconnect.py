"""Holds a game still until every seat has a device again."""

from collections.abc import Callable, Sequence

import pygame

from game.engine.actions import DIRECTIONS, Action, Button, Device
from game.scenes.couch import Couch, Screen
from game.scenes.party import Member
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, NIGHT, SAFE, WHITE
from game.ui.prompts import Prompt


class Reconnect(Screen):
    """A replugged pad cannot be told from its twin, so a seat is only ever claimed by a press."""

    overlay = True

    def __init__(self, couch: Couch, seats: Sequence[Member], ask_to_quit: Callable[[], None]) -> None:
        super().__init__(couch)
        self._seats = seats
        self._ask_to_quit = ask_to_quit
        self._focus = 0

    def _lost(self) -> list[tuple[Device, Member]]:
        lost: dict[Device, Member] = {}
        for seat in self._seats:
            if seat.device and not self.controls.connected(seat.device):
                lost.setdefault(seat.device, self.party.holder(seat.device) or seat)
        return list(lost.items())

    def handle(self, action: Action) -> None:
        lost = self._lost()
        if action.button is Button.START:
            self._ask_to_quit()
        elif any(seat.device == action.device for seat in self._seats):
            self.audio.play("refuse")
            self.couch.toasts.show("That pad has a seat already", "🎮")
        elif action.button in DIRECTIONS:
            self._focus += sum(DIRECTIONS[action.button])
            self.audio.play("move")
        elif action.button is Button.SOUTH:
            self.party.hand_over(lost[self._focus % len(lost)][0], action.device)
            self.audio.play("join")
            self.controls.rumble(action.device, 0.5, 0.15)
            if len(lost) == 1:
                self.stack.pop()

    def paint(self, paint: Painter) -> None:
        if self.stack.top is not self:
            return
        lost = self._lost()
        title = "A pad is unplugged" if len(lost) == 1 else "Pads are unplugged. Who are you?"
        cards = [(member.player.avatar, member.player.name) for _, member in lost]
        advice = paint_claims(paint, "🔌", title, cards, self._focus % len(lost), self.seconds)
        paint.text("Plug it in again, or pick up a spare one", advice, 52, WHITE)
        prompts = [Prompt(Button.SOUTH, "That's me!", "🙋"), Prompt(Button.START, "Quit")]
        if len(lost) > 1:
            prompts.insert(0, Prompt((Button.LEFT, Button.RIGHT), "Choose"))
        self.show_prompts(paint, prompts)


def paint_claims(
    paint: Painter, picture: str, title: str, cards: Sequence[tuple[str, str]], focus: int, seconds: float
) -> pygame.Rect:
    """A row of avatars and names to say "that's me" to. Returns the room that is left below."""
    paint.dim(0.94)
    paint.disc((SAFE.centerx, 160), 96, CREAM)
    paint.picture(picture, (SAFE.centerx, 160), 130, angle=paint.sway(seconds, 1.4, 12))
    paint.text(title, (SAFE.left, 260, SAFE.width, 120), 84, GOLD)
    pitch = min(285, SAFE.width // len(cards))
    for index, (avatar, name) in enumerate(cards):
        card = pygame.Rect(0, 420, pitch - 35, 320)
        card.centerx = SAFE.centerx + round((index - (len(cards) - 1) / 2) * pitch)
        chosen = index == focus
        if chosen:
            paint.panel(card.inflate(24, 24), GOLD, 44, 0)
        paint.panel(card, CREAM if chosen else NIGHT, 32)
        paint.picture(avatar, (card.centerx, card.top + 120), 170)
        paint.text(
            name, (card.left + 10, card.top + 216, card.width - 20, 88), 44, NIGHT if chosen else WHITE
        )
    return pygame.Rect(SAFE.left, 790, SAFE.width, 90)
