"""The mouse, or a finger: SDL makes the same events of both. Only the left button is ever needed."""

from collections import deque
from typing import TYPE_CHECKING

import pygame

from game.engine.input.targets import NOWHERE, Position, Targets
from game.engine.stack import Scene

if TYPE_CHECKING:
    from game.engine.widgets import Widgets

_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_DRAG = 12  # pixels from the press at which a drag begins
_SLIP = 40  # and at which it is no longer a click: small hands wobble


class Pointer:
    def __init__(self) -> None:
        self.targets = Targets()
        self.position: Position = NOWHERE
        self.in_use = False  # since the last press of a pad or a key
        self.stirred = self.pressed = False  # in the latest frame
        self._loaded_widgets: Widgets | None = None
        self._events: deque[pygame.Event] = deque()
        self._start: Position | None = None  # where the button went down, on this screen
        self._dragged_to: Position | None = None
        self._first_row = 0  # of a list, when the button went down

    @property
    def _widgets(self) -> "Widgets":
        """The title does not wait for pygame-gui, which loads behind it."""
        if self._loaded_widgets is None:
            from game.engine.widgets import Widgets

            self._loaded_widgets = Widgets(self.targets)
        return self._loaded_widgets

    @property
    def waiting(self) -> bool:
        return bool(self._events)

    @property
    def hovered(self) -> object:
        """Gives the key of the target that it is on, if any."""
        return self._loaded_widgets and self._loaded_widgets.hovered

    @property
    def held(self) -> object:
        """Gives the key of the target that it went down on, for as long as it stays down there."""
        return self._loaded_widgets and self._loaded_widgets.held

    def feed(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST:
            self.let_go()  # the release may go to another window
        elif event.type in _EVENTS and getattr(event, "button", 1) == pygame.BUTTON_LEFT:
            if self._events and event.type == self._events[-1].type == pygame.MOUSEMOTION:
                self._events.pop()
            self._events.append(event)

    def deliver(self, scene: Scene) -> None:
        """Hands the scene its events, as far as the first click. After that the targets are out of date."""
        self.stirred, self.pressed = self.waiting, False
        if self._events:
            scene.add_targets(self.targets)
        while self._events:
            event = self._events.popleft()
            self.in_use = True
            finger = getattr(event, "touch", False)
            pygame.mouse.set_visible(not finger)
            if event.type == pygame.MOUSEWHEEL:
                self._turn_wheel(scene, -event.y)
            elif event.type == pygame.MOUSEMOTION:
                self._move(scene, event.pos, finger)
            elif event.type == pygame.MOUSEBUTTONDOWN:
                self._press(event)
            else:
                self._start = None
                self._widgets.button(event)
                return

    def hide(self) -> None:
        if self.in_use:
            self.in_use = False
            pygame.mouse.set_visible(False)
            if self._start is None:  # another player's press does not end this one's
                self.position = NOWHERE
                self._widgets.leave()

    def let_go(self) -> None:
        self._start = None
        if self._loaded_widgets:
            self._loaded_widgets.leave()

    def drop_events(self) -> None:
        self._events.clear()

    def new_screen(self) -> None:
        self.targets.clear()
        self.let_go()

    def _press(self, event: pygame.Event) -> None:
        self._widgets.let_go()
        self.position = self._start = event.pos
        self.pressed, self._dragged_to = True, None
        self._first_row = self.targets.rows.first if self.targets.rows else 0
        self._widgets.button(event)

    def _move(self, scene: Scene, position: Position, finger: bool) -> None:
        self.position, start = position, self._start
        if start is None or self._widgets.sliding:
            self._widgets.hover(position, finger)
            return
        distance = pygame.Vector2(start).distance_to(position)
        if distance > _SLIP:
            self._widgets.let_go()
        if self._dragged_to or distance > _DRAG:
            last, self._dragged_to = self._dragged_to or start, position
            if (rows := self.targets.rows) and rows.area.collidepoint(start):
                pitch = rows.area.height / rows.room
                rows.scroll_to(self._first_row + round((start[1] - position[1]) / pitch))
            else:
                scene.drag(start, (position[0] - last[0], position[1] - last[1]))

    def _turn_wheel(self, scene: Scene, by: int) -> None:
        if rows := self.targets.rows:
            rows.scroll_to(rows.first + by)
        elif by:
            scene.scroll(by)
