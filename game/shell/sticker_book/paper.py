"""Paints the book itself: its cover, its leaves and their titles, and the tag that names a sticker."""

import pygame

from game.party.stickers import Stickers
from game.shell.sticker_book.spread import BODIES, HEADERS, LEFT_LEAF, RIGHT_LEAF, Spread
from game.ui.book_leaves import blank_leaves
from game.ui.painter import Image, Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, NIGHT, WHITE, Colour, mix
from game.ui.stickers import sticker
from game.ui.text import width_of

LEAVES = LEFT_LEAF.union(RIGHT_LEAF)
_COVER: Colour = (214, 58, 92)
_RADIUS = 26
_TAG_SIZE = 36
_BETWEEN_ARROWS = LEAVES.inflate(-40, 0)


def paper_colour(colour: Colour) -> Colour:
    return mix(colour, WHITE, 0.6)


def print_colour(colour: Colour) -> Colour:
    """It is for what is printed faintly on a leaf of this colour, such as a gap."""
    return mix(colour, NIGHT, 0.08)


def paint_closed_book(paint: Painter, place: pygame.Rect, stickers: Stickers, seconds: float) -> None:
    """The newest sticker is on its cover, and it shines while there are any to be seen."""
    paint.panel(place.inflate(-8, -16).move(10, 2), CREAM, 14, 4)
    paint.panel(place, _COVER, 16, 8)
    paint.fill((place.left + 20, place.top, 8, place.height - 8), GOLD)
    newest = next((each.picture for each in reversed(stickers.all)), "⭐")
    paint.sprite(sticker(newest, 80, 8), place.move(12, -4).center)
    if stickers.unseen:
        paint_shine(paint, place.center, 80, seconds)


def paint_cover(paint: Painter) -> None:
    """Paints the open cover, and the edges of the leaves that lie under the top two."""
    cover = LEAVES.inflate(84, 62).move(0, 9)
    paint.panel(cover, _COVER, 40, 10)
    for depth in (3, 2, 1):
        edges = LEAVES.inflate(16 * depth, 0).move(0, 5 * depth)
        paint.panel(edges, mix(CREAM, MIST, 0.7) if depth % 2 else CREAM, _RADIUS, 0)
    ribbon = [(-18, 0), (18, 0), (18, 46), (0, 32), (-18, 46)]
    paint.polygon([(LEAVES.centerx + x, LEAVES.bottom + y) for x, y in ribbon], GOLD)


def paint_leaves(paint: Painter, spread: Spread) -> None:
    paint.image(_blank_leaves(spread.colour), LEAVES.topleft)
    banner = HEADERS[0]
    paint.panel(banner, spread.colour, 44, 8)
    paint.sprite(sticker(spread.picture, 118, 8), (banner.left + 78, banner.centery - 6))
    words = pygame.Rect(banner.left + 164, banner.top + 4, banner.width - 184, banner.height - 16)
    if spread.count:
        paint.text(spread.count, (words.left, words.top + 78, words.width, 46), 36, INK, "left")
        words.height = 82
    paint.text(spread.title, words, 66, INK, "left")
    if spread.is_full:
        paint.sprite(sticker("🏅", 84, -10), (banner.right - 24, banner.bottom - 24))
    spread.paint_behind(paint)
    if not spread.items:
        paint.text(spread.empty, BODIES[0].inflate(-100, -200), 54, NIGHT)


def paint_tag(paint: Painter, words: str, under: pygame.Rect) -> None:
    """It lies over the foot of a place."""
    width = min(BODIES[0].width, width_of(words, round(_TAG_SIZE * paint.settings.text_scale)) + 48)
    tag = pygame.Rect(under.centerx - width // 2, under.bottom - 32, width, 56).clamp(_BETWEEN_ARROWS)
    paint.panel(tag.inflate(8, 8), WHITE, 32, 0)
    paint.panel(tag, INK, 28, 0)
    paint.text(words, tag.inflate(-32, 0), _TAG_SIZE, WHITE)


def paint_shine(paint: Painter, centre: tuple[int, int], radius: int, seconds: float) -> None:
    """Paints the twinkles that mark something as new."""
    for turn, (x, y, size) in enumerate(((0.72, -0.72, 56), (-0.8, 0.56, 36))):
        twinkle = 1 + paint.sway(seconds + turn * 0.6, 1.2, 0.2)
        paint.sprite(sticker("✨", size), (centre[0] + x * radius, centre[1] + y * radius), twinkle)


def _blank_leaves(colour: Colour) -> Image:
    return blank_leaves(LEAVES.size, paper_colour(colour), colour, _RADIUS)
