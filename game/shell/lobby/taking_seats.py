"""The one way in which a seat passes to another device. It takes a hold if that would show a secret."""

from game.engine.input.actions import Device, is_phone
from game.engine.wording import word
from game.party.players import Member
from game.shell.couch import Couch
from game.shell.dialogs.confirm import Confirm
from game.shell.seated import SeatedScreen
from game.shell.voice_lines import Call
from game.ui.painter import Painter


def claim_seat(couch: Couch, member: Member, device: Device) -> None:
    if warning := _secrets_shown(couch, member, device):
        couch.app.audio.play("question")
        couch.app.stack.push(ShowSecrets(couch, member, device, warning))
    else:
        _take(couch, member, device)


def welcome_back(couch: Couch, member: Member) -> None:
    """It is said aloud, since a toast would cover the question of a game in play."""
    couch.app.audio.play("join")
    couch.app.audio.voice.say(Call.WELCOME_BACK, word(member.player.name))
    couch.app.controls.rumble(member.device, 0.5, 0.15)
    couch.party_changed()


def _take(couch: Couch, member: Member, device: Device) -> None:
    couch.party.take_seat(member, device)
    welcome_back(couch, member)


def _secrets_shown(couch: Couch, member: Member, device: Device) -> str:
    """From pad to pad there are none, since a pad shows nothing until the room has been told to look away."""
    if couch.party.old_seat_of(device) is member:
        return ""
    if not (is_phone(device) or is_phone(member.device or member.lost_device)):
        return ""
    for screen in reversed(couch.opened(SeatedScreen)):
        if position := screen.position:
            seats = screen.line_up
            people = [seat for seat in seats if seat.device or seat.lost_device]
            if member in people and len(people) > 1:
                game = couch.screens_of(couch.game_of(position))
                return game.secrets_shown(position, seats, member, device)
    return ""


class ShowSecrets(Confirm):
    """It calls the room to the TV, so it hides the game, where somebody may be peeking."""

    overlay = False

    def __init__(self, couch: Couch, member: Member, device: Device, warning: str) -> None:
        def take() -> None:
            _take(couch, member, device)

        super().__init__(couch, "Show the secrets?", "👀", "Keep them secret", "Show them", take, warning)
        self._member = member
        self._device = device
        self._as_asked = self._seat_device

    @property
    def _seat_device(self) -> tuple[Device | None, bool]:
        """Gives the device that the seat has, and whether that is connected."""
        device = self._member.device
        return device, self.controls.connected(device or "")

    @property
    def spoken_to(self) -> list[Device]:
        return [self._device]

    def update(self, dt: float) -> None:
        """The question lapses when the seat's own phone wakes, or the device that asked has gone."""
        if self._seat_device == self._as_asked and self.controls.connected(self._device):
            super().update(dt)
        else:
            self.stack.pop()

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        super().paint(paint)
