"""Pictures of buttons, and the row that says which of them work."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.engine.actions import DIRECTIONS, Button, Device
from game.engine.keyboard import KEYS, RIGHT_KEYS, key_name
from game.ui import shapes
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, MINT, MIST, NIGHT, SAFE, SKY, WHITE, Colour
from game.ui.text import SMALLEST, Fitted, font, render

HEIGHT = 52
BAR = pygame.Rect(SAFE.left, SAFE.bottom - 68, SAFE.width, 68)
CROSS = (Button.UP, Button.LEFT, Button.DOWN, Button.RIGHT)
FACE_POSITIONS = {Button.NORTH: (0, -1), Button.WEST: (-1, 0), Button.EAST: (1, 0), Button.SOUTH: (0, 1)}

_FACES = {
    Button.SOUTH: ("A", MINT),
    Button.EAST: ("B", CORAL),
    Button.WEST: ("X", SKY),
    Button.NORTH: ("Y", GOLD),
}
_LABELS = {Button.LB: "LB", Button.RB: "RB", Button.START: "Start", Button.SELECT: "Back"}


@dataclass(frozen=True)
class Prompt:
    buttons: Button | tuple[Button, ...]
    label: str
    picture: str | None = None  # an emoji, for those who cannot read the label


def _cap(face: pygame.Surface, colour: Colour, radius: int) -> pygame.Surface:
    cap = shapes.panel((max(HEIGHT, face.width + 22), HEIGHT), colour, radius, 4).copy()
    cap.blit(face, face.get_rect(center=(cap.width // 2, HEIGHT // 2 - 2)))
    return cap


def _letters(words: str) -> pygame.Surface:
    return render(Fitted((words,), 30), INK)


def _side_by_side(images: Sequence[pygame.Surface], gap: int) -> pygame.Surface:
    row = shapes.clear((sum(image.width + gap for image in images) - gap, HEIGHT))
    x = 0
    for image in images:
        row.blit(image, image.get_rect(midleft=(x, HEIGHT // 2)))
        x += image.width + gap
    return row


def _one(button: Button, layout: str) -> pygame.Surface:
    if button in DIRECTIONS and (layout == RIGHT_KEYS or layout not in KEYS):
        return _cap(shapes.arrow(28, DIRECTIONS[button], INK), CREAM, 12)
    if layout in KEYS:
        return _cap(_letters(key_name(layout, button)), CREAM, 12)
    if button in _LABELS:
        return _cap(_letters(_LABELS[button]), CREAM, 20)
    letter, colour = _FACES[button]
    where = shapes.diamond(40, FACE_POSITIONS[button], colour, MIST)
    return _side_by_side([_cap(_letters(letter), colour, HEIGHT // 2), where], 4)


def _d_pad() -> pygame.Surface:
    pad = shapes.clear((HEIGHT, HEIGHT), CREAM)
    for size in ((HEIGHT, 20), (20, HEIGHT)):
        bar = shapes.panel(size, CREAM, 6, 0)
        pad.blit(bar, bar.get_rect(center=(HEIGHT // 2, HEIGHT // 2)))
    for dx, dy in DIRECTIONS.values():
        tip = shapes.arrow(14, (dx, dy), NIGHT)
        pad.blit(tip, tip.get_rect(center=(HEIGHT // 2 + 16 * dx, HEIGHT // 2 + 16 * dy)))
    return pad


@lru_cache(maxsize=128)
def glyph(buttons: Button | tuple[Button, ...], layouts: tuple[str, ...]) -> pygame.Surface:
    """The buttons as each of these layouts (see `layouts_of`) shows them."""
    several = buttons if isinstance(buttons, tuple) else (buttons,)
    groups = [
        _d_pad()
        if several == CROSS and layout not in KEYS
        else _side_by_side([_one(b, layout) for b in several], 4)
        for layout in layouts
    ]
    slash = render(Fitted(("/",), 36), MIST)
    return _side_by_side([part for group in groups for part in (slash, group)][1:], 4)


def layouts_of(devices: Sequence[Device]) -> tuple[str, ...]:
    """The different sets of buttons that these devices have, pads first."""
    return tuple(sorted({device if device in KEYS else "pad" for device in devices}, reverse=True)) or (
        "pad",
    )


def draw_prompts(
    paint: Painter, prompts: Sequence[Prompt], layouts: tuple[str, ...], bar: pygame.Rect = BAR
) -> None:
    """A centred row on a dark pill. Short of room, it shrinks, then shows the first layout alone."""
    if not prompts:
        return
    largest = round(32 * paint.settings.text_scale)
    for size, gap, shown in ((largest, 36, layouts), (SMALLEST, 20, layouts), (SMALLEST, 20, layouts[:1])):
        glyphs = [glyph(prompt.buttons, shown) for prompt in prompts]
        labels = [font(size).size(prompt.label)[0] for prompt in prompts]
        pictures = sum(52 for prompt in prompts if prompt.picture)
        width = sum(g.width + 10 + gap for g in glyphs) + sum(labels) + pictures + gap
        if width <= bar.width:
            break
    x = bar.centerx - width // 2
    paint.panel((x, bar.top, width, bar.height), INK, bar.height // 2, 0)
    for prompt, image, label in zip(prompts, glyphs, labels, strict=True):
        x += gap
        paint.surface.blit(image, image.get_rect(midleft=(x, bar.centery)))
        x += image.width + 10
        if prompt.picture:
            paint.picture(prompt.picture, (x + 22, bar.centery), 44)
            x += 52
        paint.text(prompt.label, (x, bar.centery - 24, label, 48), 32, WHITE)
        x += label
