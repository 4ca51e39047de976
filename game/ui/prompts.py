"""Pictures of buttons, and the row that says which of them work."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import pygame

from game.engine.input.actions import CROSS, MOUSE, Button, Device
from game.engine.input.controls import Controls
from game.engine.input.layout import ANY_PAD, layout_named
from game.ui import symbols
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, MIST, NIGHT, SAFE, WHITE
from game.ui.symbols import side_by_side
from game.ui.text import SMALLEST, Fitted, render, width_of

BAR = pygame.Rect(SAFE.left, SAFE.bottom - 68, SAFE.width, 68)
FACE_POSITIONS = {Button.NORTH: (0, -1), Button.WEST: (-1, 0), Button.EAST: (1, 0), Button.SOUTH: (0, 1)}

_PICTURE = 52  # the room that a prompt's picture takes

Buttons = Button | tuple[Button, ...]


@dataclass(frozen=True)
class Prompt:
    buttons: Buttons
    label: str
    picture: str | None = None  # an emoji, for those who cannot read the label


def _picture(buttons: tuple[Button, ...], name: str) -> pygame.Surface:
    layout = layout_named(name)
    if buttons == CROSS and not layout.keyboard:
        return symbols.d_pad()
    chords = [[symbols.cap(layout.family, c) for c in layout.presses(button)] for button in buttons]
    plus = render(Fitted(("+",), 36), WHITE)
    return side_by_side([side_by_side(caps, 2, plus) for caps in chords if caps], 4)


@lru_cache(maxsize=256)
def distinct(buttons: Buttons, layouts: tuple[str, ...]) -> tuple[str, ...]:
    """Keeps one layout for each way in which these buttons are pressed."""
    several = buttons if isinstance(buttons, tuple) else (buttons,)
    ways: dict[object, str] = {}
    for name in layouts:
        layout = layout_named(name)
        if any(presses := tuple(map(layout.presses, several))):
            ways.setdefault((layout.family, presses), name)
    return tuple(ways.values())


@lru_cache(maxsize=128)
def glyph(buttons: Buttons, layouts: tuple[str, ...]) -> pygame.Surface:
    """The buttons as each of these layouts (see `layouts_of`) shows them."""
    several = buttons if isinstance(buttons, tuple) else (buttons,)
    groups = [_picture(several, layout) for layout in distinct(buttons, layouts)]
    return side_by_side(groups, 4, render(Fitted(("/",), 36), MIST))


def layouts_of(devices: Sequence[Device], controls: Controls) -> tuple[str, ...]:
    """The different sets of buttons that these devices have, pads first."""
    return _layouts_shown_for(frozenset(map(controls.layout, devices)))


@lru_cache(maxsize=64)
def _layouts_shown_for(names: frozenset[str]) -> tuple[str, ...]:
    """Pads of several makes are shown by position alone: one's A is another's B, and X is in three places."""
    layouts = [layout_named(name) for name in names - {MOUSE} or names]
    pads = [layout for layout in layouts if not layout.keyboard]
    if len({pad.family for pad in pads}) > 1:
        pads = [replace(pad, family=ANY_PAD) for pad in pads]
    keys = sorted((layout.name for layout in layouts if layout.keyboard), reverse=True)
    return (*sorted({pad.name for pad in pads}), *keys) or (ANY_PAD,)


class PromptRow:
    """A centred row on a dark pill. Short of room, it shrinks, then shows the first layout alone."""

    def __init__(
        self, prompts: Sequence[Prompt], layouts: tuple[str, ...], bar: pygame.Rect, text_scale: float
    ) -> None:
        prompts = [prompt for prompt in prompts if distinct(prompt.buttons, layouts)]
        largest = round(32 * text_scale)
        for size, gap, shown in (
            (largest, 36, layouts),
            (SMALLEST, 20, layouts),
            (SMALLEST, 20, layouts[:1]),
        ):
            glyphs = [
                glyph(_as_clicked(each) if shown == (MOUSE,) else each.buttons, shown) for each in prompts
            ]
            widths = [
                image.width + 10 + _PICTURE * bool(prompt.picture) + width_of(prompt.label, size)
                for prompt, image in zip(prompts, glyphs, strict=True)
            ]
            width = sum(widths) + gap * (len(prompts) + 1)
            if width <= bar.width:
                break
        self._gap, self._layouts = gap, shown
        self._pill = pygame.Rect(bar.centerx - width // 2, bar.top, width, bar.height)
        self._parts: list[tuple[Prompt, pygame.Surface, pygame.Rect]] = []
        left = self._pill.left + gap
        for prompt, image, width in zip(prompts, glyphs, widths, strict=True):
            self._parts.append((prompt, image, pygame.Rect(left, bar.top, width, bar.height)))
            left += width + gap

    def places(self) -> Iterator[tuple[Prompt, Button, pygame.Rect]]:
        """Yields the place where a click stands for each button."""
        for prompt, image, whole in self._parts:
            caps = pygame.Rect(whole.left, whole.top - 12, image.width, whole.height + 24)
            layouts = len(distinct(prompt.buttons, self._layouts))
            for button, place in _places(prompt.buttons, whole.inflate(self._gap, 24), caps, layouts):
                yield prompt, button, place

    def paint(self, paint: Painter, clickable: Mapping[Prompt, bool]) -> None:
        """Those that are `clickable` look like buttons. For each, it says whether the pointer is on it."""
        if self._parts:
            paint.panel(self._pill, INK, self._pill.height // 2, 0)
        for prompt, image, whole in self._parts:
            if prompt in clickable:
                face = whole.inflate(self._gap - 6, -6)
                paint.panel(face, NIGHT, face.height // 2, 0, GOLD if clickable[prompt] else None)
            paint.sprite(image, image.get_rect(midleft=whole.midleft).center)
            left = whole.left + image.width + 10
            if prompt.picture:
                paint.picture(prompt.picture, (left + 22, whole.centery), 44)
                left += _PICTURE
            paint.text(prompt.label, (left, whole.centery - 24, whole.right - left, 48), 32, WHITE)


def _as_clicked(prompt: Prompt) -> Buttons:
    """The words are the button. A pair, such as a page each way, needs an arrow for each."""
    pair = isinstance(prompt.buttons, tuple) and len(prompt.buttons) == 2
    return (Button.LEFT, Button.RIGHT) if pair else ()


def _places(
    buttons: Buttons, whole: pygame.Rect, caps: pygame.Rect, layouts: int
) -> list[tuple[Button, pygame.Rect]]:
    """A click on a pair's words is its second button. A whole cross cannot be clicked."""
    several = buttons if isinstance(buttons, tuple) else (buttons,)
    if len(several) == 2:
        half = caps.width // (2 * layouts)
        firsts = [(caps.left + 2 * half * n - 16, caps.top, half + 16, caps.height) for n in range(layouts)]
        return [(several[1], whole), *((several[0], pygame.Rect(first)) for first in firsts)]
    return [(several[0], whole)] if len(several) == 1 else []
