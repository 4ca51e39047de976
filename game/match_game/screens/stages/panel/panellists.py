"""The panellists at their desks: what each loves, who is in a silly mood, and what they picked and why."""

from collections.abc import Collection

import pygame
from pygame import Vector2

from game.engine.tween import ease_out, overshoot, span
from game.match_game.flow.rounds.panel import Reason, in_a_silly_mood, reason_of
from game.match_game.flow.rounds.round import Go
from game.match_game.panellists import CAST, FANS, TASTES
from game.match_game.screens.layout import DESKS
from game.match_game.screens.studio.players import paint_face
from game.match_game.screens.studio.studio import Studio
from game.rules.match_game.panel import PANELLISTS, Taste
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, LILAC, MINT, NIGHT, PINK, SAFE, SKY, WHITE, mix
from game.ui.shapes import no_sign

COLOURS = {
    Taste.ANIMALS: MINT,
    Taste.FOOD: PINK,
    Taste.THINGS_THAT_GO: SKY,
    Taste.TOYS: GOLD,
    Taste.MAGIC: LILAC,
}
_PITCH = 188
_DESK = pygame.Rect(0, DESKS.bottom - 140, _PITCH - 8, 140)
_SPEECH = pygame.Rect(0, _DESK.top - 200, 640, 76)
_DELIGHTS = 5  # pictures that fly from a panellist who is matched


class Panellists:
    def __init__(self, studio: Studio, go: Go) -> None:
        self._studio = studio
        self._go = go
        self.seats = range(len(studio.seats) - PANELLISTS, len(studio.seats))
        self.silly = in_a_silly_mood(go)
        self._tastes = {seat: TASTES[studio.seats[seat].player.id] for seat in self.seats}
        self.by_taste: dict[Taste, list[int]] = {}
        for seat, taste in self._tastes.items():
            self.by_taste.setdefault(taste, []).append(seat)

    def _desk(self, seat: int) -> pygame.Rect:
        return _DESK.move_to(centerx=DESKS.centerx + round((self.seats.index(seat) - 2.5) * _PITCH))

    def card(self, seat: int) -> pygame.Rect:
        """It is on the front of their desk, and shows their taste until it shows their answer."""
        desk = self._desk(seat)
        return pygame.Rect(desk.left + 7, desk.top + 7, desk.width - 14, 86)

    def cry_of(self, seat: int) -> str:
        return CAST[self._studio.seats[seat].player.id].cry

    def paint(self, paint: Painter, dealt: float, happy: Collection[int] = ()) -> None:
        """The silly moods come on as the tiles land, which is when they have been `dealt` for 0.6 s."""
        mood = paint.motion(span(dealt, 0.6, 1.1))
        for seat in self.seats:
            self._paint_one(paint, seat, mood if seat in self.silly else 0, seat in happy)

    def _paint_one(self, paint: Painter, seat: int, silly: float, happy: bool) -> None:
        studio, desk, card = self._studio, self._desk(seat), self.card(seat)
        seconds, taste = studio.seconds + seat * 0.7, self._tastes[seat]
        bob = abs(paint.sway(seconds, 0.8, 18)) if happy else paint.sway(seconds, 2.4, 3)
        face = Vector2(desk.centerx, desk.top - 40 - bob - studio.gestures[seat].wave.hop(14))
        if silly and not happy:
            face.x += paint.sway(seconds, 1.1, 14)
        if happy:
            paint.disc(face, 58, GOLD)
        paint_face(paint, studio.seats[seat], face, 48)
        paint.panel(desk, NIGHT if silly else COLOURS[taste], 22)
        name = (desk.left + 6, card.bottom, desk.width - 12, 40)
        paint.text(studio.name(seat), name, 32, WHITE if silly else INK)
        paint.panel(card, INK if silly else CREAM, 16, 0)
        first, second, *_ = FANS[taste].pictures
        if silly:
            paint.picture("🎲", card.center, 76, overshoot(silly), 360 * (1 - ease_out(silly)))
            paint.picture(first, (card.left + 22, card.bottom - 20), 30)
        else:
            paint.picture(first, card.move(-41, 0).center, 72)
            paint.picture(second, card.move(41, 0).center, 72)

    def paint_answer(self, paint: Painter, seat: int, picture: str | None, turned: float) -> None:
        """Shows the reason and then the answer. One with no picture is read on the pile."""
        card, reason = self.card(seat), reason_of(self._go, seat)
        why = Vector2(card.move(-46, 0).center if picture else card.center)
        paint.panel(card, WHITE, 16, 0)
        if reason is Reason.SILLY_MOOD:
            paint.picture("🎲", why, 54)
        else:
            paint.picture(FANS[self._tastes[seat]].pictures[0], why, 50)
        if reason is Reason.TASTE:
            paint.picture("❤️", why + Vector2(-12, -24), 36)
        elif reason is Reason.NOTHING_FITS:
            paint.sprite(no_sign(66, NIGHT), why)
        if picture:
            paint.picture(picture, card.move(38, 0).center, 78, overshoot(paint.motion(turned)))

    def paint_delight(self, paint: Painter, seat: int, seconds: float) -> None:
        """Each has their own picture, which fountains from them."""
        picture, start = (
            CAST[self._studio.seats[seat].player.id].delight,
            self._desk(seat).move(0, -50).midtop,
        )
        for index in range(_DELIGHTS):
            if 0 < (t := paint.motion(span(seconds, index * 0.12, index * 0.12 + 1.1))) < 1:
                flown = Vector2(0, -210 * ease_out(t)).rotate((index * 2 % _DELIGHTS - 2) * 24)
                paint.picture(picture, flown + start, 56, min(1.0, 4 * t, 4 - 4 * t))

    def paint_cry(self, paint: Painter, seat: int) -> None:
        x, taste = self._desk(seat).centerx, self._tastes[seat]
        bubble = _SPEECH.move_to(centerx=x).clamp(SAFE.inflate(-600, 0))
        colour = mix(COLOURS[taste], WHITE, 0.6)
        paint.polygon(
            [(x - 22, bubble.bottom - 4), (x + 22, bubble.bottom - 4), (x, bubble.bottom + 22)], colour
        )
        paint.panel(bubble, colour, 38, 0)
        paint_face(paint, self._studio.seats[seat], (bubble.left + 40, bubble.centery), 33)
        paint.text(self.cry_of(seat), (bubble.left + 80, bubble.top + 6, bubble.width - 104, 64), 44)
