"""What a reveal piles up, and the light that it stands in."""

import math
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.match_game.art.outline import Outline, oblong, outline_of
from game.ui import shapes
from game.ui.painter import canvas
from game.ui.palette import CREAM, GOLD, INK, WHITE
from game.ui.pictures import Picture, picture
from game.ui.stickers import edged
from game.ui.surface_cache import cached_surfaces
from game.ui.text import width_of, wrap

FACE_PITCH, FACES_ABREAST = 66, 3
_LETTERS = ((240, 60), (160, 44), (0, 34))  # on a card that stands for a picture of at least this size
_WIDEST, _MOST_LINES = 7, 4  # in letters' heights


@dataclass(frozen=True)
class Card:
    """An answer that has no picture."""

    words: str
    faces: int = 0  # that it has room for, to the left of its words

    @property
    def face_room(self) -> tuple[int, int]:
        return FACE_PITCH * min(self.faces, FACES_ABREAST), FACE_PITCH * math.ceil(self.faces / FACES_ABREAST)


Prop = Picture | Card


def _letters_for(size: int) -> int:
    return next(letters for least, letters in _LETTERS if size >= least)


@lru_cache(maxsize=64)
def _card_size(card: Card, letters: int) -> tuple[int, int]:
    lines = wrap(card.words, letters, _WIDEST * letters)[:_MOST_LINES]
    widest = max(width_of(line, letters) for line in lines)
    across, down = card.face_room
    return across + max(2 * letters, widest) + 52, max(down + 20, round(len(lines) * letters * 1.12) + 44)


@lru_cache(maxsize=512)
def prop_outline(prop: Prop, size: int) -> Outline:
    """Callers must not change what they get."""
    if isinstance(prop, Card):
        return oblong(*_card_size(prop, _letters_for(size)))
    return outline_of(prop).scaled(size)


def prop_image(prop: Prop, size: int) -> pygame.Surface:
    """A picture has a white edge, to be seen against whatever it lands on."""
    return _card(prop, _letters_for(size)) if isinstance(prop, Card) else edged(prop, size)


@cached_surfaces(megabytes=2)
def _card(card: Card, letters: int) -> pygame.Surface:
    sheet = canvas(_card_size(card, letters))
    whole = sheet.surface.get_rect()
    sheet.panel(whole, GOLD, 22)
    sheet.panel(whole.inflate(-14, -22).move(0, -4), CREAM, 16, 0)
    across = card.face_room[0]
    sheet.text(card.words, whole.inflate(-36 - across, -34).move(across / 2, -4), letters, INK)
    return sheet.finished()


@cached_surfaces(megabytes=2)
def front_part(source: Picture, size: int) -> pygame.Surface:
    """It is the part below the rim, which hides the feet of whatever is inside."""
    front, outline = picture(source, size).copy(), outline_of(source).scaled(size)
    rim = outline.rim + front.get_rect().center
    opening = pygame.Rect(0, 0, outline.box.width, size * 0.14).move_to(center=rim)
    front.fill((*INK, 0), (0, 0, front.width, rim.y))
    pygame.draw.ellipse(front, (*INK, 0), opening)
    return front


@cached_surfaces(megabytes=2.5)
def spotlight(size: tuple[int, int]) -> pygame.Surface:
    """A beam that widens to a pool on the floor. A dark picture would be lost without it."""
    width, height = size
    beam, pool = shapes.clear(size, WHITE), pygame.Rect(0, height - 76, width, 76)
    for inset, alpha in ((0.0, 26), (0.05, 44), (0.1, 58)):
        left, right = inset * width, (1 - inset) * width
        corners = [
            (width * 0.3 + left, 0),
            (width * 0.7 - left, 0),
            (right, pool.centery),
            (left, pool.centery),
        ]
        pygame.draw.polygon(beam, (*CREAM, alpha), corners)
    for y in range(height // 4):
        beam.fill((255, 255, 255, 255 * y // (height // 4)), (0, y, width, 1), pygame.BLEND_RGBA_MULT)
    pygame.draw.ellipse(beam, (*CREAM, 110), pool)
    pygame.draw.ellipse(beam, (*CREAM, 150), pool.inflate(-width * 0.2, -22))
    return beam
