"""What both games share while they are played: seats, pause, lost pads and the way to the results."""

from collections.abc import Callable, Sequence

from game.engine.actions import Action, Button, Device
from game.scenes.couch import Couch, Screen
from game.scenes.dialog import Dialog, confirm
from game.scenes.how_to_play import HowToPlay, Page
from game.scenes.party import Member
from game.scenes.reconnect import Reconnect
from game.scenes.results import Outcome, Results
from game.ui.menu import Item, Row


class PlayScene(Screen):
    """Subclasses write `act`, `advance` and `paint`, and end with `finish`."""

    pages: Sequence[Page] = ()  # how to play

    def __init__(self, couch: Couch, seats: Sequence[Member], onlookers: Sequence[Member] = ()) -> None:
        super().__init__(couch)
        self.seats = list(seats)
        self.present = [*seats, *onlookers]  # an onlooker, such as an MC, has a device but no seat

    def act(self, seats: list[int], action: Action) -> None:
        """A press on the device that serves these seats."""
        raise NotImplementedError

    def advance(self, dt: float) -> None:
        """A frame of play. Not called while the game is paused."""
        raise NotImplementedError

    @property
    def devices(self) -> list[Device]:
        return list(dict.fromkeys(member.device for member in self.present if member.device))

    def rumble(self, seat: int, strength: float, seconds: float) -> None:
        self.controls.rumble(self.seats[seat].device, strength, seconds)

    def announce(self, sound: str, *lines: str) -> None:
        self.audio.play(sound)
        self.audio.voice.say(*lines)

    def finish(self, outcome: Outcome, rematch: Callable[[], Screen]) -> None:
        self.stack.replace(Results(self.couch, outcome, rematch))

    def handle(self, action: Action) -> None:
        seats = [index for index, seat in enumerate(self.seats) if seat.device == action.device]
        if action.button is Button.START:
            self.pause()
        elif action.device in self.devices:
            self.act(seats, action)
        elif self.is_newcomer(action) and self.party.holder(action.device):
            self.couch.toasts.show("You can play in the next game", "⏳")

    def update(self, dt: float) -> None:
        if not all(map(self.controls.connected, self.devices)):
            self.audio.play("leave")
            self.stack.push(Reconnect(self.couch, self.present, self.ask_to_quit))
            return
        super().update(dt)
        self.advance(dt)

    def pause(self) -> None:
        self.audio.play("pause")
        self.stack.push(Dialog(self.couch, "Paused", "⏸️", self.pause_rows))

    def pause_rows(self) -> list[Row]:
        return [
            Item("Resume", "▶️", self.stack.pop),
            Item("How to play", "💡", lambda: self.stack.push(HowToPlay(self.couch, self.pages))),
            Item("Quit this game", "🚪", self.ask_to_quit),
        ]

    def ask_to_quit(self) -> None:
        self.stack.push(confirm(self.couch, "Quit this game?", "Keep playing", "Yes, quit", self.go_to_hub))
