"""The family's faces, to choose one from."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.input.actions import Device, Via
from game.offers.grid import Entry, Grid, Listing
from game.offers.heading import Heading
from game.offers.offer import SHOULDERS, Offer, Stepper
from game.party.players import Player
from game.shell.couch import Couch
from game.shell.grown_ups.family.card import paint_card
from game.shell.grown_ups.page import paint_title
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import SAFE, WHITE

_NOTE = pygame.Rect(SAFE.left, 176, SAFE.width, 60)
_CARDS = pygame.Rect(SAFE.left + 10, 250, SAFE.width - 50, 694)
_NOBODY = "Nobody is here yet. Players are remembered once they have played."


class Faces(Screen):
    """They are in the order of their names, which puts a child who is here twice side by side."""

    def __init__(
        self, couch: Couch, heading: Heading, choose: Callable[[str], object], but: str = ""
    ) -> None:
        """`choose` is given an id, and `but` is one to leave out."""
        super().__init__(couch)
        self._heading = heading
        self._choose = choose
        self._but = but
        self._chosen = ""
        self.players: list[Player] = []
        self.grid = Grid(_CARDS, rows=3, columns=6, gap=14)

    @property
    def heading(self) -> Heading:
        return self._heading if self.players else Heading(self._heading.title, self._heading.picture, _NOBODY)

    def resume(self) -> None:
        """The focus stays with a player whose new name has moved them."""
        listed = (player for player in self.party.family.players if player.id != self._but)
        self.players = sorted(listed, key=lambda player: player.name.casefold())
        ids = [player.id for player in self.players]
        if self._chosen in ids:
            self.focus.put(ids.index(self._chosen), self.grid)

    def offers(self, device: Device) -> list[Entry]:
        pages = Stepper("Page", step=self.grid.turn_page, pair=SHOULDERS, via=Via.BUTTONS)
        return [
            Listing(self.grid, self.players, self._offer),
            *([pages] if self.grid.scrolls else []),
            self.back,
        ]

    def _offer(self, player: Player) -> Offer:
        return Offer(player.name, player.avatar, partial(self._take, player.id))

    def _take(self, id: str) -> None:
        self._chosen = id
        self._choose(id)

    def paint(self, paint: Painter) -> None:
        paint_title(paint, self.heading.title)
        paint.text(self.heading.note, _NOTE, 38, WHITE, outline=3)
        for player, card, lit in self.grid.cells(self.players):
            paint_card(paint, card, self.party.family.of(player.id), 1, lit)
        if not self.players:
            paint.picture("🛋️", _CARDS.center, 360)
