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
from game.ui.panels import Panel

_CARD = pygame.Rect(0, 148, 260, 380)


@dataclass(frozen=True)
class Writer:
    player: Player
    colour: Colour
    hand: bool
    own_board: bool
    asleep: bool


class Writers:
    """Only the hands and the pencils move. The rest is kept, and a card is painted again when it changes."""

    def __init__(self, contestants: Sequence[Contestant]) -> None:
        self._contestants = contestants
        self._stage: Panel | None = None
        self._laid_out_for: tuple[int, float] | None = None
        self._painted: dict[int, Writer] = {}

    def cards(self, state: View) -> dict[int, tuple[pygame.Rect, Writer]]:
        """By seat: where each is on the screen, and what it shows."""
        seats, hands = state.options.seats, state.current.hands
        people = {seat: who for seat, who in enumerate(self._contestants) if not seats[seat].computer}
        return {
            seat: (
                card,
                Writer(who.member.player, who.colour, hands[seat], seats[seat].own_board, who.asleep),
            )
            for (seat, who), card in zip(people.items(), _places(len(people)), strict=True)
        }

    def prepare(self, paint: Painter, state: View) -> bool:
        """Paints one thing that is missing or has changed, and says whether there was any."""
        cards = self.cards(state).values()
        layout = (len(cards), paint.settings.text_scale)
        if self._stage is None or layout != self._laid_out_for:
            self._stage, self._laid_out_for, self._painted = _empty_stage(paint), layout, {}
            return True
        for place, (card, writer) in enumerate(cards):
            if self._painted.get(place) != writer:
                _paint_card(paint.on(self._stage.surface), card.move(-STAGE.left, -STAGE.top), writer)
                self._painted[place] = writer
                return True
        return False

    def paint_stage(self, paint: Painter, state: View) -> None:
        while self.prepare(paint, state):
            pass
        assert self._stage
        self._stage.draw(paint.surface, STAGE.topleft)

    def paint_signs(self, paint: Painter, state: View, seconds: float) -> None:
        for place, (seat, (card, writer)) in enumerate(self.cards(state).items()):
            _paint_sign(paint, card, writer, self._contestants[seat], seconds + place / 3)


def _places(count: int) -> list[pygame.Rect]:
    pitch = min(340, (STAGE.width - 40) // count)
    middles = (STAGE.width / 2 + (place - (count - 1) / 2) * pitch for place in range(count))
    return [_CARD.move_to(centerx=round(x)).move(STAGE.topleft) for x in middles]


def _empty_stage(paint: Painter) -> Panel:
    stage = Panel.plain(STAGE.size, INK, 36, 0)
    paint = paint.on(stage.surface)
    title = paint.text("Write on your phone!", (200, 16, STAGE.width - 400, 120), 88, GOLD)
    paint.disc((title.left - 76, title.centery), 54, CREAM)
    paint.picture(PHONE_PICTURE, (title.left - 76, title.centery), 76)
    return stage


def _paint_card(paint: Painter, card: pygame.Rect, writer: Writer) -> None:
    paint.surface.fill(INK, card.inflate(8, 8))
    paint.panel(card, READY if writer.hand else NIGHT, 28, 0)
    face = (card.centerx, card.top + 96)
    paint.disc(face, 82, writer.colour)
    paint.disc(face, 72, CREAM)
    paint.picture(writer.player.face, face, 108)
    if writer.asleep:
        paint_asleep(paint, face, 82)
    paint.text(writer.player.name, (card.left + 8, card.top + 180, card.width - 16, 56), 44, WHITE)
    words = "Ready!" if writer.hand else "Writing…" if writer.own_board else "Writes later"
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
