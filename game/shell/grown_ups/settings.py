"""The settings. Each change is kept, and all but the Joy-Cons' take effect at once."""

from collections.abc import Callable, Sequence
from typing import Any

from game.engine import window
from game.engine.input.actions import Via
from game.offers.heading import Heading
from game.offers.offer import (
    ON_OFF,
    Offer,
    stepper,
)
from game.shell.controllers.controller_test import ControllerTest
from game.shell.controllers.remap import Remap
from game.shell.grown_ups.page import Page
from game.shell.screen_choice import ScreenChoice
from game.storage.settings import LARGE_TEXT

VOLUMES = ((0.0, "Off"), *((step / 5, f"{step} of 5") for step in range(1, 6)))
_TEXT = ((1.0, "Normal"), (LARGE_TEXT, "Large"))
_SPEEDS = ((0.5, "Very slow"), (0.75, "Slow"), (1.0, "Normal"), (1.5, "Fast"), (2.0, "Very fast"))
_STICK = ((0.45, "Light touch"), (0.6, "Normal"), (0.85, "Firm push"))
_JOY_CONS = ((False, "One each"), (True, "Pair in a grip"))
_ABOUT_JOY_CONS = "Two pads, or one? Quit and start again after changing this."


class SettingsScreen(Page):
    @property
    def phase(self) -> str:
        return "settings"

    @property
    def heading(self) -> Heading:
        return Heading("Settings", "⚙️", says=())

    def rows(self) -> list[Offer]:
        """A party that has only phones is spared the rows about buttons."""
        row = self._row
        pads = bool(self.controls.pads) or not self.controls.phones
        buttons = pads or self.audience.via is not Via.PHONE
        rows = [
            row("Music", "🎵", "music_volume", VOLUMES, "How loud the tunes are, in the menus and games."),
            row("Sounds", "🔔", "effects_volume", VOLUMES, "How loud the bleeps, bumps and cheers are."),
            row("Voice", "🗣️", "voice_volume", VOLUMES, "How loud the reading aloud is."),
            row("Text size", "🔍", "text_scale", _TEXT, "Larger words, wherever there is room for them."),
            row("Less motion", "🧘", "reduced_motion", ON_OFF, "On: no shaking, swaying or confetti."),
            row("Game speed", "🐇", "speed", _SPEEDS, "How fast things move, and how long they stay up."),
            row(
                "Wait for me", "🐢", "own_pace", ON_OFF, "On: questions and messages stay up until you press."
            ),
            pads
            and row("Stick", "🕹️", "stick_push", _STICK, "How far you push the stick before things move."),
            pads and row("Rumble", "📳", "rumble", ON_OFF, "Whether the pads shake.", self._rumble),
            buttons
            and row(
                "Press, not hold", "👆", "press_for_hold", ON_OFF, "On: you never have to hold a button down."
            ),
            row(
                "Full screen",
                "📺",
                "fullscreen",
                ON_OFF,
                "Off: play in a window. F11 switches it too.",
                self._resize,
            ),
            len(window.displays()) > 1
            and Offer("Which screen", "🖥️", self.opens(ScreenChoice), "Move the game to the TV, or back."),
            pads and row("Joy-Cons", "🤝", "joy_con_pair", _JOY_CONS, _ABOUT_JOY_CONS),
            buttons
            and Offer("Change buttons", "🎮", self.opens(Remap), "Choose which button or key does each job."),
            pads and Offer("Test the pads", "🩺", self.opens(ControllerTest), "See that every button works."),
        ]
        return [each for each in rows if isinstance(each, Offer)]

    def _row(
        self,
        label: str,
        picture: str,
        name: str,
        values: Sequence[tuple[Any, str]],
        about: str,
        then: Callable[[], object] = lambda: None,
    ) -> Offer:
        def change(value: object) -> None:
            setattr(self.settings, name, value)
            self.settings.save(self.couch.store)
            then()

        return stepper(label, picture, values, getattr(self.settings, name), change, about)

    def _rumble(self) -> None:
        for pad in self.controls.pads:
            self.controls.rumble(pad, 0.6, 0.2)

    def _resize(self) -> None:
        window.place_window(self.settings.fullscreen)
