"""Sees to pads that drop out and pads that turn up, on whichever screen."""

from functools import partial

from game.engine.input.actions import DIRECTIONS, Action, Button, Device
from game.party.players import MOST_PEOPLE
from game.shell.couch import Couch, Role
from game.shell.lobby.claim_seat import ClaimSeat
from game.shell.lobby.late_arrival import LateArrival
from game.shell.lobby.lobby import Lobby
from game.shell.lobby.reconnect import Reconnect
from game.shell.menus.phone_invitation import phones_are_invited
from game.shell.playing.play import PlayScene


class PadArrivals:
    def __init__(self, couch: Couch) -> None:
        self._couch = couch

    @property
    def _game(self) -> PlayScene | None:
        return next(iter(self._couch.opened(PlayScene)), None)

    def watch(self, dt: float) -> None:
        """A game waits only for those who are in it. The lobby lets a lost pad's player go."""
        couch = self._couch
        if not (lost := couch.lost_devices) or couch.opened(Reconnect) or phones_are_invited(couch):
            return
        game = self._game
        if set(lost) & set(game.devices) if game else couch.has_open(Role.HUB):
            couch.app.stack.push(Reconnect(couch, game))

    def let_in_missed(self, dt: float) -> None:
        """A child whose first press went astray need not press again."""
        app = self._couch.app
        for action in app.controls.missed:
            joins = action.button not in (*DIRECTIONS, Button.EAST) and app.controls.connected(action.device)
            if joins and app.running and isinstance(app.stack.top, Lobby):
                app.stack.top.join(action.device)

    def takes_newcomer(self, action: Action) -> bool:
        """A pad that nobody holds is asked to join. A parent who taps a key does not mean to."""
        couch, role = self._couch, self._couch.screens[-1].role
        may_join = role in (Role.HUB, Role.GAME) or (role is Role.BETWEEN_GAMES and couch.party.people)
        spare = action.device in couch.app.controls.pads and not couch.party.holder(action.device)
        # Back and Pause must work on any pad, even when the couch is full.
        way_out = Button.START if role is Role.GAME else Button.EAST
        if not (may_join and spare) or action.button is way_out:
            return False
        if not action.repeat:
            self._welcome(action.device)
        return True

    def _welcome(self, device: Device) -> None:
        """The pad is never given to anybody without asking."""
        couch, party = self._couch, self._couch.party
        absent = [*party.away, *filter(None, map(party.holder, couch.lost_devices))]
        sharers = [] if self._game else party.sharers
        if absent or sharers:
            couch.app.stack.push(ClaimSeat(couch, device, [*absent, *sharers], partial(self._join, device)))
        elif party.sharers:
            self._ask_to_wait()
        else:
            self._join(device)

    def _join(self, device: Device) -> None:
        """With a face to choose from they must choose, and a game is not stopped for that."""
        couch, party = self._couch, self._couch.party
        if party.absent and len(party.people) < MOST_PEOPLE:
            self._ask_to_wait() if self._game else couch.app.stack.push(LateArrival(couch, device))
        elif member := party.join(device):
            couch.greet(member, f"{member.player.name} is in!")
            if self._game:
                couch.toasts.show("You can play in the next game", "⏳")
        else:
            couch.toasts.show("The couch is full", "🛋️")
            couch.app.audio.play("refuse")

    def _ask_to_wait(self) -> None:
        self._couch.toasts.show("Press again after this game to join", "🎮")
        self._couch.app.audio.play("hint")
