"""The base of the screens that hold a game's seats, and what a phone with the wrong seat or none is shown."""

from functools import partial

from game.engine.input.actions import Device, Via
from game.offers.offer import Offer, OnPhone
from game.party.players import Member
from game.party.saved_games import Position
from game.phones.view import PhoneView, Style
from game.shell.couch import Couch
from game.shell.name_box import name_box
from game.shell.screen import Screen


class SeatedScreen(Screen):
    """It is a game in play, or a saved one that waits for its players."""

    seats: list[Member]

    @property
    def line_up(self) -> list[Member]:
        """It is everybody who plays. That is more than `seats` where team-mates take turns in one."""
        return self.seats

    @property
    def position(self) -> Position | None:
        """It holds all that is needed to continue the game. One that is not kept has none."""
        raise NotImplementedError

    def came_too_late(self, device: Device) -> bool:
        return False

    def back_out(self) -> None:
        """It is called when the players give up waiting for a lost device, and go back to the lobby."""


def came_too_late(couch: Couch, device: Device) -> bool:
    """Says whether a game is in play without this device."""
    return any(screen.came_too_late(device) for screen in couch.opened(SeatedScreen))


def waiting_view(couch: Couch, device: Device) -> PhoneView:
    """A phone that came too late shows this."""
    member = couch.party.holder(device)
    box = name_box(couch.party, member, drafts=False) if member and member.newcomer else None
    return PhoneView("Watch the TV", "📺", "You can play in the next game.", box=box)


def not_me(couch: Couch, device: Device) -> list[Offer]:
    """A phone that has taken the wrong seat can give it up."""
    party = couch.party
    if (member := party.holder(device)) is None:
        return []
    give_up = partial(party.leave if came_too_late(couch, device) else party.give_up_seat, member)
    return [Offer("That's not me", "🙅", give_up, via=Via.PHONE, sound="leave", on_phone=OnPhone(Style.ROWS))]
