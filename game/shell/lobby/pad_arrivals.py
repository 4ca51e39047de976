"""Sees to pads that drop out and pads that turn up, on whichever screen."""

from game.engine.input.actions import Device
from game.shell.couch import Couch, Role
from game.shell.lobby.claim_seat import ClaimSeat
from game.shell.lobby.reconnect import Reconnect
from game.shell.playing.play import PlayScene


class PadArrivals:
    def __init__(self, couch: Couch) -> None:
        self._couch = couch

    @property
    def _game(self) -> PlayScene | None:
        return next((screen for screen in self._couch.screens if isinstance(screen, PlayScene)), None)

    def watch(self, dt: float) -> None:
        """A game waits only for those who are in it. The lobby lets a lost pad's player go."""
        couch = self._couch
        if not (lost := couch.lost_devices) or any(isinstance(each, Reconnect) for each in couch.screens):
            return
        if any(screen.invites_phones for screen in couch.screens):
            return
        game = self._game
        if set(lost) & set(game.devices) if game else couch.has_open(Role.HUB):
            couch.app.stack.push(Reconnect(couch, game))

    def welcome(self, device: Device) -> None:
        """A press on a pad that nobody holds. It is never given to anybody without asking."""
        couch, party = self._couch, self._couch.party
        absent = [*party.away, *filter(None, map(party.holder, couch.lost_devices))]
        guests = [] if self._game else party.guests
        if absent or guests:
            couch.app.stack.push(ClaimSeat(couch, device, [*absent, *guests]))
        elif party.guests:
            couch.toasts.show("Press again after this game to join", "🎮")
            couch.app.audio.play("hint")
        elif member := party.join(device):
            couch.greet(member, "is in!")
            if self._game:
                couch.toasts.show("You can play in the next game", "⏳")
        else:
            couch.toasts.show("The couch is full", "🛋️")
            couch.app.audio.play("refuse")
