"""The stage while people write on their phones: who still is, and whose hand is up."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.match_game.flow import View
from game.match_game.screens.contestants import READY, Contestant, paint_asleep
from game.match_game.screens.layout import STAGE
from game.party.players import PHONE_PICTURE, Player
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, WHITE, Colour
from game.ui.panels import fill

_CARD = pygame.Rect(0, 148, 260, 380)
_RADIUS = 28


@dataclass(frozen=True)
class Writer:
    player: Player
    colour: Colour
    hand: bool
    own_board: bool
    asleep: bool


Cards = dict[int, tuple[pygame.Rect, Writer]]  # by seat: where each is on the screen, and what it shows


class Writers:
    """Only the signs move: the hands and the pencils."""

    def __init__(self, contestants: Sequence[Contestant]) -> None:
        self._contestants = contestants

    def cards(self, state: View) -> Cards:
        seats, hands = state.options.seats, state.current.hands
        people = {seat: who for seat, who in enumerate(self._contestants) if not seats[seat].computer}
        return {
            seat: (
                card,
                Writer(who.member.player, who.colour, hands[seat], seats[seat].own_board, who.asleep),
            )
            for (seat, who), card in zip(people.items(), _places(len(people)), strict=True)
        }

    def paint(self, paint: Painter, state: View, seconds: float) -> None:
        cards = self.cards(state)
        self.paint_stage(paint, cards)
        for card, writer in cards.values():
            paint_card(paint, card, writer)
        self.paint_signs(paint, cards, seconds)

    def paint_stage(self, paint: Painter, cards: Cards) -> None:
        """It leaves out what the cards will cover."""
        paint.panel(STAGE, INK, 36, 0, under=[card for card, _ in cards.values()])
        box = (STAGE.left + 200, STAGE.top + 16, STAGE.width - 400, 120)
        title = paint.text("Answer on your phone", box, 88, GOLD)
        paint.disc((title.left - 76, title.centery), 54, CREAM)
        paint.picture(PHONE_PICTURE, (title.left - 76, title.centery), 76)

    def paint_signs(self, paint: Painter, cards: Cards, seconds: float) -> None:
        for place, (seat, (card, writer)) in enumerate(cards.items()):
            _paint_sign(paint, card, writer, self._contestants[seat], seconds + place / 3)


def _places(count: int) -> list[pygame.Rect]:
    pitch = min(340, (STAGE.width - 40) // count)
    middles = (STAGE.width / 2 + (place - (count - 1) / 2) * pitch for place in range(count))
    return [_CARD.move_to(centerx=round(x)).move(STAGE.topleft) for x in middles]


def paint_card(paint: Painter, card: pygame.Rect, writer: Writer) -> None:
    """It covers all that was there."""
    for top in (card.top, card.bottom - _RADIUS):
        fill(paint.surface, INK, (card.left, top, card.width, _RADIUS))
    paint.panel(card, READY if writer.hand else NIGHT, _RADIUS, 0)
    face = (card.centerx, card.top + 96)
    paint.disc(face, 82, writer.colour)
    paint.disc(face, 72, CREAM)
    paint.picture(writer.player.face, face, 108)
    if writer.asleep:
        paint_asleep(paint, face, 82)
    paint.text(writer.player.name, (card.left + 8, card.top + 180, card.width - 16, 56), 44, WHITE)
    words = "Ready!" if writer.hand else "Thinking…" if writer.own_board else "Goes later"
    foot = (card.left + 8, card.bottom - 56, card.width - 16, 48)
    paint.text(words, foot, 34, WHITE if writer.hand else GOLD)


def _paint_sign(paint: Painter, card: pygame.Rect, writer: Writer, who: Contestant, seconds: float) -> None:
    x, y = card.centerx, card.top + 284
    if writer.hand:
        paint.picture("✋", (x, y), 84, angle=who.wave.shake(24))
    elif writer.own_board:
        paint.picture("✏️", (x + paint.sway(seconds, 1.4, 24), y + paint.sway(seconds, 0.35, 5)), 72)
    else:
        paint.picture("⏳", (x, y), 68)
