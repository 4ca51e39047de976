"""One line of text, each letter in the first font that has it, and emoji as pictures."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame

from game.resources.emoji import has_picture
from game.resources.fonts import font_for, font_path, has_glyph, spare_font_path
from game.resources.scripts import script_of
from game.ui.direction import from_the_left, runs_backwards
from game.ui.palette import Colour
from game.ui.pictures import picture
from game.ui.shapes import clear

_UNKNOWN = "\ufffd"
_DECORATED = ".[\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
# A flag, or a character with its skin tone and whatever is joined to it.
_CHARACTER = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|{_DECORATED}(?:\u200d{_DECORATED})*", re.DOTALL)
_JOINERS = "\u200c\u200d"  # they choose a letter's shape in Persian and the scripts of India
_VIRAMA = 9  # the combining class of a sign that joins two consonants
_LINE = 1.1  # of the size: the height within which a line is not cut off


class _Style(NamedTuple):
    file: Path
    script: str | None = None
    right_to_left: bool = False


class _Run(NamedTuple):
    style: _Style | None  # None for an emoji
    text: str


_PLAIN = _Style(font_path())


@lru_cache(maxsize=96)  # each keeps the glyphs that it has drawn, and takes a millisecond to begin
def _face(style: _Style, size: int) -> pygame.Font:
    face = pygame.Font(style.file, size)
    if style.script:
        face.set_script(style.script)
    if style.right_to_left:
        face.set_direction(pygame.DIRECTION_RTL)
    return face


def font(size: int) -> pygame.Font:
    return _face(_PLAIN, size)


@lru_cache(maxsize=4096)
def _is_emoji(character: str) -> bool:
    return has_picture(character) and not (len(character) == 1 and has_glyph(font_path(), character))


def _code_points(text: str) -> list[str]:
    """An emoji counts as one, however many make it."""
    return [part for whole in _CHARACTER.findall(text) for part in ([whole] if _is_emoji(whole) else whole)]


def characters(text: str) -> list[str]:
    """The parts that no line may end within: an emoji, or a letter with its marks and what they join."""
    parts: list[str] = []
    for point in _code_points(text):
        joins = unicodedata.category(point[0])[0] == "M" or point in _JOINERS
        if parts and (joins or unicodedata.combining(parts[-1][-1]) == _VIRAMA):
            parts[-1] += point
        else:
            parts.append(point)
    return parts


def can_draw(text: str) -> bool:
    """Whether every character has a glyph or a picture."""
    points = _code_points(unicodedata.normalize("NFC", text))
    return all(_is_emoji(point) or point in _JOINERS or font_for(point) for point in points)


def _styled(point: str, before: _Style | None) -> _Run | None:
    """An invisible character is left out, and one with no glyph becomes a sign that says so."""
    if _is_emoji(point):
        return _Run(None, point)
    category = unicodedata.category(point)
    shaped = before and before.script
    if before and shaped and (point in _JOINERS or (category[0] == "M" and has_glyph(before.file, point))):
        return _Run(before, point)
    if file := font_for(point):
        script = script_of(point)
        return _Run(_Style(file, script.code if script else None, runs_backwards(point)), point)
    return None if category in ("Cf", "Mn", "Me") else _Run(_Style(spare_font_path()), _UNKNOWN)


@lru_cache(maxsize=1024)
def _runs(line: str) -> tuple[_Run, ...]:
    """Splits a line into runs of one font, from the left. The text within each is in reading order."""
    if line.isascii() and line.isprintable():
        return (_Run(_PLAIN, line),)
    shown: list[_Run] = []
    for point in _code_points("".join(from_the_left(characters(line)))):
        if run := _styled(point, shown[-1].style if shown else None):
            shown.append(run)
    runs: list[_Run] = []
    for style, group in groupby(shown, lambda run: run.style):
        texts = [run.text for run in group]
        runs += [_Run(style, text) for text in (["".join(texts)] if style else texts)]
    return tuple(runs)


def _run_width(run: _Run, size: int) -> int:
    return _face(run.style, size).size(run.text)[0] if run.style else size + size // 8


@lru_cache(maxsize=4096)
def width_of(line: str, size: int) -> int:
    return sum(_run_width(run, size) for run in _runs(line))


def draw_line(line: str, size: int, colour: Colour) -> pygame.Surface:
    runs = _runs(line)
    if [run.style for run in runs] == [_PLAIN]:
        return font(size).render(runs[0].text, True, colour)
    height = font(size).get_height()
    margin = size if any(run.style and run.style.script for run in runs) else 0
    surface = clear((width_of(line, size), height + 2 * margin), colour)
    x = 0
    for run in runs:
        width = _run_width(run, size)
        if run.style is None:
            image = picture(run.text, size)
            surface.blit(image, image.get_rect(center=(x + width // 2, surface.height // 2)))
        elif width:
            face = _face(run.style, size)
            top = margin + font(size).get_ascent() - face.get_ascent()
            surface.blit(face.render(run.text, True, colour), (x, top))
        x += width
    return _within_line(surface, int(size * _LINE)) if margin else surface


def _within_line(surface: pygame.Surface, height: int) -> pygame.Surface:
    """Some scripts reach higher or lower than Latin. They are moved, or else squeezed, and never cut."""
    line = pygame.Rect(0, (surface.height - height) // 2, surface.width, height)
    ink = surface.get_bounding_rect()
    if ink.height > height:
        tall = surface.subsurface(0, ink.top, surface.width, ink.height)
        return pygame.transform.smoothscale(tall, line.size)
    if ink.height:
        line.top = min(ink.top, max(line.top, ink.bottom - height))
    return surface.subsurface(line).copy()
