"""The television studio, and the question in lights."""

from collections.abc import Sequence
from concurrent.futures import Future

import pygame

from game.engine.tween import ease_in_out, overshoot, span
from game.match_game.screens.layout import QUESTION, STAGE
from game.match_game.screens.reading import Reading
from game.match_game.screens.sprites import motion
from game.ui import game_backdrop
from game.ui.backdrop import backdrop
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SCREEN, WHITE, mix
from game.ui.panels import draw_behind
from game.ui.shapes import clear, no_sign
from game.ui.text import SMALLEST, fit

_SIGN = pygame.Rect(220, 200, 1480, 430)
_STEP = 0.025  # seconds. The sign waits out of sight for two: in the second, its large words are made
_FLOOR = 850
_BAND = 85  # rows of rays: all at once would keep the interpreter from a frame
_TOP, _BOTTOM = (52, 22, 116), (168, 40, 122)
_VELVET = (176, 30, 84)


def prepare_studio() -> Future[pygame.Surface]:
    return game_backdrop.prepare(_studio)


def paint_studio(paint: Painter, panels: Sequence[pygame.Rect] = ()) -> None:
    """`panels` will be drawn over it."""
    if (studio := prepare_studio()).done():
        draw_behind(paint.surface, studio.result(), panels)
    else:
        paint.surface.fill(mix(_TOP, _BOTTOM, 0.5))


def _studio() -> pygame.Surface:
    surface = backdrop(_TOP, _BOTTOM, ("⭐", "✨", "🎉", "🎈"))
    for top in range(0, _FLOOR, _BAND):
        rays, hub = clear((SCREEN.width, _BAND), WHITE), pygame.Vector2(SCREEN.centerx, _FLOOR - top)
        for angle in range(-93, 93, 12):
            ends = [hub + pygame.Vector2(0, -1500).rotate(angle + turn) for turn in (0, 6)]
            pygame.draw.polygon(rays, (255, 226, 190, 17), [hub, *ends])
        surface.blit(rays, (0, top))
    surface.fill(mix(INK, _VELVET, 0.22), (0, _FLOOR, SCREEN.width, SCREEN.height))
    surface.fill(mix(GOLD, INK, 0.3), (0, _FLOOR, SCREEN.width, 6))
    for fold in (2, 1, 0):
        shade = mix(_VELVET, INK, 0.18 * fold)
        for x in (fold * 26, SCREEN.width - fold * 26):
            pygame.draw.ellipse(surface, shade, (x - 30, -900 - 40 * fold, 60, 1900))
    for x in range(0, SCREEN.width, 160):
        pygame.draw.ellipse(surface, GOLD, (x - 6, -44, 172, 84))
        pygame.draw.ellipse(surface, _VELVET, (x - 6, -50, 172, 84))
    return surface


def paint_sign(
    paint: Painter, label: str, reading: Reading, shown: float, left: float, seconds: float
) -> None:
    """The question on a big sign. It has been up for `shown` seconds, and `left` of it has flown away."""
    above = 1 - overshoot(motion(paint, span(shown, 2 * _STEP, 0.5))) + ease_in_out(motion(paint, left))
    sign = _SIGN.move(0, -above * 720)
    for x in (sign.left + 200, sign.right - 200):
        pygame.draw.line(paint.surface, mix(GOLD, INK, 0.3), (x, 0), (x, sign.top), 8)
    face = sign.inflate(-104, -112).move(0, -4)
    paint.panel(sign, _VELVET, 56, 12, under=[face])
    paint.panel(face, CREAM, 32, 0)
    across = [sign.left + 52 + step * (sign.width - 104) / 24 for step in range(25)]
    down = [sign.top + 26 + step * (sign.height - 62) / 6 for step in range(1, 6)]
    bulbs = [
        *((x, sign.top + 26) for x in across),
        *((sign.right - 26, y) for y in down),
        *((x, sign.bottom - 36) for x in reversed(across)),
        *((sign.left + 26, y) for y in reversed(down)),
    ]
    chase = 0 if paint.settings.reduced_motion else int(seconds * 5)
    for index, bulb in enumerate(bulbs):
        lit = (index - chase) % 3 == 0
        paint.disc(bulb, 14 if lit else 11, WHITE if lit else GOLD)
    if shown > _STEP or sign.bottom > 0:
        paint.text(reading.words, _cross_out(paint, reading, sign.inflate(-170, -150), 170), 124)
    tab = pygame.Rect(sign.centerx - 330, sign.top - 46, 660, 92)
    paint.panel(tab, GOLD, 46)
    paint.text(label, tab.inflate(-40, -16).move(0, -4), 54)


def paint_question(
    paint: Painter, label: str, reading: Reading, arrived: float, again: pygame.Surface | None = None
) -> None:
    """The question along the top, where it stays until the next one. `again` is the button to repeat it."""
    card = QUESTION.move(0, -200 * (1 - ease_in_out(motion(paint, arrived))))
    paint.panel(card, CREAM, 36)
    tab = pygame.Rect(card.left + 14, card.top + 13, 190, card.height - 34)
    paint.panel(tab, _VELVET, 26, 0)
    paint.text(label, tab.inflate(-28, -8), 34, WHITE)
    box = pygame.Rect(tab.right + 20, card.top + 6, card.right - tab.right - 44, card.height - 20)
    extras = (again.width + 84 if again else 0) + 100 * len(reading.crossed_out)
    if fit(reading.words, (box.width - extras, box.height), SMALLEST).cut:  # the words come first
        paint.text(reading.words, box, 76)
        return
    if again:
        box.width -= again.width + 84
        pill = pygame.Rect(box.right + 14, card.centery - 40, again.width + 78, 72)
        paint.panel(pill, INK, 36, 0)
        paint.sprite(again, (pill.left + 12 + again.width / 2, pill.centery))
        paint.picture("🔊", (pill.right - 36, pill.centery), 42)
    paint.text(reading.words, _cross_out(paint, reading, box, 92), 76)


def _cross_out(paint: Painter, reading: Reading, box: pygame.Rect, size: int) -> pygame.Rect:
    """Draws the barred pictures at the right of the box, and returns the room that is left."""
    room = box.copy()
    for picture in reversed(reading.crossed_out):
        room.width -= size + 8
        centre = (room.right + 8 + size // 2, room.centery)
        paint.picture(picture, centre, size * 7 // 10)
        paint.sprite(no_sign(size, _VELVET), centre)
    return room


def paint_headline(paint: Painter, words: str, pictures: tuple[str, str], shown: float) -> None:
    """The host's line, over the boards."""
    pop = overshoot(motion(paint, span(shown, 0, 0.3)))
    box = (STAGE.left + 150, STAGE.top - 6, STAGE.width - 300, 116)
    place = paint.text(words, box, 84, GOLD, outline=7, scale=pop)
    for picture, x, lean in zip(pictures, (place.left - 70, place.right + 70), (1, -1), strict=True):
        x = place.centerx + round((x - place.centerx) * pop)
        paint.picture(picture, (x, place.centery), 96, pop, lean * paint.sway(shown, 0.9, 12))
