"""Everybody can see a pointer, so in company a pick is clicked while the others look away."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial

import pygame

from game.engine.input.actions import Action, Button, Device
from game.party.players import Member
from game.phones.view import PhoneView
from game.shell.couch import Couch
from game.shell.menu import paint_button
from game.shell.old_screen import OldScreen
from game.shell.phone_views import BACK
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, SAFE, WHITE
from game.ui.prompts import Prompt

Choice = tuple[Callable[[Painter, pygame.Rect], object], Callable[[], object]]  # paints it; picks it

_GRID = pygame.Rect(SAFE.left, 200, SAFE.width, 740)
_GO = pygame.Rect(0, 720, 900, 170).move_to(centerx=SAFE.centerx)
_COLUMNS = 4
_DOUBLE_CLICK = 0.4  # seconds


class Step(Enum):
    WARN = "secret-warning"
    PICK = "secret-pick"
    PICKED = "secret-picked"


class SecretPick(OldScreen):
    """The game waits below. The last click takes the pointer away from what was picked."""

    def __init__(
        self, couch: Couch, member: Member, title: str, choices: Sequence[Choice], calls: tuple[str, str]
    ) -> None:
        """`calls` are spoken: look away, and look again."""
        super().__init__(couch)
        self._member = member
        self._title = title
        self._choices = choices
        self._calls = calls
        self.step = Step.WARN
        self._since = 0.0
        self._picked = 0

    @property
    def phase(self) -> str:
        return self.step.value

    @property
    def shows_secret(self) -> bool:
        return self.step is not Step.WARN

    @property
    def places(self) -> list[pygame.Rect]:
        columns = min(_COLUMNS, len(self._choices))
        rows = -(-len(self._choices) // columns)
        width, height = _GRID.width // _COLUMNS, min(370, _GRID.height // rows)
        left, top = _GRID.centerx - columns * width // 2, _GRID.centery - rows * height // 2
        return [
            pygame.Rect(left + n % columns * width, top + n // columns * height, width, height).inflate(
                -16, -16
            )
            for n in range(len(self._choices))
        ]

    def resume(self) -> None:
        self.step = Step.WARN
        self.audio.voice.say(self._calls[0])

    def phone_view(self, device: Device) -> PhoneView:
        return self.buttons_view(
            device, "Look away!", "🙈", [BACK], note=f"{self._member.player.name} is choosing."
        )

    def handle(self, action: Action) -> None:
        if action.button in (Button.EAST, Button.START):
            self._close()

    def _go(self, step: Step) -> None:
        self.step, self._since = step, self.seconds
        self.audio.play("key")

    def _pick(self, index: int) -> None:
        if self.seconds - self._since > _DOUBLE_CLICK:
            self._picked = index
            self._go(Step.PICKED)

    def _close(self) -> None:
        self.audio.voice.say(self._calls[1])
        self.go_back()
        if self.step is Step.PICKED:
            self._choices[self._picked][1]()

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        heading = (SAFE.left, SAFE.top, SAFE.width, 136)
        if self.step is Step.PICK:
            paint.text(self._title, heading, 64, GOLD, outline=5)
            for index, (place, (paint_choice, _)) in enumerate(zip(self.places, self._choices, strict=True)):
                paint.panel(place, CREAM)
                paint_choice(paint, place.inflate(-24, -28).move(0, -4))
                self.clickable(place, partial(self._pick, index))
        else:
            paint.text("Everybody else, look away!", heading, 104, GOLD, outline=6)
            paint.disc((SAFE.centerx - 230, 450), 170, CREAM)
            paint.picture(self._member.player.face, (SAFE.centerx - 230, 450), 250)
            paint.picture("🙈", (SAFE.centerx + 230, 450), 320, angle=paint.sway(self.seconds, 1.4, 6))
        if self.step is Step.WARN:
            self._paint_button(paint, _GO, "Nobody is looking", partial(self._go, Step.PICK))
            self.show_prompts(paint, [Prompt(Button.EAST, "Back")])
        elif self.step is Step.PICKED:
            self._paint_button(paint, _GO, "Done. You can look now!", self._close)
        else:
            self.show_prompts(paint, [Prompt(Button.EAST, "Back")])

    def _paint_button(
        self, paint: Painter, rect: pygame.Rect, words: str, then: Callable[[], object]
    ) -> None:
        paint_button(paint, rect, False)
        paint.picture("👆", (rect.left + 90, rect.centery + paint.sway(self.seconds, 0.9, 8)), 100)
        paint.text(words, (rect.left + 160, rect.top + 20, rect.width - 200, rect.height - 40), 60, WHITE)
        self.clickable(rect, then)
