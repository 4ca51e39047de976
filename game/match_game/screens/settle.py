"""The players' last word on who matched: choose a board, then each board that is, or is not, the same."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.audio.mixer import Audio
from game.engine.input.actions import DIRECTIONS, MOUSE, Button, Device, is_phone
from game.match_game import flow
from game.match_game.flow import View
from game.match_game.screens.reveal import Reveal
from game.rules.errors import IllegalMove
from game.rules.match_game.scoring import Group
from game.ui.painter import Painter
from game.ui.palette import INK, SKY, WHITE
from game.ui.prompts import Prompt


class Settle:
    """The cursor. `change` takes an action to the flow, and gives back the new view."""

    def __init__(
        self, view: View, reveal: Reveal, audio: Audio, change: Callable[[flow.Action], View]
    ) -> None:
        self._view = view
        self._do = change
        self._reveal = reveal
        self._audio = audio
        self.cursor = 0
        self._chosen: int | None = None
        self._chooser = MOUSE  # it stands for all but phones, which have a choice each
        self._set_aside: dict[Device, int | None] = {}
        self._ask()

    @property
    def links(self) -> tuple[Group, ...]:
        return self._view.current.groups

    def chosen_on(self, phone: Device) -> int | None:
        return self._chosen if phone == self._chooser else self._set_aside.get(phone)

    def _follow(self, device: Device) -> None:
        """The TV shows the choice of whoever acted last."""
        self._set_aside[self._chooser] = self._chosen
        self._chooser = device if is_phone(device) else MOUSE
        self._chosen = self._set_aside.get(self._chooser)

    @property
    def prompts(self) -> list[Prompt]:
        label = (
            "Choose"
            if self._chosen in (None, self.cursor)
            else "Not the same"
            if self._joined
            else "The same"
        )
        choosing = [Prompt((Button.LEFT, Button.RIGHT), "Move"), Prompt(Button.SOUTH, label, "👆")]
        return [*choosing, *self.ways_out(self._chosen)]

    def ways_out(self, chosen: int | None) -> list[Prompt]:
        done = Prompt(Button.NORTH, "Done", "✅")
        if chosen is not None:
            return [done, Prompt(Button.EAST, "Another group")]
        return [done] if self._view.any_on_paper else [done, Prompt(Button.EAST, "Cancel")]

    @property
    def _joined(self) -> bool:
        return any(self.cursor in group and self._chosen in group for group in self.links)

    def press(self, button: Button, device: Device) -> bool:
        """False for a button that it has no use for."""
        self._follow(device)
        seats = len(self._view.options.seats)
        if button in DIRECTIONS:
            self.cursor = (self.cursor + sum(DIRECTIONS[button])) % seats
            self._audio.play("move")
        elif self._chosen is not None and (
            button is Button.EAST or (button is Button.SOUTH and self._chosen == self.cursor)
        ):
            self._chosen = None
            self._audio.play("back")
            self._ask()
        elif button is not Button.SOUTH:
            return False
        elif self._chosen is None:
            self._chosen, self.cursor = self.cursor, (self.cursor + 1) % seats
            self._audio.play("select")
            self._reveal.say("Who else said the same?", "🔗")
        else:
            self._change(flow.Part(self.cursor) if self._joined else flow.Join(self._chosen, self.cursor))
        return True

    def _ask(self) -> None:
        self._reveal.say("Who matched? Choose a board", "🔍")

    def _change(self, action: flow.Action) -> None:
        try:
            self._view = self._do(action)
        except IllegalMove as refusal:
            self._audio.play("refuse")
            self._reveal.say(str(refusal), "🚫")
        else:
            self._audio.play("match" if self._joined else "undo")
            self._reveal.say("Who else said the same?", "🔗")
        self._reveal.rest(self._view)

    def _point_at(self, seat: int) -> None:
        self.cursor = seat

    def choose(self, seat: int, device: Device = MOUSE) -> None:
        self.cursor = seat
        self.press(Button.SOUTH, device)

    def paint(self, paint: Painter, seconds: float) -> None:
        for seat in range(len(self._view.options.seats)):
            paint.clickable(
                self._reveal.place_of(seat), partial(self.choose, seat), partial(self._point_at, seat)
            )
        if self._chosen is not None:
            rect = self._reveal.place_of(self._chosen)
            paint.ring(rect.inflate(28, 28), SKY, 42, 14)  # no match glows in this
            paint.picture("📌", (rect.left + 26, rect.top + 8), 64)
        rect = self._reveal.place_of(self.cursor)
        paint.ring(rect.inflate(28, 28), WHITE, 42, 8)
        finger = pygame.Vector2(rect.right - 22, rect.bottom + 26 + paint.sway(seconds, 0.9, 6))
        paint.disc(finger, 44, INK)
        paint.picture("👆", finger, 66)
