"""The lobby's seven cards."""

import pygame

from game.engine.input.actions import Button
from game.engine.wording import Wording
from game.offers.offer import Offer
from game.party.players import LITTLE_ONE, MC, MOST_PEOPLE, SHARING, Player
from game.shell.audience import Audience
from game.shell.playing.setup import character
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, NIGHT, SAFE, WHITE, Colour
from game.ui.prompts import glyph

_GAP = 14
_PITCH = (SAFE.width + _GAP) // MOST_PEOPLE
_JOIN = Wording("Press to join", "Click to join")


def place(index: int) -> pygame.Rect:
    return pygame.Rect(SAFE.left + 3 + index * _PITCH, 250, _PITCH - _GAP, 590)


class Parts:
    """Says where a player's card can be clicked."""

    def __init__(self, card: pygame.Rect) -> None:
        half = card.width // 2
        self.badge = pygame.Rect(card.left, card.top - 40, card.width, 84)
        self.last_face = pygame.Rect(card.left, card.top + 44, half - 40, 186)
        self.next_face = pygame.Rect(card.centerx - 40, card.top + 44, half + 40, 186)
        self.name = pygame.Rect(card.left, card.top + 230, card.width, 84)
        self.hat = pygame.Rect(card.right - 64, card.top + 164, 64, 88)
        self.foot = pygame.Rect(card.left, card.bottom - 200, card.width, 200)


def _face(card: pygame.Rect) -> tuple[int, int]:
    return card.centerx, card.top + 140


