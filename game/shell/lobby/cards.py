"""Where the lobby's cards stand, and the pieces that each is painted from."""

import pygame

from game.engine.input.actions import Button
from game.engine.wording import Wording
from game.party.players import LITTLE_ONE, MOST_PEOPLE
from game.shell.audience import Audience
from game.ui.painter import Image, Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, NIGHT, SAFE, WHITE, Colour
from game.ui.prompts import glyph
from game.ui.text import width_of

_GAP = 16
_TALL = pygame.Rect(
    0, 226, 460, 630
)  # while nobody is looking for their face, the cards have the screen to themselves
_SHORT = pygame.Rect(0, 552, 380, 310)
_JOIN = Wording("Press to join", "Click to join")


def places(cards: int, under_faces: bool) -> list[pygame.Rect]:
    """Gives a place for each card, and then one for the invitation if there is room on the couch."""
    count, shape = cards + (cards < MOST_PEOPLE), _SHORT if under_faces else _TALL
    pitch = min(shape.width + _GAP, (SAFE.width + _GAP) // count)
    left = SAFE.centerx - (count * pitch - _GAP) // 2
    return [
        pygame.Rect(left + index * pitch, shape.top, pitch - _GAP, shape.height) for index in range(count)
    ]


class Parts:
    """Says where things are on a card, for painting and for clicking."""

    def __init__(self, card: pygame.Rect) -> None:
        self.card, self.tall = card, card.height > _SHORT.height
        foot, name, headroom = (124, 104, 56) if self.tall else (58, 52, 30)
        self.foot = pygame.Rect(card.left + 14, card.bottom - 22 - foot, card.width - 28, foot)
        self.name = pygame.Rect(card.left + 12, self.foot.top - name - 2, card.width - 24, name)
        room = pygame.Rect(card.left, card.top + headroom, card.width, self.name.top - card.top - headroom)
        self.face, self.radius = room.center, min(room.height // 2, card.width // 2 - 42)
        self.above_name = pygame.Rect(
            card.left + 10, card.top + 10, card.width - 20, room.bottom - card.top - 14
        )
        self.last_face = pygame.Rect(room.topleft, (room.width // 4, room.height))
        self.next_face = pygame.Rect(self.last_face.topright, (room.width * 3 // 4, room.height))
        self.badge = pygame.Rect(0, card.top - 32, 176, 62).move_to(centerx=card.centerx)
        self.hat = pygame.Rect(card.right - 60, room.bottom - 96, 52, 96)
        if not self.tall and card.width > 330:  # there is room for it beside the arrow
            self.hat.center = (card.right - 36, room.centery)
        self.arrows_y = room.centery if self.tall or card.width > 330 else room.top + 34


def paint_blank(paint: Painter, parts: Parts, colour: Colour) -> None:
    paint.panel(parts.card, colour, 36, 10)


def paint_name(paint: Painter, parts: Parts, name: str, ink: Colour = INK) -> None:
    paint.text(name, parts.name, 76 if parts.tall else 46, ink)


def paint_foot(
    paint: Painter, parts: Parts, mark: str | Image, words: str, ink: Colour, beat: float = 0
) -> None:
    """The mark is a picture, or else a button that swells by `beat`."""
    foot, size = parts.foot, 52 if parts.tall else 34
    side = min(foot.height - 14, foot.width // 4)
    scale = 1.0 if isinstance(mark, str) else min(side / mark.height, foot.width / 3 / max(1, mark.width))
    across = side if isinstance(mark, str) else round(mark.width * scale)
    width = min(foot.width - across - 26, width_of(words, round(size * paint.settings.text_scale)) + 4)
    left = foot.centerx - (across + 10 + width) // 2
    paint.panel(foot, INK, 26, 0)
    if isinstance(mark, str):
        paint.picture(mark, (left + across / 2, foot.centery), side)
    else:
        paint.sprite(mark, (left + across / 2, foot.centery), scale * (1 + beat))
    paint.text(words, (left + across + 10, foot.top + 4, width, foot.height - 8), size, ink)


def paint_arrows(paint: Painter, parts: Parts, seconds: float) -> None:
    beside_face = parts.radius + (34 if parts.card.width > 330 and parts.tall else 20)
    reach = min(beside_face, parts.card.width // 2 - 24) + paint.sway(seconds, 1, 3)
    for way in (-1, 1):
        centre = (parts.face[0] + way * reach, parts.arrows_y)
        paint.arrow(centre, 44 if parts.tall and parts.card.width > 330 else 30, (way, 0), INK)


def paint_hat_offer(paint: Painter, parts: Parts, hat: str) -> None:
    paint.panel(parts.hat, CREAM, 26, 0, INK)
    paint.picture(hat, parts.hat.center, 36)
    for way in (-1, 1):
        paint.arrow((parts.hat.centerx, parts.hat.centery + way * 32), 20, (0, way), INK)


def paint_badge(paint: Painter, parts: Parts) -> None:
    centre = parts.badge.center
    paint.disc(centre, 36, INK)
    paint.disc(centre, 32, CREAM)
    paint.picture(LITTLE_ONE, centre, 48)


def paint_badge_offer(
    paint: Painter, parts: Parts, layouts: tuple[str, ...], worn: bool, seconds: float
) -> None:
    """Paints the button and the chick where the badge would go."""
    pill, symbol = parts.badge, glyph(Button.NORTH, layouts)
    paint.panel(pill, INK, 31, 0, GOLD if worn else CREAM)
    paint.sprite(symbol, (pill.left + 40, pill.centery), min(0.9, 52 / max(1, symbol.width)))
    paint.picture(LITTLE_ONE, (pill.left + 96, pill.centery), 46, angle=paint.sway(seconds, 1.2, 10))
    paint.picture("✅" if worn else "❔", (pill.right - 34, pill.centery), 34)


def paint_marks(paint: Painter, parts: Parts, pictures: list[str], side: int) -> None:
    """They hang down from the top corner on this side."""
    radius, top = (32, 68) if parts.tall else (26, 34)
    for rank, picture in enumerate(pictures):
        x = parts.card.centerx + side * (parts.card.width // 2 - radius - 6)
        centre = (x, parts.card.top + top + rank * (2 * radius - 6))
        paint.disc(centre, radius, INK)
        paint.disc(centre, radius - 3, MIST)
        paint.picture(picture, centre, round(radius * 1.4))


def paint_invitation(
    paint: Painter, parts: Parts, picture: str, joining: Audience, keys: tuple[str, ...], seconds: float
) -> None:
    """`joining` is whoever could join next, and `keys` are the halves of the keyboard that are still free."""
    paint.panel(parts.card, NIGHT, 36, 10, MIST)
    paint.disc(parts.face, round(parts.radius * 0.8), MIST)
    paint.picture(picture, parts.face, round(parts.radius * 1.15), angle=paint.sway(seconds, 1.6, 6))
    paint.text(joining.words(_JOIN), parts.name.inflate(12, 0), 52 if parts.tall else 36, WHITE)
    buttons = [glyph(Button.SOUTH, joining.layouts[:1]), *([glyph(Button.SOUTH, keys)] if keys else [])]
    foot = parts.foot
    width = sum(each.width for each in buttons) + 24 * (len(buttons) - 1)
    scale = min(1.5 if parts.tall else 1, foot.width / width)
    left = foot.centerx - width * scale / 2
    for rank, button in enumerate(buttons):
        beat = 0 if rank else paint.sway(seconds, 1, 0.1)
        paint.sprite(button, (left + button.width * scale / 2, foot.centery), scale + beat)
        left += (button.width + 24) * scale
