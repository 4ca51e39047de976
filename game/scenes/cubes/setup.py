"""Who plays Top Trumps Match, and how."""

from collections.abc import Sequence

import pygame

from game.content.stages import built_in_stages
from game.flow import cubes as flow
from game.rules.cubes import SEATS, other
from game.scenes.couch import Couch, Screen
from game.scenes.cubes.pages import PAGES
from game.scenes.cubes.scene import CubeScene
from game.scenes.how_to_play import HowToPlay
from game.scenes.party import COMPUTERS, Member
from game.scenes.setup import PREVIEW, Setup, paint_member
from game.ui.menu import Item, Row, Stepper, field_stepper
from game.ui.painter import Painter
from game.ui.palette import GOLD, SIDES, WHITE


class CubeSetup(Setup):
    title = "Top Trumps Match"
    about = "Push cubes through the grid and line up five alike. But a card can snatch the win!"

    def __init__(self, couch: Couch) -> None:
        self.stage = built_in_stages()[0]
        self.starter = 0
        super().__init__(couch)

    def party_changed(self) -> None:
        self.candidates = self.party.filled(len(self.party.people) + 1)
        self.seats = self.candidates[:2]

    def _seat(self, seat: int, member: Member) -> None:
        if member is self.seats[other(seat)]:
            self.seats.reverse()
        self.seats[seat] = member

    def rows(self) -> Sequence[Row]:
        def side(seat: int, label: str, picture: str) -> Row:
            names = [(member, member.player.name) for member in self.candidates]
            about = "Choose who plays on this side of the grid."
            return Stepper(
                label, picture, names, lambda: self.seats[seat], lambda m: self._seat(seat, m), about
            )

        names = [(seat, self.seats[seat].player.name) for seat in SEATS]
        return [
            field_stepper("Who is youngest?", "🐣", self, "starter", names, "The youngest player starts."),
            side(0, "Left side", "👈"),
            side(1, "Right side", "👉"),
            Item("How to play", "💡", lambda: self.stack.push(HowToPlay(self.couch, PAGES))),
        ]

    def start(self) -> Screen:
        state = flow.new_game(flow.Options(starter=self.starter), self.couch.new_seed())
        return CubeScene(self.couch, self.seats, self.stage, state)

    def paint_preview(self, paint: Painter) -> None:
        for seat in SEATS:
            card = pygame.Rect(0, PREVIEW.top + 50, 250, 300)
            card.centerx = PREVIEW.centerx + (200 if seat else -200)
            paint_member(paint, self.seats[seat], card, SIDES[seat])
            if seat == self.starter:
                paint.picture("🐣", (card.left + 36, card.bottom + 60), 64)
                paint.text("Starts", (card.left + 76, card.bottom + 30, 170, 60), 44, WHITE)
        paint.text("vs", (PREVIEW.centerx - 70, PREVIEW.top + 150, 140, 100), 72, GOLD)


def demo_game(couch: Couch) -> CubeScene:
    state = flow.new_game(flow.Options(), couch.new_seed())
    return CubeScene(couch, [Member(player) for player in COMPUTERS[:2]], built_in_stages()[0], state)
