"""The players at their desks. These know that a press was made, and never which."""

from collections.abc import Collection, Sequence

import pygame
from pygame.typing import Point

from game.engine.input.actions import CROSS
from game.engine.input.layout import ANY_PAD, layout_named
from game.engine.tween import Tween, ease_in_out, lerp
from game.match_game.screens.sprites import motion
from game.match_game.screens.wall_art import DIAMOND, four_buttons
from game.party.players import PHONE_PICTURE, Member
from game.storage.settings import Settings
from game.ui import shapes, symbols
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, WHITE, Colour
from game.ui.panels import quickest
from game.ui.pictures import Picture, picture
from game.ui.reaction import Reaction
from game.ui.text import SMALLEST, width_of

READY = (14, 112, 78)
_CALL_HEIGHT = 174


class Contestant:
    def __init__(self, settings: Settings, member: Member, desk: pygame.Rect, colour: Colour) -> None:
        self.member = member
        self.colour = colour
        self.card = pygame.Rect(desk.left + 6, desk.top + 9, desk.width - 12, 94)
        self.nod = Tween(settings, 0.25)
        self.wave = Tween(settings, 0.45)
        self.muddle = Tween(settings, 1.3)
        self.reaction = Reaction(settings)
        self.asleep = False

    def update(self, dt: float) -> None:
        for tween in (self.nod, self.wave, self.muddle, self.reaction):
            tween.update(dt)

    def paint_answering(
        self,
        paint: Painter,
        hand: bool,
        aiming: bool,
        doing: str | None,
        seconds: float,
        on_turn: bool,
        layout: str = ANY_PAD,
    ) -> None:
        """`doing` is a picture of what a player who is not at the wall is up to."""
        card = self.card.move(self.muddle.shake(12), 0)
        if on_turn:
            paint.panel(card.inflate(14, 14), WHITE, 28, 0)
        face = (card.left + 42, card.centery - self.nod.hop(14))
        if self.nod.running:
            self._paint_card(paint, card, READY if hand else INK, face)
        else:
            still = quickest(paint.surface, _card, card.size, READY if hand else INK, self.member.player.face)
            paint.surface.blit(still, card)
        if self.asleep:
            paint_asleep(paint, face, 36)
        words = pygame.Rect(card.left + 80, card.top + 8, card.width - 146, card.height - 16)
        sign = (card.right - 36, card.centery)
        pulse = 1 + paint.sway(seconds, 0.8, 0.1)
        if self.muddle.running:
            paint.ring(card, GOLD, 22, 6)
            paint.text("Oops! Again" if aiming else "Arrow first!", words, 32, GOLD)
            paint.sprite(four_buttons(52, layout) if aiming else symbols.d_pad(), sign, pulse)
            return
        name, size, upper = self.member.player.name, 1.0, words.inflate(0, -40).move(0, -20)
        if not doing and layout_named(layout).keyboard:
            _paint_keys(paint, words, aiming, layout)
            words = upper
        if width_of(name, SMALLEST) > words.width:  # it takes the whole top row, and the sign goes below
            words = pygame.Rect(upper.topleft, (card.right - 8 - upper.left, upper.height))
            sign, size = (sign[0], card.bottom - 26), 0.7
        paint.text(name, words, 32, WHITE)
        if hand:
            lift = self.wave.hop(22)
            y = sign[1] - lift - (16 if size == 1 else 0)
            paint.picture("✋", (sign[0] + 6, y), round(80 * size * size), angle=self.wave.shake(24))
        if aiming:
            paint.disc(sign, round(31 * size), INK)
            paint.sprite(four_buttons(52, layout), sign, pulse * size)
        elif not hand and (doing or self.member.player.computer):
            on_phone = doing == PHONE_PICTURE
            if on_phone:  # it is as dark as the desk
                paint.disc(sign, round(31 * size), CREAM)
            lean = 0 if on_phone else paint.sway(seconds, 0.5, 14)
            paint.picture(doing or "✏️", sign, round(48 * size), angle=lean)
        elif not hand:
            paint.sprite(symbols.d_pad(), sign, size)

    def paint_resting(self, paint: Painter) -> None:
        """Only a face and a name."""
        card, name = self.card, self.member.player.name
        self._paint_card(paint, card, INK, (card.left + 42, card.centery))
        paint.text(name, (card.left + 84, card.top + 8, card.width - 96, card.height - 16), 34, WHITE)

    def _paint_card(self, paint: Painter, card: pygame.Rect, colour: Colour, face: Point) -> None:
        paint.panel(card, colour, 22, 0)
        paint.disc(face, 36, CREAM)
        paint.picture(self.member.player.face, face, 54)

    def paint_called(self, paint: Painter, holder: Member, button: pygame.Surface, seconds: float) -> None:
        """It is this player's turn on the holder's pad, while somebody else is already at the wall."""
        card = self.card.move_to(height=_CALL_HEIGHT).move(0, -abs(paint.sway(seconds, 1.2, 6)))
        paint.panel(card.inflate(14, 14), GOLD, 28, 0)
        paint.panel(card, INK, 22, 0)
        paint.disc((card.left + 42, card.top + 38), 34, CREAM)
        paint.picture(self.member.player.face, (card.left + 42, card.top + 38), 52)
        paint.text("Your turn!", (card.left + 80, card.top + 6, card.width - 86, 58), 40, GOLD)
        paint_pad_of(paint, holder, (card.centerx - 42, card.bottom - 58), 84)
        paint.sprite(button, (card.centerx + 72, card.bottom - 58), 1.6 + paint.sway(seconds, 0.9, 0.1))

    def paint_standing(self, paint: Painter, risen: float, jump: float) -> None:
        """Up from the desk, as `risen` goes from 0 to 1."""
        card, t = self.card, ease_in_out(motion(paint, risen))
        paint.panel(card, INK, 22, 0)
        size = paint.text(
            self.member.player.name, card.inflate(-100, -48).move(lerp(30, 0, t), 22 * t), 34, WHITE
        )
        centre = (lerp(card.left + 42, size.centerx, t), lerp(card.centery, card.top - 26, t) - jump)
        if t == 1:
            paint.disc(centre, 68, self.colour)
        paint.disc(centre, 36 + 5 * round(5 * t), CREAM)
        paint.picture(self.member.player.face, centre, 96, lerp(0.56, 1, t) if t < 1 else 1)
        if self.asleep:
            paint_asleep(paint, centre, round(lerp(36, 61, t)))
        if t == 1:
            self.reaction.paint(paint, (centre[0] + 78, centre[1] - 22), 38)


