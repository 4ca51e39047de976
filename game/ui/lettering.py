"""One line of text: the game's font, then Noto Sans for letters that it lacks, and emoji as pictures."""

import re
import unicodedata
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
import pygame.freetype

from game.resources.emoji import emoji_svg
from game.resources.packages import package_folder
from game.ui.palette import Colour
from game.ui.pictures import picture
from game.ui.shapes import clear

_UNKNOWN = "\ufffd"
_DECORATED = ".[\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
# A flag, or a character with its skin tone and whatever is joined to it.
_CHARACTER = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|{_DECORATED}(?:\u200d{_DECORATED})*", re.DOTALL)


class _Source(Enum):
    MAIN = auto()
    SPARE = auto()
    EMOJI = auto()


@cache
def font_path() -> Path:
    return package_folder("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"


def _path(source: _Source) -> Path:
    return (
        font_path() if source is _Source.MAIN else package_folder("pygame_gui") / "data" / "NotoSans-Bold.ttf"
    )


@lru_cache(maxsize=32)  # each keeps the glyphs that it has drawn
def _face(source: _Source, size: int) -> pygame.Font:
    return pygame.Font(_path(source), size)


def font(size: int) -> pygame.Font:
    return _face(_Source.MAIN, size)


@cache
def _glyphs(source: _Source) -> pygame.freetype.Font:
    """Unlike pygame.Font, this says when a glyph is missing."""
    pygame.freetype.init()
    return pygame.freetype.Font(_path(source), 12)


@lru_cache(maxsize=4096)
def _source(character: str) -> _Source | None:
    if len(character) == 1:
        if unicodedata.category(character)[0] == "C":
            return None
        if _glyphs(_Source.MAIN).get_metrics(character)[0]:
            return _Source.MAIN
    if emoji_svg(character):
        return _Source.EMOJI
    if len(character) == 1 and _glyphs(_Source.SPARE).get_metrics(character)[0]:
        return _Source.SPARE
    return None


def characters(text: str) -> list[str]:
    """The text's characters, with an emoji as one however many code points make it."""
    return [part for whole in _CHARACTER.findall(text) for part in ([whole] if _source(whole) else whole)]


def can_draw(text: str) -> bool:
    """Whether every character has a glyph or a picture."""
    return all(_source(character) for character in characters(unicodedata.normalize("NFC", text)))


@lru_cache(maxsize=1024)
def _runs(line: str) -> tuple[tuple[_Source, str], ...]:
    """Invisible characters are left out, and those with no glyph become a sign that says so."""
    if line.isascii() and line.isprintable():
        return ((_Source.MAIN, line),)
    shown = [
        character if _source(character) else _UNKNOWN
        for character in characters(line)
        if _source(character) or unicodedata.category(character) not in ("Cf", "Mn", "Me")
    ]
    runs: list[tuple[_Source, str]] = []
    for source, group in groupby(shown, _source):
        run = list(group)
        parts = run if source is _Source.EMOJI else ["".join(run)]
        runs += [(source or _Source.SPARE, part) for part in parts]
    return tuple(runs)


def _run_width(source: _Source, run: str, size: int) -> int:
    return size + size // 8 if source is _Source.EMOJI else _face(source, size).size(run)[0]


@lru_cache(maxsize=1024)
def width_of(line: str, size: int) -> int:
    return sum(_run_width(source, run, size) for source, run in _runs(line))


def draw_line(line: str, size: int, colour: Colour) -> pygame.Surface:
    runs = _runs(line)
    if [source for source, _ in runs] == [_Source.MAIN]:
        return font(size).render(runs[0][1], True, colour)
    surface = clear((width_of(line, size), font(size).get_height()), colour)
    x = 0
    for source, run in runs:
        width = _run_width(source, run, size)
        if source is _Source.EMOJI:
            image = picture(run, size)
            surface.blit(image, image.get_rect(center=(x + width // 2, surface.height // 2)))
        elif width:
            face = _face(source, size)
            surface.blit(face.render(run, True, colour), (x, font(size).get_ascent() - face.get_ascent()))
        x += width
    return surface
