"""A column of buttons, for a pad or the pointer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import pygame

from game.engine.audio.mixer import Audio
from game.engine.input.actions import DIRECTIONS, Action, Button
from game.engine.input.targets import Rows
from game.engine.tween import Tween
from game.storage.settings import Settings
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, WHITE, Colour
from game.ui.prompts import Prompt
from game.ui.text import width_of

ROW = 92
PITCH = 104
MOVE = Prompt((Button.UP, Button.DOWN), "Move")
CHANGE = Prompt((Button.LEFT, Button.RIGHT), "Change")
CHOOSE = Prompt(Button.SOUTH, "Choose", "👍")
_LABEL_SIZE = 40
_FACES_WIDTH = 340
_DETAIL_WIDTH = 360
_RIM = (106, 88, 184)

Value = TypeVar("Value")


@dataclass(frozen=True)
class Item:
    label: str
    picture: str
    choose: Callable[[], object]
    about: str = ""  # a sentence that the screen may show while the row has the focus
    faces: tuple[str, ...] = ()  # the pictures of whoever the row is about, before its label
    details: tuple[str, ...] = ()  # columns after its label


@dataclass(frozen=True)
class Stepper(Generic[Value]):
    """A choice made with left and right. The values' names may be anybody's text."""

    label: str
    picture: str
    values: Sequence[tuple[Value, str]]
    get: Callable[[], Value]
    set: Callable[[Value], object]
    about: str = ""

    @property
    def index(self) -> int:
        return next((i for i, (value, _) in enumerate(self.values) if value == self.get()), 0)

    def step(self, by: int) -> None:
        self.set(self.values[(self.index + by) % len(self.values)][0])


Row = Item | Stepper[Any]
ON_OFF = ((True, "On"), (False, "Off"))


def field_stepper(
    label: str, picture: str, owner: object, name: str, values: Sequence[tuple[Value, str]], about: str = ""
) -> Stepper[Value]:
    """A stepper over one attribute of an object."""
    return Stepper(
        label, picture, values, lambda: getattr(owner, name), lambda v: setattr(owner, name, v), about
    )


@dataclass(frozen=True)
class Shown:
    """A row that is in view."""

    text: str
    rect: pygame.Rect
    is_selected: bool


def paint_button(paint: Painter, rect: pygame.Rect, focused: bool) -> None:
    """A button's body. pygame-gui's own round corners take tens of milliseconds and megabytes each."""
    paint.panel(rect, GOLD if focused else NIGHT, 30, 0, WHITE if focused else _RIM)


def _paint_columns(paint: Painter, item: Item, room: pygame.Rect, colour: Colour) -> pygame.Rect:
    """Paints an item's faces and details. Returns what is left of `room` for its label."""
    left = room.left + _FACES_WIDTH * bool(item.faces)
    right = room.right - _DETAIL_WIDTH * len(item.details)
    for index, face in enumerate(item.faces):
        pitch = min(84, (_FACES_WIDTH - 30) // len(item.faces))
        paint.picture(face, (room.left + 10 + (index + 0.5) * pitch, room.centery), pitch - 8)
    for index, detail in enumerate(item.details):
        column = (right + index * _DETAIL_WIDTH + 20, room.top, _DETAIL_WIDTH - 20, room.height)
        paint.text(detail, column, 34, colour, "left")
    return pygame.Rect(left, room.top, right - left, room.height)


class Menu:
    """`rows` is asked again after each choice, so one choice can add or remove others. Long menus scroll."""

    def __init__(
        self, rows: Callable[[], Sequence[Row]], area: pygame.Rect, settings: Settings, audio: Audio
    ) -> None:
        self._source = rows
        self._area = area
        self._settings = settings
        self._audio = audio
        self._nudge = Tween(settings, 0.2)
        self._room = max(1, (area.height + PITCH - ROW) // PITCH)
        self._size = 0
        self._first = self._focus = 0
        self.rows: Sequence[Row] = ()
        self.buttons: list[Shown] = []
        self.refresh()

    @property
    def focused(self) -> Row:
        return self.rows[self._focus]

    @property
    def focused_words(self) -> list[str]:
        """The focused row's label, and a stepper's value."""
        row = self.focused
        value = row.values[row.index][1] if isinstance(row, Stepper) else ""
        return [text for text in (row.label, value) if text]

    @property
    def prompts(self) -> list[Prompt]:
        return [MOVE, CHANGE if isinstance(self.focused, Stepper) else CHOOSE]

    def handle(self, action: Action) -> None:
        self._press(action.button)

    def _press(self, button: Button) -> None:
        row = self.focused
        dx, dy = DIRECTIONS.get(button, (0, 0))
        if dy:
            self._focus = (self._focus + dy) % len(self.rows)
            self._audio.play("move")
        elif isinstance(row, Stepper) and (dx or button is Button.SOUTH):
            row.step(dx or 1)
            self._audio.play("turn")
        elif isinstance(row, Item) and button is Button.SOUTH:
            self._audio.play("select")
            row.choose()
        else:
            return
        self._nudge.start()
        self.refresh()

    def _point_at(self, index: int) -> None:
        if index != self._focus:
            self._focus = index
            self._audio.play("move")
            self._nudge.start()
            self.refresh()

    def press_row(self, index: int, button: Button) -> None:
        self._focus = index
        self._press(button)

    def _show_from(self, first: int) -> None:
        if first != self._first:
            self._first = first
            self._point_at(min(max(self._focus, first), first + self._room - 1))
            self.refresh()

    def refresh(self) -> None:
        before, self.rows = self.rows, self._source()
        labels = [row.label for row in self.rows]
        if before and len(before) != len(labels) and labels.count(before[self._focus].label) == 1:
            self._focus = labels.index(before[self._focus].label)  # rows above it have come or gone
        self._focus = min(self._focus, len(self.rows) - 1)
        self._first = max(
            min(self._first, self._focus, len(self.rows) - self._room), self._focus - self._room + 1, 0
        )
        shown = self.rows[self._first : self._first + self._room]
        self._size = round(_LABEL_SIZE * self._settings.text_scale)
        top = pygame.Rect(self._area.topleft, (self._area.width, ROW))
        self.buttons = [
            Shown(row.label, top.move(0, index * PITCH), self._first + index == self._focus)
            for index, row in enumerate(shown)
        ]

    def update(self, dt: float) -> None:
        self._nudge.update(dt)

    def draw(self, paint: Painter, focused: bool = True) -> None:
        """It is not `focused` while the focus is elsewhere on the screen."""
        for index, button in enumerate(self.buttons, self._first):
            row, rect, lit = self.rows[index], button.rect, focused and button.is_selected
            if paint.hides(rect):
                continue
            paint_button(paint, rect, lit)
            point_at = partial(self._point_at, index)
            paint.clickable(rect, partial(self.press_row, index, Button.SOUTH), point_at)
            colour = INK if lit else WHITE
            words = pygame.Rect(rect.left + 96, rect.top + 6, rect.width - 96 - 76, ROW - 12)
            if isinstance(row, Item):
                words = _paint_columns(paint, row, words, colour)
            if row.label:
                paint.text(row.label, words, _LABEL_SIZE, colour, "left")
            hop = self._nudge.hop(10) if lit else 0
            paint.disc((rect.left + 48, rect.centery), 34, CREAM)
            paint.picture(row.picture, (rect.left + 48, rect.centery - hop), 48)
            if isinstance(row, Stepper):
                left = max(rect.centerx, rect.left + 150 + width_of(row.label, self._size))
                back = (left - 50, rect.top, 120, ROW)
                paint.clickable(back, partial(self.press_row, index, Button.LEFT), point_at)
                paint.arrow((left, rect.centery), 34, (-1, 0), colour)
                paint.arrow((rect.right - 42, rect.centery), 34, (1, 0), colour)
                box = (left + 26, rect.top + 10, rect.right - left - 94, ROW - 20)
                paint.text(row.values[row.index][1], box, 38, colour)
            elif lit:
                paint.arrow((rect.right - 50 + hop, rect.centery), 44, (1, 0), INK)
        if len(self.rows) > self._room:
            track = pygame.Rect(self._area.right + 10, self._area.top, 14, self._room * PITCH - PITCH + ROW)
            paint.panel(track, INK, 7, 0)
            share = track.height / len(self.rows)
            paint.panel((track.left, track.top + share * self._first, 14, share * self._room), GOLD, 7, 0)
            area = pygame.Rect(self._area.topleft, (self._area.width, self._room * PITCH))
            bar = track.inflate(36, 0).move(8, 0)
            paint.scrollable(Rows(area, bar, self._first, self._room, len(self.rows), self._show_from))
