"""The base of the games' scenes that do not list offers yet. It goes when both games do."""

import pygame

from game.engine.input.actions import MOUSE, Action, Button
from game.engine.tween import Name, Timeline
from game.shell.old_screen import OldScreen
from game.shell.playing.play import _PAUSE, PlayScene
from game.ui.palette import SCREEN


class OldPlayScene(PlayScene, OldScreen):
    def act(self, seats: list[int], action: Action) -> None:
        """A press on the device that serves these seats."""
        raise NotImplementedError

    @property
    def pointer_seats(self) -> list[int]:
        device = self.pointer_device
        return [index for index, seat in enumerate(self.seats) if seat.device == device]

    def press(self, button: Button) -> None:
        device = self.pointer_device
        self.handle(Action(device, button, layout=self.controls.layout(device)))

    def draw(self, screen: pygame.Surface) -> None:
        super().draw(screen)
        self.clickable(_PAUSE, self.pause)

    def click_skips(self, timeline: Timeline[Name]) -> None:
        """Call it before anything else is painted."""
        if timeline.skippable and self.pointer_device in self.devices:
            self.click_presses(SCREEN, Button.SOUTH)

    def handle(self, action: Action) -> None:
        seats = [index for index, seat in enumerate(self.seats) if seat.device == action.device]
        if action.button is Button.START:
            self.pause()
        elif action.device in self.devices:
            self.act(seats, action)
        elif action.device == MOUSE:
            self.audio.play("refuse")
        else:
            self.is_newcomer(action)
