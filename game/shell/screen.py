"""The base of every screen: all that its author writes, and may use."""

from collections.abc import Callable, Sequence

import pygame

from game.engine.input.actions import MOUSE, Action, Device
from game.engine.input.targets import Targets
from game.engine.tween import Tween
from game.offers.focus import Focus
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Act, Offer, back_offer
from game.phones.view import PhoneView
from game.shell.audience import Audience
from game.shell.couch import Couch, CouchScene
from game.shell.idle import IdleLine
from game.shell.presenter import Presenter
from game.ui.painter import Painter
from game.ui.prompts import BAR


class Screen(CouchScene):
    """A subclass says what it is about and what can be done, and paints itself. The rest follows."""

    def __init__(self, couch: Couch) -> None:
        self.couch = couch
        self.party = couch.party
        self.stack = couch.app.stack
        self.controls = couch.app.controls
        self.pointer = couch.app.pointer
        self.audio = couch.app.audio
        self.settings = couch.app.settings
        self.seconds = 0.0  # spent on top, for idle motion
        self.focus = Focus(self._focus_moved)
        self.hop = Tween(self.settings, 0.2)  # of whatever has just got the focus
        self.presenter = Presenter(self, couch.app, couch.taking, couch.idle)

    # What a screen says.

    @property
    def heading(self) -> Heading:
        return Heading("Look at the TV", "📺", says=())

    def offers(self, device: Device) -> list[Entry]:
        """Lists all that whoever holds this device can do just now."""
        return []

    def paint(self, paint: Painter) -> None:
        raise NotImplementedError

    def update(self, dt: float) -> None:
        self.seconds += dt
        self.hop.update(dt)

    @property
    def spoken_to(self) -> Sequence[Device]:
        """The prompts and the voice tell of these devices' offers. With none, they are for everybody."""
        return ()

    @property
    def pointer_device(self) -> Device:
        """A click takes this device's offers."""
        return MOUSE

    @property
    def bar(self) -> pygame.Rect:
        """Its prompts go here."""
        return BAR

    def stray_press(self, action: Action) -> None:
        """It is called for a button that no offer has."""

    @property
    def phase(self) -> str:
        """Names what is on screen. The demo names its screenshots by it."""
        return type(self).__name__.lower()

    # What it may use.

    @property
    def audience(self) -> Audience:
        return self.couch.audience(self.spoken_to)

    @property
    def on_top(self) -> bool:
        return bool(self.stack) and self.stack.top is self

    @property
    def back(self) -> Offer:
        return back_offer(self.stack.pop)

    def opens(self, screen: Callable[[Couch], "Screen"]) -> Act:
        return lambda: self.stack.push(screen(self.couch))

    def go_back(self) -> None:
        self.audio.play("back")
        self.stack.pop()

    def phone_page(self, heading: Heading, entries: Sequence[Entry], device: Device) -> PhoneView:
        return self.presenter.phone_page(heading, entries, device)

    # What follows from its offers. A screen seldom has more to say about these.

    def phone_view(self, device: Device) -> PhoneView:
        return self.phone_page(self.heading, self.offers(device), device)

    @property
    def focus_lines(self) -> tuple[str, ...]:
        """These are spoken after the heading, and whenever they change."""
        return self.presenter.focus_lines

    @property
    def idle_line(self) -> IdleLine | None:
        """A player who presses nothing is told this."""
        return self.presenter.idle_line

    def handle(self, action: Action) -> None:
        if not (self.couch.takes_newcomer(action) or self.presenter.press(action)):
            self.stray_press(action)

    def add_targets(self, targets: Targets) -> None:
        self.presenter.add_targets(targets)

    def scroll(self, by: int) -> None:
        self.presenter.turn_wheel(by)

    def draw(self, screen: pygame.Surface) -> None:
        """Under an overlay no button works, so no prompts are shown."""
        paint = Painter(screen, self.settings)
        self.presenter.paint(paint) if self.on_top else self.paint(paint)

    def _focus_moved(self) -> None:
        self.audio.play("move")
        self.hop.start()