def _foot(card: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(card.left + 16, card.bottom - 200, card.width - 32, 170)


def _tag(card: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(card.left + 16, card.top + 316, card.width - 32, 62)


def _paint_label(paint: Painter, box: pygame.Rect, picture: str, words: str, colour: Colour = CREAM) -> None:
    paint.panel(box, colour, box.height // 2, 0)
    paint.picture(picture, (box.left + 34, box.centery), 44)
    paint.text(words, (box.left + 58, box.top + 6, box.width - 68, box.height - 12), 32)


def paint_blank(paint: Painter, card: pygame.Rect, colour: Colour) -> None:
    """Paints a player's card, with a disc for the face and a foot to write on."""
    paint.panel(card, colour, 36, 12)
    paint.disc(_face(card), 80, CREAM)
    paint.panel(_foot(card), INK, 26, 0)


def paint_player(paint: Painter, card: pygame.Rect, player: Player, hop: float, seconds: float) -> None:
    x, y = _face(card)
    paint.picture(player.face, (x, y - hop + paint.sway(seconds, 2, 5)), 122)
    paint.text(player.name, (card.left + 10, card.top + 234, card.width - 20, 72), 48)
    if player.little_one:
        _paint_label(
            paint, pygame.Rect(card.left + 8, card.top - 26, card.width - 16, 62), LITTLE_ONE, "Little one"
        )


def paint_foot(paint: Painter, card: pygame.Rect, mark: str | None, words: str, ink: Colour = WHITE) -> None:
    foot = _foot(card)
    if mark:
        paint.picture(mark, (foot.centerx, foot.top + 60), 80)
    paint.text(words, (foot.left + 6, foot.bottom - 62, foot.width - 12, 52), 38, ink)


def paint_computer(paint: Painter, card: pygame.Rect, player: Player) -> None:
    _paint_label(paint, _tag(card), *character(player))
    paint_foot(paint, card, "💻", "Computer")


def paint_sharing(paint: Painter, card: pygame.Rect, host: Player) -> None:
    """Shows in pictures alone that this player shares that player's pad."""
    tag = _tag(card)
    paint.panel(tag, CREAM, tag.height // 2, 0)
    for dx, picture in ((-58, SHARING), (0, host.avatar), (58, "🎮")):
        paint.picture(picture, (tag.centerx + dx, tag.centery), 48)


def paint_wins(paint: Painter, card: pygame.Rect, wins: int, aside: bool) -> None:
    """`aside` leaves the tag's place free."""
    tag = _tag(card).inflate(-60, 0)
    _paint_label(paint, tag.move_to(top=card.bottom - 34) if aside else tag, "🏆", str(wins))


def paint_mc_sign(paint: Painter, card: pygame.Rect) -> None:
    _paint_label(paint, _tag(card).inflate(-44, 0), MC, "MC", GOLD)


def paint_choosing(paint: Painter, card: pygame.Rect, layouts: tuple[str, ...], seconds: float) -> None:
    for dx in (-1, 1):
        paint.arrow((card.centerx + dx * (card.width // 2 - 20), _face(card)[1]), 30, (dx, 0), INK)
    paint_foot(paint, card, None, "Ready?")
    mark = (card.centerx, _foot(card).top + 60)
    paint.sprite(glyph(Button.SOUTH, layouts), mark, 1.4 + paint.sway(seconds, 1, 0.1))


def paint_hat_offer(paint: Painter, card: pygame.Rect, hat: str) -> None:
    x, y = card.right - 32, card.top + 202
    paint.panel((x - 26, y - 46, 52, 92), CREAM, 26, 0, INK)
    paint.picture(hat, (x, y), 36)
    for dy in (-1, 1):
        paint.arrow((x, y + dy * 30), 20, (0, dy), INK)


def paint_badge_offer(paint: Painter, card: pygame.Rect, layouts: tuple[str, ...], seconds: float) -> None:
    """Paints the button and the chick where the badge would go."""
    pill = pygame.Rect(0, card.top - 38, 196, 80).move_to(centerx=card.centerx)
    paint.panel(pill, INK, 40, 0, CREAM)
    symbol = glyph(Button.NORTH, layouts)
    paint.sprite(symbol, (pill.left + 48, pill.centery), min(1, 64 / symbol.width))
    paint.picture(LITTLE_ONE, (pill.left + 116, pill.centery), 56, angle=paint.sway(seconds, 1.2, 10))
    paint.text("?", (pill.right - 52, pill.top + 12, 32, 56), 44, WHITE)


def paint_addition(paint: Painter, card: pygame.Rect, offer: Offer, layouts: tuple[str, ...]) -> None:
    """Paints an empty card, with the button that would fill it."""
    paint.panel(card, NIGHT, 36, 12)
    paint.disc(_face(card), 70, MIST)
    paint.picture(offer.picture, _face(card), 92)
    paint.text(offer.label, (card.left + 24, card.top + 222, card.width - 48, 90), 34, MIST)
    symbol = glyph(offer.shown_buttons, layouts)
    paint.sprite(symbol, (card.centerx, card.top + 436), min(1, (card.width - 30) / symbol.width))


def paint_empty(paint: Painter, card: pygame.Rect, disc: Colour = MIST) -> None:
    x, y = _face(card)
    paint.panel(card, NIGHT, 36, 12)
    paint.disc((x, y), 70, disc)
    paint.picture("🎮", (x, y - 4), 100)


def paint_invitation(
    paint: Painter, card: pygame.Rect, joining: Audience, keys: tuple[str, ...], seconds: float
) -> None:
    """`joining` is whoever could join next, and `keys` are the halves of the keyboard that are still free."""
    paint_empty(paint, card, CREAM)
    paint.text(joining.words(_JOIN), (card.left + 30, card.top + 214, card.width - 60, 100), 42, WHITE)
    mark = (card.centerx, card.top + 436)
    paint.sprite(glyph(Button.SOUTH, joining.layouts[:1]), mark, 1.4 + paint.sway(seconds, 1, 0.1))
    if keys:
        paint.picture("⌨️", (card.left + 46, card.bottom - 66), 52)
        image = glyph(Button.SOUTH, keys)
        image = image if image.width < card.width - 80 else glyph(Button.SOUTH, keys[:1])
        paint.sprite(image, (card.centerx + 32, card.bottom - 66), min(1, (card.width - 80) / image.width))
