"""Choose your cards: three pairs beside each side of the rack, and one secret press."""

from collections.abc import Callable
from functools import partial

import pygame

from game.cubes import flow
from game.cubes.flow import SeatView
from game.cubes.screens.table.grid import HIDDEN, Grid
from game.cubes.screens.table.table import Table
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button, Via
from game.engine.wording import word
from game.offers.offer import Offer, OnPhone
from game.phones.view import Style
from game.rules.cubes.grid import SEATS
from game.rules.cubes.match import Cards, Match
from game.shell.playing.play import PlayScene
from game.shell.playing.secret_pick import SecretPick
from game.ui import cube_art
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, LILAC, MINT, NIGHT, SAFE, SIDES, WHITE
from game.ui.prompts import glyph

# Not the bottom button: that one skipped the last celebration, and may still be being pressed.
BUTTONS = (Button.WEST, Button.NORTH, Button.EAST)
_TITLE = "Choose your cards"
_COLOURS = (MINT, GOLD, LILAC)
_RACK = 540
_PAIR = (250, 168)
_BUTTON_ROOM = 64  # under each pair
_PAIR_PITCH = 246


class _AnyPair(Offer):
    """The three pairs have this one prompt between them."""

    @property
    def shown_buttons(self) -> tuple[Button, ...]:
        return BUTTONS


def _panel(seat: int) -> pygame.Rect:
    return pygame.Rect(SAFE.centerx + 14 if seat else SAFE.left, 176, SAFE.width // 2 - 14, 772)


def _rack(seat: int) -> pygame.Rect:
    inside, rack = _panel(seat).inflate(-44, -44), pygame.Rect(0, 0, _RACK, _RACK)
    return rack.move_to(topright=inside.topright) if seat else rack.move_to(topleft=inside.topleft)


def _place(seat: int, index: int) -> pygame.Rect:
    inside = _panel(seat).inflate(-44, -44)
    pair = pygame.Rect((inside.left, inside.top + index * _PAIR_PITCH), _PAIR)
    return pair if seat else pair.move_to(right=inside.right)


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

    def paint(self, paint: Painter, seen: SeatView, match: Match) -> None:
        """`seen` is a spectator's view, so nothing here depends on which pair anybody took."""
        table = self._table
        table.scenery.paint_dimmed(paint)
        paint.text(
            "Choose your cards in secret!", (SAFE.left, SAFE.top, SAFE.width, 110), 84, GOLD, outline=6
        )
        for seat in SEATS:
            paint.panel(_panel(seat), SIDES[seat], 36)
            paint.panel(_panel(seat).inflate(-20, -24).move(0, -2), INK, 28, 0)
            Grid(seat, _rack(seat), table.stage).paint(
                paint, HIDDEN if table.hides(seat) else match.side(seat)
            )
            for index, pair in enumerate(_pairs(seen, seat)):
                with_button = _place(seat, index).union(_place(seat, index).move(0, _BUTTON_ROOM))
                paint.panel(with_button, NIGHT, 24, 0, _COLOURS[index])
                paint.panel(_place(seat, index), _COLOURS[index], 24, 0)
                self._paint_pair(seat, pair, paint, _place(seat, index))
            self._paint_chooser(paint, seen, seat)

    def _paint_chooser(self, paint: Painter, seen: SeatView, seat: int) -> None:
        scene, member, rack = self._scene, self._scene.seats[seat], _rack(seat)
        row = pygame.Rect(rack.left, rack.bottom + 20, rack.width, 150)
        paint.disc((row.left + 70, row.centery), 66, CREAM)
        paint.picture(member.player.face, (row.left + 70, row.centery), 100)
        sharer_first = seat and 0 in seen.to_choose and member.device == scene.seats[0].device
        waited_for = seat in seen.to_choose and not sharer_first
        sign = "⏳" if sharer_first else "💭" if waited_for else "✅"
        paint.picture(sign, (row.right - 48, row.centery + paint.sway(scene.seconds, 1.4, 6)), 84)
        words, how = pygame.Rect(row.left + 150, row.top, row.width - 250, row.height), ""
        if waited_for and member.device:
            audience = scene.couch.audience([member.device])
            if audience.via is Via.PHONE:
                how = "Choose on your phone"
            else:
                if member.device == scene.pointer_device and not scene.alone:
                    how = "Click here, then choose in secret"
                for index, button in enumerate(BUTTONS):
                    under = _place(seat, index).move(0, _BUTTON_ROOM // 2 - 3).midbottom
                    paint.sprite(glyph(button, audience.button_layouts), under)
        paint.text(member.player.name, words.move_to(height=58) if how else words, 46, WHITE)
        if how:
            paint.text(how, (words.left, words.top + 58, words.width, 92), 32, GOLD)

    def _paint_pair(self, seat: int, pair: Cards, paint: Painter, box: pygame.Rect) -> None:
        width = min(164, box.width // 2 - 10)
        for index, character in enumerate(pair):
            card = cube_art.card(
                self._table.stage.characters[character], SIDES[seat], (width, width * 4 // 3)
            )
            paint.sprite(card, (box.centerx + (index - 0.5) * (width + 4), box.centery))
