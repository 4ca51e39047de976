"""Sets text in a box: wrapped, shrunk, narrowed, broken inside a word, and last of all cut. Never markup."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame

from game.resources.fonts import font_path
from game.ui.direction import direction_mark
from game.ui.lettering import can_draw, characters, draw_line, font, width_of
from game.ui.palette import INK, Colour
from game.ui.shapes import clear
from game.ui.surface_cache import cached_surfaces

__all__ = [
    "SMALLEST",
    "Fitted",
    "can_draw",
    "fit",
    "font",
    "font_path",
    "render",
    "width_of",
    "wrap",
]

SMALLEST = 28  # readable from a couch
_LEADING = 1.12
_YARDSTICK = 100  # a size whose widths, scaled, are within a few percent of any other's
_NARROWEST = 0.7  # of a word's own width: any narrower, and it reads better broken
_LONGEST = 2000  # characters: more than a screen holds
_NEARLY_FULL = 0.95  # of a line: kerning and rounding add less than the rest to the sum of its parts
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_MAY_BREAK = re.compile(r"(?<=[ /\\])")

# Where a line may end in writing that has no spaces. It is slow to compile, so that waits for such a word.
_WIDE = "\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff9f\U00020000-\U0003ffff"
_NEVER_FIRST = (
    "、。，．：；？！）］｝〉》」』】〕〗・ー々〜～…”’,.:;?!)\\]%"
    "ぁぃぅぇぉっゃゅょァィゥェォッャュョ\u3099\u309a\ufe00-\ufe0f\u200d "
)
_NEVER_LAST = "（［｛〈《「『【〔〖“‘(\\["
_CHINESE_OR_JAPANESE = f"(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?<![{_NEVER_LAST}])(?![{_NEVER_FIRST}])"
# Only a dictionary knows where their words end, but these vowels always begin or end a syllable.
_THAI_OR_LAO = "(?=[เ-ไເ-ໄ])|(?<=[ะำๆະຳ])(?=[ก-ฮກ-ຮ](?!์))"
_WITHIN_A_WORD = f"(?<=.)(?=.)(?:{_CHINESE_OR_JAPANESE}|{_THAI_OR_LAO}|(?<=[\u200b་။]))"


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    cut: bool = False
    narrowed_to: int | None = None  # a wider line is squeezed to this width


def unbroken_parts(word: str) -> list[str]:
    return [word] if word.isascii() else re.split(_WITHIN_A_WORD, word)


def _fill(parts: Iterable[str], size: int, width: int) -> list[str]:
    """Lays the parts end to end in as few lines as will do. A space at the end of a line takes no room."""
    lines, used = [""], 0
    for part in parts:
        needed = width_of(part, size)
        used += needed
        # Measuring a whole line is slow, so it waits until the answer is in doubt.
        in_doubt = lines[-1] and used > width * _NEARLY_FULL
        if in_doubt and width_of((lines[-1] + part).rstrip(" "), size) > width:
            lines.append("")
            used = needed
        lines[-1] += part
    return lines


def _fill_words(words: list[str], size: int, width: int) -> list[str]:
    parts = (part for word in words for part in unbroken_parts(f"{word} "))
    return [line.removesuffix(" ") for line in _fill(parts, size, width)]


def _pieces(word: str, size: int, width: int) -> list[str]:
    """Splits the word where a line may end. One too wide for a line gives its characters."""
    parts = unbroken_parts(word)
    return [
        piece for part in parts for piece in ([part] if width_of(part, size) <= width else characters(part))
    ]


def _break(word: str, size: int, width: int) -> list[str]:
    pieces = _pieces(word, size, width)
    return [word] if pieces == unbroken_parts(word) else _fill(pieces, size, width)


def _directed(lines: Iterable[str], text: str) -> tuple[str, ...]:
    mark = direction_mark(text)
    return tuple(mark + line for line in lines)


def wrap(text: str, size: int, width: int) -> list[str]:
    """Breaks after a space or a slash where it can, and anywhere where it must. Newlines are kept."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        words = _MAY_BREAK.split(_UNPRINTABLE.sub("?", paragraph))
        pieces = (piece for word in words for piece in _pieces(word, size, width))
        lines += _directed(_fill(pieces, size, width), paragraph)
    return lines


def _shorten(line: str, width: int) -> str:
    if width_of(line, SMALLEST) <= width:
        return line
    kept = characters(line)[: width // 4]
    while kept and width_of("".join(kept) + "…", SMALLEST) > width:
        kept.pop()
    return "".join(kept) + "…"


def _might_fit(words: list[str], size: int, width: int, room: int) -> bool:
    """It guesses generously, since measuring at a size for the first time takes a millisecond."""
    scaled = round(1.08 * (width + 4) * _YARDSTICK / size)
    lines = _fill_words(words, _YARDSTICK, scaled)
    return len(lines) <= room and all(width_of(line, _YARDSTICK) <= scaled for line in lines)


@lru_cache(maxsize=2048)
def fit(text: str, box: tuple[int, int], largest: int) -> Fitted:
    plain = _UNPRINTABLE.sub(" ", text[:_LONGEST])
    words = unicodedata.normalize("NFC", plain).split() or [" "]
    width, height = box
    sizes = (*range(largest, SMALLEST, -max(2, largest // 20)), SMALLEST)
    for breaking, size in product((False, True), sizes):
        room = max(1 if size == SMALLEST else 0, int(height / (size * _LEADING)))
        likely = breaking or size == SMALLEST or (size == largest and len(plain) * size < 2 * width * room)
        if not room or not (likely or _might_fit(words, size, width, room)):
            continue
        pieces = [piece for word in words for piece in _break(word, size, width)] if breaking else words
        lines = _fill_words(pieces, size, width)
        widest = max(width_of(line, size) for line in lines)
        if len(lines) <= room and widest * (_NARROWEST if size == SMALLEST else 1) <= width:
            return Fitted(
                _directed(lines, plain), size, len(text) > _LONGEST, width if widest > width else None
            )
    lines = _fill_words(words, SMALLEST, width)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])]
    if max(width_of(line, SMALLEST) for line in kept) * _NARROWEST <= width and len(plain) == len(text):
        return Fitted(_directed(filter(None, kept), plain), SMALLEST, narrowed_to=width)
    return Fitted(_directed((_shorten(line, width) for line in kept if line), plain), SMALLEST, cut=True)


def _line(line: str, fitted: Fitted, colour: Colour) -> pygame.Surface:
    image = draw_line(line, fitted.size, colour)
    if fitted.narrowed_to and image.width > fitted.narrowed_to:
        return pygame.transform.smoothscale(image, (fitted.narrowed_to, image.height))
    return image


@cached_surfaces(megabytes=6)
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
