"""Decides which fonts the system has, so that a test is the same on every machine."""

from contextlib import contextmanager
from unittest.mock import patch

from game.resources import fonts
from game.resources.packages import package_folder
from game.ui import lettering, text

# pygame-gui brings these. The game itself never uses them, and its executable leaves them out.
CHINESE, JAPANESE, KOREAN, ARABIC, HEBREW = (
    package_folder("pygame_gui") / "data" / f"NotoSans{name}"
    for name in ("SC-Bold.otf", "JP-Bold.otf", "KR-Bold.ttf", "Arabic-Bold.ttf", "Hebrew-Bold.ttf")
)


def _forget():
    for cached in (fonts.font_for, lettering._runs, lettering.width_of, text.fit):
        cached.cache_clear()


@contextmanager
def installed(*files):
    """Gives the stand-in for the search, which knows whether it was called."""
    _forget()
    try:
        with patch.object(fonts, "system_fonts", return_value={file.stem: file for file in files}) as search:
            yield search
    finally:
        _forget()
