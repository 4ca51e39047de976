"""Words in lights: the big sign, the question along the top, and the host's headline."""

from dataclasses import dataclass

import pygame
from pygame.typing import Point

from game.engine.tween import ease_in_out, overshoot, span
from game.match_game.screens.layout import QUESTION, STAGE
from game.ui.painter import Image, Painter
from game.ui.palette import CREAM, GOLD, INK, WHITE, Colour, mix
from game.ui.shapes import no_sign
from game.ui.text import SMALLEST, fit

_BARRED = (176, 30, 84)
_SIGN = pygame.Rect(220, 200, 1480, 430)


@dataclass(frozen=True)
class Sign:
    label: str  # on its tab
    words: str
    crossed_out: tuple[str, ...] = ()  # the pictures of barred answers
    pictures: tuple[str, ...] = ()  # that the stage shows with it
    emblem: str = ""  # its round's, on the tab


def paint_sign(paint: Painter, trim: Colour, sign: Sign, shown: float, left: float, seconds: float) -> None:
    """It has been up for `shown` seconds, and `left` of it has flown away."""
    above = 1 - overshoot(paint.motion(span(shown, 0.05, 0.5))) + ease_in_out(paint.motion(left))
    frame = _SIGN.move(0, -above * 720)
    for x in (frame.left + 200, frame.right - 200):
        paint.line((x, 0), (x, frame.top), mix(GOLD, INK, 0.3), 8)
    face = frame.inflate(-104, -112).move(0, -4)
    paint.panel(frame, trim, 56, 12)
    paint.panel(face, CREAM, 32, 0)
    across = [frame.left + 52 + step * (frame.width - 104) / 24 for step in range(25)]
    down = [frame.top + 26 + step * (frame.height - 62) / 6 for step in range(1, 6)]
    bulbs = [
        *((x, frame.top + 26) for x in across),
        *((frame.right - 26, y) for y in down),
        *((x, frame.bottom - 36) for x in reversed(across)),
        *((frame.left + 26, y) for y in reversed(down)),
    ]
    chase = 0 if paint.settings.reduced_motion else int(seconds * 5)
    for index, bulb in enumerate(bulbs):
        lit = (index - chase) % 3 == 0
        paint.disc(bulb, 14 if lit else 11, WHITE if lit else GOLD)
    paint.text(sign.words, _cross_out(paint, sign, frame.inflate(-170, -150), 170), 124)
    tab = pygame.Rect(frame.centerx - 330, frame.top - 46, 660, 92)
    paint.panel(tab, GOLD, 46)
    paint.text(sign.label, tab.inflate(-40, -16).move(0, -4), 54)


def paint_question(
    paint: Painter, trim: Colour, sign: Sign, arrived: float = 1, again: Image | None = None
) -> None:
    """The question stays along the top until the next one. `again` is the button to repeat it."""
    card = QUESTION.move(0, -200 * (1 - ease_in_out(paint.motion(arrived))))
    paint.panel(card, CREAM, 36)
    tab = pygame.Rect(card.left + 14, card.top + 13, 190, card.height - 34)
    paint.panel(tab, trim, 26, 0)
    if sign.emblem:
        paint.disc((tab.left + 42, tab.centery), 36, CREAM)
        paint.picture(sign.emblem, (tab.left + 42, tab.centery), 52)
    label = tab.inflate(-90, -8).move(37, 0) if sign.emblem else tab.inflate(-28, -8)
    paint.text(sign.label, label, 34, WHITE)
    box = pygame.Rect(tab.right + 20, card.top + 6, card.right - tab.right - 44, card.height - 20)
    extras = (again.width + 84 if again else 0) + 100 * len(sign.crossed_out)
    if fit(sign.words, (box.width - extras, box.height), SMALLEST).cut:  # the words come first
        paint.text(sign.words, box, 76)
        return
    if again:
        box.width -= again.width + 84
        pill = pygame.Rect(box.right + 14, card.centery - 40, again.width + 78, 72)
        paint.panel(pill, INK, 36, 0)
        paint.sprite(again, (pill.left + 12 + again.width / 2, pill.centery))
        paint.picture("🔊", (pill.right - 36, pill.centery), 42)
    paint.text(sign.words, _cross_out(paint, sign, box, 92), 76)


def paint_subject(paint: Painter, picture: str, centre: Point, radius: int, shown: float) -> None:
    """Paints a question's own picture, which has been up for `shown` seconds."""
    paint.disc(centre, radius, GOLD)
    paint.disc(centre, radius - 10, CREAM)
    at = (centre[0], centre[1] + paint.sway(shown, 2.0, radius / 28))
    paint.picture(picture, at, radius * 7 // 5, overshoot(paint.motion(span(shown, 0, 0.4))))


def _cross_out(paint: Painter, sign: Sign, box: pygame.Rect, size: int) -> pygame.Rect:
    """Draws the barred pictures at the right of the box, and returns the room that is left."""
    room = box.copy()
    for picture in reversed(sign.crossed_out):
        room.width -= size + 8
        centre = (room.right + 8 + size // 2, room.centery)
        paint.picture(picture, centre, size * 7 // 10)
        paint.sprite(no_sign(size, _BARRED), centre)
    return room


def paint_headline(paint: Painter, words: str, pictures: tuple[str, str], shown: float) -> None:
    pop = overshoot(paint.motion(span(shown, 0, 0.3)))
    box = (STAGE.left + 150, STAGE.top - 6, STAGE.width - 300, 116)
    place = paint.text(words, box, 84, GOLD, outline=7, scale=pop)
    for picture, x, lean in zip(pictures, (place.left - 70, place.right + 70), (1, -1), strict=True):
        x = place.centerx + round((x - place.centerx) * pop)
        paint.picture(picture, (x, place.centery), 96, pop, lean * paint.sway(shown, 0.9, 12))
