"""A player at their desk."""

from dataclasses import dataclass

import pygame

from game.engine.input.actions import CROSS, Button
from game.engine.input.layout import layout_named
from game.engine.tween import ease_in_out, lerp
from game.match_game.art.pieces import four_buttons
from game.match_game.screens.studio.players import READY, paint_asleep, paint_face, paint_pad_of, seat_colour
from game.match_game.screens.studio.studio import Studio
from game.match_game.screens.tiles.tile import DIAMOND
from game.party.players import PHONE_PICTURE, Member
from game.ui import symbols
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, WHITE
from game.ui.prompts import glyph
from game.ui.text import SMALLEST, width_of

_CALL_HEIGHT = 174


@dataclass(frozen=True)
class Busy:
    """What a desk says of a player while people answer."""

    away: str | None  # a picture of what they are up to, if they are not at the wall
    button_next: bool  # they have only a face button left to press
    on_turn: bool
    layout: str  # of the pad that they use


class Desk:
    def __init__(self, studio: Studio, seat: int, rect: pygame.Rect) -> None:
        self._studio = studio
        self._seat = seat
        self._member = studio.seats[seat]
        self._gestures = studio.gestures[seat]
        self._card = pygame.Rect(rect.left + 6, rect.top + 9, rect.width - 12, 94)

    def paint_answering(self, paint: Painter, busy: Busy) -> None:
        studio, gestures = self._studio, self._gestures
        card, hand = self._card.move(gestures.muddle.shake(12), 0), studio.view.current.hands[self._seat]
        if busy.on_turn:
            paint.panel(card.inflate(14, 14), WHITE, 28, 0)
        paint.panel(card, READY if hand else INK, 22, 0)
        face = (card.left + 42, card.centery - gestures.nod.hop(14))
        paint_face(paint, self._member, face, 36, studio.asleep(self._seat))
        words = pygame.Rect(card.left + 80, card.top + 8, card.width - 146, card.height - 16)
        sign, size = (card.right - 36, card.centery), 1.0
        if gestures.muddle.running:
            paint.ring(card, GOLD, 22, 6)
            paint.text("Oops! Again" if busy.button_next else "Arrow first!", words, 32, GOLD)
            paint.sprite(
                four_buttons(52, busy.layout) if busy.button_next else symbols.d_pad(),
                sign,
                self._pulse(paint),
            )
            return
        name, upper = self._member.player.name, words.inflate(0, -40).move(0, -20)
        if not busy.away and layout_named(busy.layout).keyboard:
            _paint_keys(paint, words, DIAMOND if busy.button_next else CROSS, busy.layout)
            words = upper
        if width_of(name, SMALLEST) > words.width:  # it takes the whole top row, and the sign goes below
            words = pygame.Rect(upper.topleft, (card.right - 8 - upper.left, upper.height))
            sign, size = (sign[0], card.bottom - 26), 0.7
        paint.text(name, words, 32, WHITE)
        self._paint_sign(paint, busy, hand, sign, size)

    def _pulse(self, paint: Painter) -> float:
        return 1 + paint.sway(self._studio.seconds, 0.8, 0.1)

    def _paint_sign(self, paint: Painter, busy: Busy, hand: bool, sign: tuple[int, int], size: float) -> None:
        """Shows a raised hand, what to press next, or what they are doing in place of that."""
        if hand:
            wave = self._gestures.wave
            y = sign[1] - wave.hop(22) - (16 if size == 1 else 0)
            paint.picture("✋", (sign[0] + 6, y), round(80 * size * size), angle=wave.shake(24))
        if busy.button_next:
            paint.disc(sign, round(31 * size), INK)
            paint.sprite(four_buttons(52, busy.layout), sign, self._pulse(paint) * size)
        elif hand:
            return
        elif busy.away == PHONE_PICTURE:
            paint.disc(sign, round(31 * size), CREAM)  # a phone is as dark as the desk
            paint.picture(PHONE_PICTURE, sign, round(48 * size))
        elif busy.away or self._member.player.computer:
            paint.picture(
                busy.away or "✏️", sign, round(48 * size), angle=paint.sway(self._studio.seconds, 0.5, 14)
            )
        else:
            paint.sprite(symbols.d_pad(), sign, size)

    def paint_resting(self, paint: Painter) -> None:
        """Shows only a face and a name."""
        card = self._card
        paint.panel(card, INK, 22, 0)
        paint_face(paint, self._member, (card.left + 42, card.centery), 36)
        words = (card.left + 84, card.top + 8, card.width - 96, card.height - 16)
        paint.text(self._member.player.name, words, 34, WHITE)

    def paint_called(self, paint: Painter, holder: Member, layout: str) -> None:
        """It is this player's turn on the holder's pad, while somebody else is already at the wall."""
        seconds = self._studio.seconds
        card = self._card.move_to(height=_CALL_HEIGHT).move(0, -abs(paint.sway(seconds, 1.2, 6)))
        paint.panel(card.inflate(14, 14), GOLD, 28, 0)
        paint.panel(card, INK, 22, 0)
        paint_face(paint, self._member, (card.left + 42, card.top + 38), 34)
        paint.text("Your turn!", (card.left + 80, card.top + 6, card.width - 86, 58), 40, GOLD)
        paint_pad_of(paint, holder, (card.centerx - 42, card.bottom - 58), 84)
        button = glyph(Button.SOUTH, (layout,))
        paint.sprite(button, (card.centerx + 72, card.bottom - 58), 1.6 + paint.sway(seconds, 0.9, 0.1))

    def paint_standing(self, paint: Painter, risen: float, happy: bool = False) -> None:
        """The player stands up from the desk as `risen` goes from 0 to 1."""
        studio, card, t = self._studio, self._card, ease_in_out(paint.motion(risen))
        bob = paint.sway(studio.seconds + self._seat * 0.7, 2.4, 3)
        jump = (abs(paint.sway(studio.seconds, 0.8, 24)) if happy else bob) + self._gestures.nod.hop(14)
        paint.panel(card, INK, 22, 0)
        name = paint.text(
            self._member.player.name, card.inflate(-100, -48).move(lerp(30, 0, t), 22 * t), 34, WHITE
        )
        centre = (lerp(card.left + 42, name.centerx, t), lerp(card.centery, card.top - 26, t) - jump)
        if t == 1:
            paint.disc(centre, 68, seat_colour(studio.view, self._seat))
        paint.disc(centre, 36 + 5 * round(5 * t), CREAM)
        paint.picture(self._member.player.face, centre, 96, lerp(0.56, 1, t) if t < 1 else 1)
        if studio.asleep(self._seat):
            paint_asleep(paint, centre, round(lerp(36, 61, t)))
        if t == 1:
            self._gestures.reaction.paint(paint, (centre[0] + 78, centre[1] - 22), 38)


def _paint_keys(paint: Painter, box: pygame.Rect, buttons: tuple[Button, ...], name: str) -> None:
    """A keyboard player sees the keys to choose from next."""
    layout = layout_named(name)
    keys = pygame.Rect(box.centerx - 58, box.centery + 3, 116, 36)
    paint.panel(keys, symbols.key_colour(layout.family), 10, 0)
    for index, button in enumerate(buttons):
        key = symbols.face(layout.family, layout.controls[button], 28)
        paint.sprite(key, (keys.left + 17 + index * 27, keys.centery))
