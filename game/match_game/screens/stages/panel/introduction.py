"""Before the first question, each pair of panellists is shown with what they love."""

import pygame

from game.engine.tween import overshoot, span
from game.match_game.panellists import FANS
from game.match_game.screens.layout import STAGE
from game.match_game.screens.stages.panel.panellists import COLOURS
from game.match_game.screens.stages.stage import Announcement
from game.match_game.screens.studio.signs import Sign
from game.rules.match_game.panel import Taste
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, WHITE

_CARD = pygame.Rect(0, 110, 1500, 540).move_to(centerx=STAGE.centerx)


def introduction(taste: Taste) -> Announcement:
    fans = FANS[taste]
    return Announcement(Sign("", fans.introduction, pictures=fans.pictures), fans.introduction, 2.4, "pop")


def paint_introduction(paint: Painter, taste: Taste, shown: float) -> None:
    fans, y = FANS[taste], _CARD.top + 210

    def pop(start: float) -> float:
        return overshoot(paint.motion(span(shown, start, start + 0.3)))

    paint.panel(_CARD, COLOURS[taste], 56, 12, WHITE)
    for index, panellist in enumerate(fans.panellists):
        centre = (_CARD.left + 190.0 + index * 280, y - abs(paint.sway(shown + index / 4, 1.0, 16)))
        paint.disc(centre, 130, CREAM, pop(index * 0.15))
        paint.picture(panellist.player.face, centre, 200, pop(index * 0.15))
    paint.disc((_CARD.centerx - 20, y), 92, WHITE, pop(0.4))
    paint.picture("❤️", (_CARD.centerx - 20, y + 6), 130, pop(0.4) + paint.sway(shown, 1.0, 0.06))
    tray = pygame.Rect(_CARD.right - 620, _CARD.top + 36, 570, 350)
    paint.panel(tray, CREAM, 40, 0)
    for index, picture in enumerate(fans.pictures):
        down, across = divmod(index, 2)
        centre = (tray.centerx + (across - 0.5) * 250, tray.centery + (down - 0.5) * 168)
        paint.picture(picture, centre, 150, pop(0.6 + index * 0.15))
    paint.text(fans.introduction, (_CARD.left + 40, _CARD.bottom - 144, _CARD.width - 80, 116), 80, INK)
