"""The title screen's picture once the last game is over."""

from game.shell.title.logo import paint_name
from game.shell.title.title_couch import paint_sleepers
from game.ui.painter import Painter
from game.ui.palette import GOLD, SAFE, SCREEN

ASLEEP = "Asleep until tomorrow"
_STARS = ((190, 400), (400, 520), (250, 700), (1480, 400), (1560, 740), (1770, 660))


def paint_asleep(paint: Painter, friends: list[str], seconds: float) -> None:
    paint.backdrop()
    paint_name(paint, (SCREEN.centerx, 190), 0)
    paint.dim(0.8)
    for index, star in enumerate(_STARS):
        paint.picture("⭐", star, 56, 1 + paint.sway(seconds + index, 3, 0.15))
    paint.picture("🌛", (1660, 500), 220)
    paint_sleepers(paint, friends, seconds)
    paint.text(ASLEEP, (SAFE.left, 806, SAFE.width, 110), 76, GOLD)
