"""Which screen the game is on, and the keys that are for its window."""

from dataclasses import replace

from game.engine import window
from game.engine.input.keyboard import FULL_SCREEN
from game.offers.offer import Offer
from game.shell.couch import Couch, Role
from game.shell.dialogs.dialog import Dialog
from game.shell.dialogs.leaving import ask_to_leave

PICTURE = "📺"
COMES_BACK_AFTER = 20.0  # seconds on a screen that nobody has chosen, which may be switched off
_LOOK_EVERY = 1.0  # seconds
_NOTE = "This computer has more than one. Your choice is remembered, and can be changed in Settings."


class ScreenChoice(Dialog):
    def __init__(self, couch: Couch) -> None:
        self._began_on = window.current_display()
        self._tried_for: float | None = None  # seconds on another than that
        super().__init__(couch, "Play on this screen?", PICTURE, self._choices, _NOTE)

    def _choices(self) -> list[Offer]:
        return [Offer("Yes, this one", "👍", self._keep), Offer("Try the next screen", "👉", self._try_next)]

    @property
    def back(self) -> Offer:
        return replace(super().back, act=self._leave_as_it_was)

    def _try_next(self) -> None:
        names = window.displays()
        self._move_to(names[(names.index(window.current_display()) + 1) % len(names)])

    def _move_to(self, display: str) -> None:
        window.place_window(window.is_fullscreen(), display)
        self._tried_for = None if display == self._began_on else 0.0

    def _keep(self) -> None:
        self.settings.display = window.current_display()
        self.settings.save(self.couch.store)
        self.stack.pop()

    def _leave_as_it_was(self) -> None:
        if self._tried_for is not None:
            self._move_to(self._began_on)
        self._keep()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._tried_for is not None:
            self._tried_for += dt
            if self._tried_for > COMES_BACK_AFTER:
                self._move_to(self._began_on)


class WindowWatch:
    def __init__(self, couch: Couch) -> None:
        self._couch = couch
        self._displays = window.displays()
        self._unwatched = 0.0  # seconds

    def take_keys(self, dt: float) -> None:
        couch, settings = self._couch, self._couch.app.settings
        while couch.app.running and couch.app.controls.window_keys:
            if couch.app.controls.window_keys.popleft() != FULL_SCREEN:
                ask_to_leave(couch)
                continue
            settings.fullscreen = not window.is_fullscreen()
            if settings.display in window.displays():  # it may have been dragged to another
                settings.display = window.current_display()
            settings.save(couch.store)
            window.place_window(settings.fullscreen)

    def follow_displays(self, dt: float) -> None:
        """The game goes to the chosen screen when that is plugged in. With none chosen, the title asks."""
        couch, chosen = self._couch, self._couch.app.settings.display
        self._unwatched += dt
        if self._unwatched < _LOOK_EVERY or not couch.app.running:
            return
        before, self._displays, self._unwatched = self._displays, window.displays(), 0.0
        if chosen in self._displays and chosen not in before:
            window.place_window(window.is_fullscreen(), chosen)
        elif not chosen and len(self._displays) > 1 and couch.screens[-1].role in (Role.TITLE, Role.HUB):
            couch.app.stack.push(ScreenChoice(couch))