def _card(size: tuple[int, int], colour: Colour, face: Picture) -> pygame.Surface:
    image, centre = shapes.panel(size, colour, 22, 0).copy(), (42, size[1] // 2)
    shapes.put_disc(image, centre, 36, CREAM)
    image.blit(picture(face, 54), picture(face, 54).get_rect(center=centre))
    return image


def paint_asleep(paint: Painter, face: tuple[float, float], radius: int) -> None:
    """On the rim of a face of this radius."""
    centre = (face[0] - radius * 0.6, face[1] - radius * 0.85)
    paint.disc(centre, 27, INK)
    paint.disc(centre, 24, WHITE)
    paint.picture("💤", centre, 34)


def paint_pad_of(paint: Painter, holder: Member, centre: tuple[float, float], size: int) -> None:
    """A pad, with its owner's face on it."""
    paint.disc(centre, size * 5 // 8, CREAM)
    paint.picture("🎮", (centre[0], centre[1] + size * 0.16), size)
    paint.picture(holder.player.face, (centre[0], centre[1] - size * 0.26), size * 5 // 8)


def _paint_keys(paint: Painter, box: pygame.Rect, aiming: bool, name: str) -> None:
    """A keyboard player sees the keys to choose from next."""
    layout = layout_named(name)
    keys = pygame.Rect(box.centerx - 58, box.centery + 3, 116, 36)
    paint.panel(keys, symbols.key_colour(layout.family), 10, 0)
    for index, button in enumerate(DIAMOND if aiming else CROSS):
        key = symbols.face(layout.family, layout.controls[button], 28)
        paint.sprite(key, (keys.left + 17 + index * 27, keys.centery))


def paint_standing(
    paint: Painter, contestants: Sequence[Contestant], risen: float, happy: Collection[int], seconds: float
) -> None:
    for seat, contestant in enumerate(contestants):
        jump = (
            abs(paint.sway(seconds, 0.8, 24)) if seat in happy else paint.sway(seconds + seat * 0.7, 2.4, 3)
        )
        contestant.paint_standing(paint, risen, jump + contestant.nod.hop(14))
