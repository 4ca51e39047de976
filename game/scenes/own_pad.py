"""A new pad has turned up while somebody is sharing one: is it theirs?"""

from collections.abc import Callable

from game.engine.actions import DIRECTIONS, Action, Button, Device
from game.scenes.couch import Couch, Screen
from game.scenes.party import MOST_PEOPLE, Member
from game.scenes.reconnect import paint_claims
from game.ui.painter import Painter
from game.ui.palette import WHITE
from game.ui.prompts import Prompt

_READING_TIME = 0.4  # a double press to join must not take somebody's place
_GIVES_UP = 15.0


class OwnPad(Screen):
    """Only the new pad chooses. Anybody can go back, so a pad that was sat on holds nobody up."""

    overlay = True

    def __init__(self, couch: Couch, device: Device, joined: Callable[[], object]) -> None:
        super().__init__(couch)
        self._device = device
        self._joined = joined
        room = len(self.party.people) < MOST_PEOPLE
        self._choices: list[Member | None] = [*self.party.guests, *[None] * room]  # None: somebody new
        self._focus = 0
        self.audio.play("question")

    def handle(self, action: Action) -> None:
        if action.button is Button.EAST:
            self.go_back()
        elif action.device != self._device:
            if not action.repeat:
                self.audio.play("refuse")
        elif action.button in DIRECTIONS:
            self._focus = (self._focus + sum(DIRECTIONS[action.button])) % len(self._choices)
            self.audio.play("move")
        elif action.button is Button.SOUTH and self.seconds > _READING_TIME:
            self._claim(self._choices[self._focus])

    def _claim(self, guest: Member | None) -> None:
        if guest:
            self.party.give_pad(guest, self._device)
        else:
            self.party.join(self._device)
        self.audio.play("join")
        self.controls.rumble(self._device, 0.5, 0.15)
        self.stack.pop()
        self._joined()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.seconds > _GIVES_UP or not self.controls.connected(self._device):
            self.go_back()

    def paint(self, paint: Painter) -> None:
        cards = [
            (guest.player.avatar, guest.player.name) if guest else ("🙋", "Someone new")
            for guest in self._choices
        ]
        advice = paint_claims(paint, "🎮", "A new pad! Who are you?", cards, self._focus, self.seconds)
        paint.text("Choose with the new pad", advice, 52, WHITE)
        prompts = [Prompt(Button.SOUTH, "That's me!", "🙋"), Prompt(Button.EAST, "Back")]
        if len(cards) > 1:
            prompts.insert(0, Prompt((Button.LEFT, Button.RIGHT), "Choose"))
        self.show_prompts(paint, prompts, [self._device])
