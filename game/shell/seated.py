"""The base of the screens that hold a game's seats, and what a phone is told if it has none of them."""

from game.engine.input.actions import Device
from game.party.players import Member
from game.party.saved_games import Position
from game.phones.view import PhoneView
from game.shell.couch import Couch, Screen
from game.shell.name_box import name_box


class SeatedScreen(Screen):
    """A game in play, or a saved one that waits for its players."""

    seats: list[Member]

    @property
    def position(self) -> Position | None:
        """All that is needed to continue the game, or None for one that is not kept."""
        raise NotImplementedError

    def came_too_late(self, device: Device) -> bool:
        return False

    def back_out(self) -> None:
        """Called when the players give up waiting for a lost device, and go back to the lobby."""


def came_too_late(couch: Couch, device: Device) -> bool:
    """Whether a game is in play without this device."""
    return any(screen.came_too_late(device) for screen in couch.opened(SeatedScreen))


def waiting_view(couch: Couch, device: Device) -> PhoneView:
    """What a phone that came too late shows."""
    member = couch.party.holder(device)
    box = name_box(couch.party, member) if member else None
    return PhoneView("Watch the TV", "📺", "You can play in the next game.", box=box)
