"""Everybody can see a pointer, so in company a pick is clicked while the others look away."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

import pygame

from game.engine.input.actions import Device, Via
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Act, Offer, back_offer
from game.party.players import Member
from game.shell.couch import Couch
from game.shell.menu import paint_button
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, SAFE, WHITE

Choice = tuple[Callable[[Painter, pygame.Rect], object], Act]  # paints it; picks it

_GRID = pygame.Rect(SAFE.left, 200, SAFE.width, 740)
_GO = pygame.Rect(0, 720, 900, 170).move_to(centerx=SAFE.centerx)
_COLUMNS = 4
_DOUBLE_CLICK = 0.4  # seconds


class Step(Enum):
    WARN = "secret-warning"
    PICK = "secret-pick"
    PICKED = "secret-picked"


class SecretPick(Screen):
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

    @property
    def heading(self) -> Heading:
        return Heading("Look away!", "🙈", f"{self._member.player.name} is choosing.", says=())

    def offers(self, device: Device) -> list[Entry]:
        back = back_offer(self._close)
        if self.step is Step.PICK:
            return [*map(self._choice, range(len(self._choices)), self.places), back]
        return [self._big_button, replace(back, prompt=self.step is Step.WARN)]

    def _choice(self, index: int, place: pygame.Rect) -> Offer:
        """The second half of a double click on the big button picks nothing."""
        pick = partial(self._pick, index) if self.seconds - self._since > _DOUBLE_CLICK else None
        return Offer(str(index + 1), act=pick, place=place, via=Via.POINTER, sound="key")

    @property
    def _big_button(self) -> Offer:
        if self.step is Step.WARN:
            return Offer(
                "Nobody is looking", "👆", self._show_choices, place=_GO, via=Via.POINTER, sound="key"
            )
        return Offer("Done. You can look now!", "👆", self._close, place=_GO, via=Via.POINTER, sound="back")

    def _show_choices(self) -> None:
        self.step, self._since = Step.PICK, self.seconds

    def _pick(self, index: int) -> None:
        self.step, self._picked = Step.PICKED, index

    def _close(self) -> None:
        self.audio.voice.say(self._calls[1])
        self.stack.pop()
        if self.step is Step.PICKED:
            self._choices[self._picked][1]()

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        heading = (SAFE.left, SAFE.top, SAFE.width, 136)
        if self.step is Step.PICK:
            paint.text(self._title, heading, 64, GOLD, outline=5)
            for place, (paint_choice, _) in zip(self.places, self._choices, strict=True):
                paint.panel(place, CREAM)
                paint_choice(paint, place.inflate(-24, -28).move(0, -4))
            return
        paint.text("Everybody else, look away!", heading, 104, GOLD, outline=6)
        paint.disc((SAFE.centerx - 230, 450), 170, CREAM)
        paint.picture(self._member.player.face, (SAFE.centerx - 230, 450), 250)
        paint.picture("🙈", (SAFE.centerx + 230, 450), 320, angle=paint.sway(self.seconds, 1.4, 6))
        button = self._big_button
        paint_button(paint, _GO, False)
        paint.picture(button.picture, (_GO.left + 90, _GO.centery + paint.sway(self.seconds, 0.9, 8)), 100)
        paint.text(button.label, (_GO.left + 160, _GO.top + 20, _GO.width - 200, _GO.height - 40), 60, WHITE)
