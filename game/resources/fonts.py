"""Which font has a character: the game's own, Noto Sans, and then the system's. It needs no display.

The system's fonts are not looked for until a character turns up that the first two lack.
"""

import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import pygame.font
import pygame.freetype

from game.resources.emoji import has_picture
from game.resources.packages import package_folder
from game.resources.scripts import Script, script_of

# Plain, clear faces of Windows, macOS and Linux, as pygame names them. They are tried before the rest.
_PREFERRED = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui", "segoeuisymbol"),
    *("geezapro", "arialhb", "hiraginosansgb", "applesdgothicneo", "thonburi", "kohinoor", "arialunicode"),
    *("notosansarabic", "notosanshebrew", "notosanscjksc", "notosanscjkjp", "notosansthai", "dejavusans"),
)
# Two claim every character and draw none. The third is pygame's own, which the executable leaves out.
_UNWANTED = ("lastresort", "adobeblank", "freesansbold")
_UNSEEN = ("Cc", "Cf", "Mn", "Me", "Zs", "Zl", "Zp")


@cache
def font_path() -> Path:
    return package_folder("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"


@cache
def spare_font_path() -> Path:
    return package_folder("pygame_gui") / "data" / "NotoSans-Bold.ttf"


@cache
def system_fonts() -> dict[str, Path]:
    """Each family's file, bold where it can be, to stand beside the game's own heavy letters."""
    warnings.filterwarnings("ignore", module="pygame.sysfont")  # of a system that cannot list its fonts
    names = [name for name in pygame.font.get_fonts() if name and name not in _UNWANTED]
    return {name: Path(file) for name in names if (file := pygame.font.match_font(name, bold=True))}


@lru_cache(maxsize=32)
def _glyphs(font: Path) -> pygame.freetype.Font:
    """Unlike pygame.Font, this says when a glyph is missing."""
    pygame.freetype.init()
    return pygame.freetype.Font(font, 12)


@lru_cache(maxsize=16384)
def has_glyph(font: Path, character: str) -> bool:
    try:
        glyphs = _glyphs(font)
        return glyphs.scalable and glyphs.get_metrics(character)[0] is not None
    except (OSError, ValueError, pygame.error):  # any file may lie among the system's fonts
        return False


@cache
def _fonts_with(script: Script, fonts: tuple[Path, ...]) -> tuple[Path, ...]:
    return tuple(font for font in fonts if has_glyph(font, script.sample))


def _candidates(script: Script | None) -> Iterator[Path]:
    """Yields the best fonts first, and looks for more only when those have failed."""

    def suited(*fonts: Path) -> tuple[Path, ...]:
        return _fonts_with(script, fonts) if script else fonts

    yield from suited(font_path(), spare_font_path())
    installed = system_fonts()
    yield from suited(*(installed[name] for name in _PREFERRED if name in installed))
    if script:
        names = sorted(installed, key=lambda name: ("sans" not in name, name))
        yield from suited(*(installed[name] for name in names))


@lru_cache(maxsize=16384)
def font_for(character: str) -> Path | None:
    if unicodedata.category(character)[0] == "C" or "VARIATION SELECTOR" in unicodedata.name(character, ""):
        return None
    script = script_of(character)
    if script is None and unicodedata.category(character)[0] in "MZ":  # not worth a search
        return next((font for font in (font_path(), spare_font_path()) if has_glyph(font, character)), None)
    return next((font for font in _candidates(script) if has_glyph(font, character)), None)


def undrawable(text: str) -> str:
    """The characters, once each, that would be drawn as "�" on this computer."""
    if text.isascii():
        return ""
    return "".join(
        character
        for character in dict.fromkeys(unicodedata.normalize("NFC", text))
        if not (unicodedata.category(character) in _UNSEEN or has_picture(character) or font_for(character))
    )


def missing_font_notes(text: str) -> list[str]:
    """What to tell a parent, if any of the text cannot be drawn."""
    if not (letters := undrawable(text)[:12]):
        return []
    advice = "Install a font for their language, and start the game again."
    return [f"No font on this computer has the letters {letters}, so they cannot be shown. {advice}"]
