"""Sets text in a box: wrapped, shrunk, narrowed, broken inside a word, and last of all cut. Never markup."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import pygame

from game.ui.lettering import can_draw, characters, draw_line, font, font_path, width_of
from game.ui.palette import INK, Colour
from game.ui.shapes import clear
from game.ui.surface_cache import cached_surfaces

__all__ = ["SMALLEST", "Fitted", "can_draw", "fit", "font", "font_path", "render", "width_of"]

SMALLEST = 28  # readable from a couch
_LEADING = 1.12
_YARDSTICK = 100  # a size whose widths, scaled, are within a few percent of any other's
_NARROWEST = 0.7  # of a word's own width: any narrower, and it reads better broken
_LONGEST = 2000  # characters: more than a screen holds


@dataclass(frozen=True)
class Fitted:
    lines: tuple[str, ...]
    size: int
    cut: bool = False
    narrowed_to: int | None = None  # a wider line is squeezed to this width


def _wrap(words: list[str], size: int, width: int) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        if width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _break(word: str, size: int, width: int) -> list[str]:
    """The word in pieces that each fit the width."""
    if width_of(word, size) <= width:
        return [word]
    pieces = [""]
    for character in characters(word):
        if pieces[-1] and width_of(pieces[-1] + character, size) > width:
            pieces.append("")
        pieces[-1] += character
    return pieces


def _shorten(line: str, width: int) -> str:
    if width_of(line, SMALLEST) <= width:
        return line
    kept = characters(line)[: width // 4]
    while kept and width_of("".join(kept) + "…", SMALLEST) > width:
        kept.pop()
    return "".join(kept) + "…"


def _might_fit(words: list[str], size: int, width: int, room: int) -> bool:
    """A generous guess. Measuring at a size for the first time takes a millisecond."""
    scaled = round(1.08 * (width + 4) * _YARDSTICK / size)
    lines = _wrap(words, _YARDSTICK, scaled)
    return len(lines) <= room and all(width_of(line, _YARDSTICK) <= scaled for line in lines)


@lru_cache(maxsize=512)
def fit(text: str, box: tuple[int, int], largest: int) -> Fitted:
    plain = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text[:_LONGEST])
    words = unicodedata.normalize("NFC", plain).split() or [" "]
    width, height = box
    sizes = (*range(largest, SMALLEST, -max(2, largest // 20)), SMALLEST)
    for breaking, size in product((False, True), sizes):
        room = max(1 if size == SMALLEST else 0, int(height / (size * _LEADING)))
        if not room or not (breaking or size in (largest, SMALLEST) or _might_fit(words, size, width, room)):
            continue
        pieces = [piece for word in words for piece in _break(word, size, width)] if breaking else words
        lines = _wrap(pieces, size, width)
        widest = max(width_of(line, size) for line in lines)
        if len(lines) <= room and widest * (_NARROWEST if size == SMALLEST else 1) <= width:
            return Fitted(tuple(lines), size, len(text) > _LONGEST, width if widest > width else None)
    lines = _wrap(words, SMALLEST, width)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])]
    return Fitted(tuple(_shorten(line, width) for line in kept if line), SMALLEST, cut=True)


def _line(line: str, fitted: Fitted, colour: Colour) -> pygame.Surface:
    image = draw_line(line, fitted.size, colour)
    if fitted.narrowed_to and image.width > fitted.narrowed_to:
        return pygame.transform.smoothscale(image, (fitted.narrowed_to, image.height))
    return image


@cached_surfaces(megabytes=7)
def render(fitted: Fitted, colour: Colour, align: str = "center", outline: int = 0) -> pygame.Surface:
    """The lines as one cached surface, with an INK outline if asked."""
    pitch = round(fitted.size * _LEADING)
    width = fitted.narrowed_to or max(width_of(line, fitted.size) for line in fitted.lines)
    surface = clear((width + 2 * outline, pitch * len(fitted.lines) + 2 * outline), colour)
    for row, line in enumerate(fitted.lines):
        if not width_of(line, fitted.size):
            continue
        image = _line(line, fitted, colour)
        slack = {"left": 0.0, "center": 0.5, "right": 1.0}[align] * (width - image.width)
        place = pygame.Vector2(outline + slack, outline + row * pitch + (pitch - image.height) // 2)
        if outline:
            edge = _line(line, fitted, INK)
            surface.fblits((edge, place + pygame.Vector2(outline, 0).rotate(a)) for a in range(0, 360, 30))
        surface.blit(image, place)
    return surface
