"""A pad has turned up while somebody is without one: is it theirs?"""

from collections.abc import Callable, Sequence

from game.engine.input.actions import DIRECTIONS, Action, Button, Device, is_phone
from game.party.players import MOST_PEOPLE, Member
from game.phones.view import PhoneView
from game.shell.couch import Couch
from game.shell.lobby.claims import CHOOSE, CLAIM, Card, Claims
from game.shell.lobby.taking_seats import claim_seat
from game.shell.old_screen import OldScreen
from game.shell.phone_views import BACK
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.prompts import Prompt

_READING_TIME = 0.4  # a double press to join must not take somebody's place
_GIVES_UP = 15.0


class ClaimSeat(OldScreen):
    """Only the new pad chooses. Anybody can go back, so a pad that was sat on holds nobody up."""

    overlay = True

    def __init__(
        self,
        couch: Couch,
        device: Device,
        padless: Sequence[Member],
        claimed: Callable[[Member], object] = lambda member: None,
    ) -> None:
        super().__init__(couch)
        self._device = device
        self._claimed = claimed
        self._cards: list[Card] = [*padless, *[None] * (len(self.party.people) < MOST_PEOPLE)]
        self._held_by = {member: member.device for member in padless}
        self._claims = Claims()
        if sum(not member.guest for member in padless) < 2:
            self._claims.hands[device] = self._cards[0]
        self.audio.play("question")

    @property
    def _out_of_date(self) -> bool:
        """A phone has woken, or has taken one of these seats."""
        return any(
            member.device != held_by or (is_phone(held_by) and self.controls.connected(held_by or ""))
            for member, held_by in self._held_by.items()
        )

    @property
    def title_lines(self) -> tuple[str, ...]:
        return Call.NEW_PAD, Call.PRESS_CLAIM

    @property
    def spoken_to(self) -> Sequence[Device]:
        return [self._device]

    def phone_view(self, device: Device) -> PhoneView:
        return self.buttons_view(device, "Somebody has a new pad", "🎮", [BACK])

    def handle(self, action: Action) -> None:
        if action.button is Button.EAST:
            self.go_back()
        elif action.device == self._device and action.button in DIRECTIONS:
            self._claims.point(self._device, self._cards, sum(DIRECTIONS[action.button]))
            self.audio.play("move")
        elif action.device not in self._claims.hands:
            if not action.repeat:
                self.audio.play("refuse")
        elif action.button is Button.SOUTH and self.seconds > _READING_TIME and not self._out_of_date:
            self._claim(self._claims.hands[self._device])

    def _claim(self, member: Card) -> None:
        self.stack.pop()
        if member:
            self._claimed(member)
            claim_seat(self.couch, member, self._device)
        elif newcomer := self.party.join(self._device):
            self.couch.greet(newcomer, f"{newcomer.player.name} has a pad!")

    def update(self, dt: float) -> None:
        super().update(dt)
        gone = not self.controls.connected(self._device)
        if self.seconds > _GIVES_UP or gone or self._out_of_date or self.party.holder(self._device):
            self.go_back()

    def paint(self, paint: Painter) -> None:
        if self.stack.top is not self:
            return
        title, advice = "A new pad! Who are you?", "Choose with the new pad"
        self._claims.paint(paint, "🎮", title, self._cards, advice, self.seconds)
        prompts = [*[CHOOSE] * (len(self._cards) > 1), CLAIM, Prompt(Button.EAST, "Back")]
        self.show_prompts(paint, prompts, [self._device])
