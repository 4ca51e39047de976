"""Pictures of buttons, and the row that says which of them work."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import pygame

from game.engine.input.actions import MOUSE, Button, Device
from game.engine.input.controls import Controls
from game.engine.input.layout import ANY_PAD, layout_named
from game.ui import symbols
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, MIST, NIGHT, SAFE, WHITE
from game.ui.symbols import HEIGHT, side_by_side
from game.ui.text import SMALLEST, Fitted, render, width_of

__all__ = [
    "BAR",
    "CROSS",
    "FACE_POSITIONS",
    "HEIGHT",
    "NEXT",
    "Prompt",
    "draw_prompts",
    "glyph",
    "layouts_of",
]

BAR = pygame.Rect(SAFE.left, SAFE.bottom - 68, SAFE.width, 68)
CROSS = (Button.UP, Button.LEFT, Button.DOWN, Button.RIGHT)
FACE_POSITIONS = {Button.NORTH: (0, -1), Button.WEST: (-1, 0), Button.EAST: (1, 0), Button.SOUTH: (0, 1)}

Buttons = Button | tuple[Button, ...]


@dataclass(frozen=True)
class Prompt:
    buttons: Buttons
    label: str
    picture: str | None = None  # an emoji, for those who cannot read the label


NEXT = Prompt(Button.SOUTH, "Next", "⏩")


def _picture(buttons: tuple[Button, ...], name: str) -> pygame.Surface:
    layout = layout_named(name)
    if buttons == CROSS and not layout.keyboard:
        return symbols.d_pad()
    chords = [[symbols.cap(layout.family, c) for c in layout.presses(button)] for button in buttons]
    plus = render(Fitted(("+",), 36), WHITE)
    return side_by_side([side_by_side(caps, 2, plus) for caps in chords if caps], 4)


@lru_cache(maxsize=256)
def distinct(buttons: Buttons, layouts: tuple[str, ...]) -> tuple[str, ...]:
    """One layout for each way in which these buttons are pressed."""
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
    return _together(frozenset(map(controls.layout, devices)))


@lru_cache(maxsize=64)
def _together(names: frozenset[str]) -> tuple[str, ...]:
    """Pads of several makes are shown by position alone: one's A is another's B, and X is in three places."""
    layouts = [layout_named(name) for name in names - {MOUSE} or names]
    pads = [layout for layout in layouts if not layout.keyboard]
    if len({pad.family for pad in pads}) > 1:
        pads = [replace(pad, family=ANY_PAD) for pad in pads]
    keys = sorted((layout.name for layout in layouts if layout.keyboard), reverse=True)
    return (*sorted({pad.name for pad in pads}), *keys) or (ANY_PAD,)


def draw_prompts(
    paint: Painter,
    prompts: Sequence[Prompt],
    layouts: tuple[str, ...],
    bar: pygame.Rect = BAR,
    pointer: tuple[int, int] | None = None,
) -> list[tuple[Button, pygame.Rect]]:
    """A centred row on a dark pill. Short of room, it shrinks, then shows the first layout alone.

    Returns where a click stands for each button. While there is a pointer, those places look like buttons.
    """
    prompts = [prompt for prompt in prompts if distinct(prompt.buttons, layouts)]
    if layouts == (MOUSE,):
        prompts = [prompt for prompt in prompts if prompt.buttons not in (CROSS, (Button.UP, Button.DOWN))]
    places: list[tuple[Button, pygame.Rect]] = []
    if not prompts:
        return places
    largest = round(32 * paint.settings.text_scale)
    for size, gap, shown in ((largest, 36, layouts), (SMALLEST, 20, layouts), (SMALLEST, 20, layouts[:1])):
        glyphs = [
            glyph(_as_clicked(prompt) if shown == (MOUSE,) else prompt.buttons, shown) for prompt in prompts
        ]
        labels = [width_of(prompt.label, size) for prompt in prompts]
        pictures = sum(52 for prompt in prompts if prompt.picture)
        width = sum(g.width + 10 + gap for g in glyphs) + sum(labels) + pictures + gap
        if width <= bar.width:
            break
    x = bar.centerx - width // 2
    paint.panel((x, bar.top, width, bar.height), INK, bar.height // 2, 0)
    for prompt, image, label in zip(prompts, glyphs, labels, strict=True):
        x += gap
        whole = pygame.Rect(x, bar.top, image.width + 10 + 52 * bool(prompt.picture) + label, bar.height)
        caps = pygame.Rect(x, bar.top - 12, image.width, bar.height + 24)
        if own := _places(prompt.buttons, whole.inflate(gap, 24), caps, len(distinct(prompt.buttons, shown))):
            places += own
            if pointer:
                face = whole.inflate(gap - 6, -6)
                paint.panel(face, NIGHT, face.height // 2, 0, GOLD if face.collidepoint(pointer) else None)
        paint.surface.blit(image, image.get_rect(midleft=(x, bar.centery)))
        x += image.width + 10
        if prompt.picture:
            paint.picture(prompt.picture, (x + 22, bar.centery), 44)
            x += 52
        paint.text(prompt.label, (x, bar.centery - 24, label, 48), 32, WHITE)
        x += label
    return places


def _as_clicked(prompt: Prompt) -> Buttons:
    """The words are the button. A pair, such as a page each way, needs an arrow for each."""
    pair = isinstance(prompt.buttons, tuple) and len(prompt.buttons) == 2
    return (Button.LEFT, Button.RIGHT) if pair else ()


def _places(
    buttons: Buttons, whole: pygame.Rect, caps: pygame.Rect, layouts: int
) -> list[tuple[Button, pygame.Rect]]:
    """Of a pair, the words count as the second. More are for moving, which a pointer does itself."""
    several = buttons if isinstance(buttons, tuple) else (buttons,)
    if len(several) == 2:
        half = caps.width // (2 * layouts)
        firsts = [(caps.left + 2 * half * n - 16, caps.top, half + 16, caps.height) for n in range(layouts)]
        return [(several[1], whole), *((several[0], pygame.Rect(first)) for first in firsts)]
    return [(several[0], whole)] if len(several) == 1 else []
