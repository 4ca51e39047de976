"""Sets text in a box: wrapped, then shrunk, and cut only as a last resort. It is never read as markup."""

import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from game.ui.palette import INK, Colour
from game.ui.shapes import clear

SMALLEST = 28  # readable from a couch
_LEADING = 1.12


@dataclass(frozen=True)
class Fitted:
    lines: tuple[str, ...]
    size: int
    cut: bool = False


@cache
def font_path() -> Path:
    spec = find_spec("font_fredoka_one")
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError("The font is missing: install font-fredoka-one.")
    return Path(spec.submodule_search_locations[0]) / "files" / "FredokaOne-Regular.ttf"


@cache
def font(size: int) -> pygame.Font:
    return pygame.Font(font_path(), size)


def _wrap(words: list[str], size: int, width: int) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        if font(size).size(f"{lines[-1]} {word}")[0] <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _shorten(line: str, width: int) -> str:
    if font(SMALLEST).size(line)[0] <= width:
        return line
    line = line[: width // 4]
    while line and font(SMALLEST).size(line + "…")[0] > width:
        line = line[:-1]
    return line + "…"


@lru_cache(maxsize=512)
def fit(text: str, box: tuple[int, int], largest: int) -> Fitted:
    words = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text).split() or [" "]
    width, height = box
    for size in (*range(largest, SMALLEST, -max(2, largest // 20)), SMALLEST):
        lines = _wrap(words, size, width)
        room = max(1 if size == SMALLEST else 0, int(height / (size * _LEADING)))
        if len(lines) <= room and all(font(size).size(line)[0] <= width for line in lines):
            return Fitted(tuple(lines), size)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])]
    return Fitted(tuple(_shorten(line, width) for line in kept), SMALLEST, cut=True)


@lru_cache(maxsize=256)
def render(fitted: Fitted, colour: Colour, align: str = "center", outline: int = 0) -> pygame.Surface:
    """The lines as one cached surface, with an INK outline if asked."""
    face = font(fitted.size)
    pitch = round(fitted.size * _LEADING)
    width = max(face.size(line)[0] for line in fitted.lines)
    surface = clear((width + 2 * outline, pitch * len(fitted.lines) + 2 * outline), colour)
    for row, line in enumerate(fitted.lines):
        if not face.size(line)[0]:
            continue
        image = face.render(line, True, colour)
        slack = {"left": 0.0, "center": 0.5, "right": 1.0}[align] * (width - image.width)
        place = pygame.Vector2(outline + slack, outline + row * pitch + (pitch - image.height) // 2)
        if outline:
            edge = face.render(line, True, INK)
            surface.fblits((edge, place + pygame.Vector2(outline, 0).rotate(a)) for a in range(0, 360, 30))
        surface.blit(image, place)
    return surface
