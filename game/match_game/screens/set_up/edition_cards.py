"""The cards on the editions screen: a deck, a file to mend, and the way to make your own."""

import zlib

import pygame

from game.match_game.decks import Deck, DeckError
from game.match_game.family_pictures import missing_photographs
from game.match_game.library import Unconfirmed
from game.offers.offer import Offer
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, LILAC, MINT, MIST, NIGHT, PINK, SKY, WHITE, Colour
from game.ui.words import counted

WARNING, TO_CHECK = "⚠️", "🤔"

_LOOKS = {
    "first-favourites": ("⭐", SKY),
    "everybody-knows": ("💡", LILAC),
    "animals": ("🦁", MINT),
    "out-and-about": ("🚌", SKY),
    "make-believe": ("🦄", PINK),
    "look-and-listen": ("👀", CORAL),
    "food-and-drink": ("🍕", MINT),
    "home-and-family": ("🏠", LILAC),
    "school-and-play": ("🎒", SKY),
    "tasty-blanks": ("🧁", LILAC),
    "wild-blanks": ("🐾", MINT),
    "everyday-blanks": ("🧦", PINK),
    "funny-blanks": ("🤪", CORAL),
    "all-about-you": ("🙋", SKY),
    "grab-it": ("✊", CORAL),
    "this-or-that": ("⚡", LILAC),
    "who-here": ("👉", PINK),
    "silly-things": ("🐉", MINT),
}
_COLOURS = (SKY, MINT, PINK, LILAC, CORAL)


def look_of(deck: Deck) -> tuple[str, Colour]:
    """A family's deck wears the picture of one of its first answers."""
    if deck.built_in and deck.path.stem in _LOOKS:
        return _LOOKS[deck.path.stem]
    pictures = (answer.picture for question in deck.questions[:10] for answer in question.answers[:4])
    return next(filter(None, pictures), "📒"), _COLOURS[zlib.crc32(ascii(deck.key).encode()) % len(_COLOURS)]


def paint_deck(paint: Painter, card: pygame.Rect, deck: Deck, on: bool, tilt: float) -> None:
    picture, colour = look_of(deck)
    ink = INK if on else WHITE
    _paint_card(paint, card, colour if on else NIGHT, ink, picture, deck.name, tilt)
    _paint_foot(paint, card, counted(len(deck.questions), "question"), ink)
    tick = (card.right - 46, card.top + 46)
    paint.disc(tick, 32, INK if on else MIST)
    paint.disc(tick, 27, WHITE if on else INK)
    if on:
        paint.picture("✔️", tick, 38)
    paint.text("On" if on else "Off", (card.right - 156, card.top + 24, 70, 44), 32, ink, "right")
    if (missing := missing_photographs(deck.pictures)) or deck.notes:
        paint.picture("🖼️" if missing else "💬", (card.left + 124, card.top + 44), 40)


def paint_broken(paint: Painter, card: pygame.Rect, error: DeckError, tilt: float) -> None:
    why = "See why" if error.row is None else f"See row {error.row:,}"
    picture, state, foot = (
        (TO_CHECK, "To check", "Is it right?")
        if isinstance(error, Unconfirmed)
        else (WARNING, "To mend", why)
    )
    _paint_card(paint, card, INK, WHITE, picture, error.path.name, tilt)
    paint.ring(card, CORAL, 28, 5)
    paint.text(state, (card.left + 110, card.top + 24, card.width - 132, 44), 32, GOLD, "right")
    _paint_foot(paint, card, foot, GOLD)


def paint_maker(paint: Painter, card: pygame.Rect, tilt: float) -> None:
    _paint_card(paint, card, CREAM, INK, "✏️", "Make your own", tilt, NIGHT)
    paint.picture("➕", (card.right - 46, card.top + 46), 48)
    _paint_foot(paint, card, "with a grown-up", INK)


def paint_tool(paint: Painter, tool: Offer) -> None:
    if place := tool.place:
        paint.disc(place.center, place.width // 2 - 1, INK)
        paint.disc(place.center, place.width // 2 - 5, CREAM)
        paint.picture(tool.picture, place.center, 38)


def paint_total(paint: Painter, pill: pygame.Rect, picture: str, words: str) -> None:
    paint.panel(pill, INK, 36, 0)
    place = paint.text(words, (pill.left + 76, pill.top + 8, pill.width - 96, 56), 36, WHITE)
    paint.picture(picture, (place.left - 34, pill.centery), 44)


def _paint_card(
    paint: Painter,
    card: pygame.Rect,
    colour: Colour,
    ink: Colour,
    picture: str,
    name: str,
    tilt: float,
    disc: Colour = CREAM,
) -> None:
    paint.panel(card, colour)
    centre = (card.left + 56, card.top + 50)
    paint.disc(centre, 42, disc)
    paint.picture(picture, centre, 62, angle=tilt)
    paint.text(name, (card.left + 18, card.top + 92, card.width - 32, 64), 36, ink, "left")


def _paint_foot(paint: Painter, card: pygame.Rect, words: str, ink: Colour) -> None:
    paint.text(words, (card.left + 18, card.top + 156, card.width - 32, 34), 28, ink, "left")
