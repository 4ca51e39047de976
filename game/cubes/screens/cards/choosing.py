"""Choose your cards: three pairs each, and one secret press."""

from collections.abc import Callable
from functools import partial

import pygame

from game.cubes import flow
from game.cubes.flow import SeatView
from game.cubes.screens.table.table import Table
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button, Device, Via
from game.engine.wording import word
from game.offers.offer import Offer, OnPhone
from game.party.players import PHONE_PICTURE
from game.phones.view import Style
from game.rules.cubes.grid import SEATS
from game.rules.cubes.match import Cards
from game.shell.playing.play import PlayScene
from game.shell.playing.secret_pick import SecretPick
from game.ui import cube_art
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, LILAC, MINT, SAFE, SIDES
from game.ui.prompts import glyph

# Not the bottom button: that one skipped the last celebration, and may still be being pressed.
BUTTONS = (Button.WEST, Button.NORTH, Button.EAST)
_TITLE = "Choose your cards"
_COLOURS = (MINT, GOLD, LILAC)
_CARD = (164, 220)
_PLACES = ((-204, 490), (0, 156), (204, 490))  # as their buttons lie


class _AnyPair(Offer):
    """The three pairs have this one prompt between them."""

    @property
    def shown_buttons(self) -> tuple[Button, ...]:
        return BUTTONS


def _panel(seat: int) -> pygame.Rect:
    return pygame.Rect(SAFE.centerx + 14 if seat else SAFE.left, 176, SAFE.width // 2 - 14, 772)


def _place(seat: int, index: int) -> pygame.Rect:
    centre = pygame.Vector2(_panel(seat).midtop) + _PLACES[index]
    return pygame.Rect(0, 0, 2 * _CARD[0] + 34, _CARD[1] + 28).move_to(center=centre)


def _pairs(seen: SeatView, seat: int) -> tuple[Cards, ...]:
    return seen.offers[seat] if seen.offers else ()


class Choosing:
    def __init__(self, scene: PlayScene, table: Table, step: Callable[[flow.Action], object]) -> None:
        self._scene = scene
        self._table = table
        self._step = step

    def offers(self, seen: SeatView) -> list[Offer]:
        seat = seen.seat
        if seat not in seen.to_choose:
            return []
        names = (word(self._table.name(each)) for each in seen.to_choose)
        offers = [_AnyPair(_TITLE, "🃏", via=Via.TV, says=(), advice=(*names, Call.CHOOSE_CARDS))]
        pairs = [self._pair(seat, index, pair) for index, pair in enumerate(_pairs(seen, seat))]
        if self._scene.alone:
            return [*offers, *pairs]
        hide = partial(self._choose_in_secret, seen)
        return [
            *offers,
            *pairs,
            Offer("Choose in secret", act=hide, place=_panel(seat), via=Via.POINTER, sound=""),
        ]

    def _pair(self, seat: int, index: int, pair: Cards) -> Offer:
        """Everybody can see a pointer, so only somebody who plays alone may click it openly."""
        first, second = (self._table.stage.characters[card] for card in pair)
        return Offer(
            f"{first.name or 'Picture'} and {second.name or 'Picture'}",
            first.picture,
            partial(self._take, seat, index),
            button=BUTTONS[index],
            place=_place(seat, index) if self._scene.alone else None,
            prompt=False,
            sound="",
            on_phone=OnPhone(Style.PAIRS, badge=second.picture, colour=_COLOURS[index]),
        )

    def _take(self, seat: int, index: int) -> None:
        self._scene.audio.play("flip")
        self._step(flow.ChooseCards(seat, index))

    def _choose_in_secret(self, seen: SeatView) -> None:
        scene, seat = self._scene, seen.seat
        choices = [
            (partial(self._paint_pair, seat, pair), partial(self._take, seat, index))
            for index, pair in enumerate(_pairs(seen, seat))
        ]
        scene.stack.push(
            SecretPick(scene.couch, scene.seats[seat], _TITLE, choices, (Call.LOOK_AWAY, Call.LOOK_NOW))
        )

    def paint(self, paint: Painter, seen: SeatView) -> None:
        """`seen` is a spectator's view, so nothing here depends on which pair anybody took."""
        self._table.scenery.paint_dimmed(paint)
        paint.text(
            "Choose your cards in secret!", (SAFE.left, SAFE.top, SAFE.width, 110), 84, GOLD, outline=6
        )
        for seat in SEATS:
            self._paint_side(paint, seen, seat)

    def _paint_side(self, paint: Painter, seen: SeatView, seat: int) -> None:
        scene, side, member = self._scene, _panel(seat), self._scene.seats[seat]
        paint.panel(side, SIDES[seat], 36)
        paint.panel(side.inflate(-24, -32).move(0, -4), INK, 28, 0)
        paint.disc((side.left + 116, side.top + 116), 80, CREAM)
        paint.picture(member.player.face, (side.left + 116, side.top + 116), 120)
        sharer_first = seat and 0 in seen.to_choose and member.device == scene.seats[0].device
        waited_for = seat in seen.to_choose and not sharer_first
        sign = "⏳" if sharer_first else "💭" if waited_for else "✅"
        paint.picture(sign, (side.right - 116, side.top + 116 + paint.sway(scene.seconds, 1.4, 6)), 120)
        for index, pair in enumerate(_pairs(seen, seat)):
            paint.panel(_place(seat, index), _COLOURS[index], 30, 0)
            self._paint_pair(seat, pair, paint, _place(seat, index))
        if waited_for and member.device:
            self._paint_how(paint, seat, member.device)

    def _paint_how(self, paint: Painter, seat: int, device: Device) -> None:
        scene, side, audience = self._scene, _panel(seat), self._scene.couch.audience([device])
        if audience.via is Via.PHONE:
            box = (side.left + 110, side.bottom - 116, side.width - 140, 70)
            words = paint.text("Choose on your phone", box, 48, GOLD)
            paint.picture(PHONE_PICTURE, (words.left - 50, words.centery), 70)
            return
        if device == scene.pointer_device and not scene.alone:
            box = (side.left + 30, side.bottom - 96, side.width - 60, 60)
            paint.text("Click here, then choose in secret", box, 38, GOLD)
        for index, button in enumerate(BUTTONS):
            paint.sprite(glyph(button, audience.button_layouts), _place(seat, index).move(0, 172).center, 1.5)

    def _paint_pair(self, seat: int, pair: Cards, paint: Painter, box: pygame.Rect) -> None:
        for index, character in enumerate(pair):
            card = cube_art.card(self._table.stage.characters[character], SIDES[seat], _CARD)
            paint.sprite(card, (box.centerx + (index - 0.5) * (_CARD[0] + 6), box.centery))
