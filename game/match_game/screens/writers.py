"""The stage while people write on their phones: who still is, and whose hand is up."""

from collections.abc import Sequence

import pygame

from game.match_game.flow import View
from game.match_game.screens.contestants import READY, Contestant, paint_asleep
from game.match_game.screens.layout import STAGE
from game.party.players import PHONE_PICTURE
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, WHITE

_CARD = (260, 380)


def paint_writers(paint: Painter, state: View, contestants: Sequence[Contestant], seconds: float) -> None:
    paint.panel(STAGE, INK, 36, 0)
    title = paint.text(
        "Write on your phone!", (STAGE.left + 200, STAGE.top + 16, STAGE.width - 400, 120), 88, GOLD
    )
    paint.disc((title.left - 76, title.centery), 54, CREAM)
    paint.picture(PHONE_PICTURE, (title.left - 76, title.centery), 76, angle=paint.sway(seconds, 1.6, 8))
    people = [seat for seat, who in enumerate(state.options.seats) if not who.computer]
    pitch = min(340, (STAGE.width - 40) // len(people))
    for place, seat in enumerate(people):
        card = pygame.Rect((0, STAGE.top + 148), _CARD)
        card.centerx = round(STAGE.centerx + (place - (len(people) - 1) / 2) * pitch)
        _paint_card(paint, card, state, seat, contestants[seat], seconds + place / 3)


def _paint_card(
    paint: Painter, card: pygame.Rect, state: View, seat: int, who: Contestant, seconds: float
) -> None:
    hand, lift = state.current.hands[seat], who.wave.hop(20)
    paint.panel(card, READY if hand else NIGHT, 28, 0)
    face = (card.centerx, card.top + 96 - lift)
    paint.disc(face, 82, who.colour)
    paint.disc(face, 72, CREAM)
    paint.picture(who.member.player.face, face, 108)
    if who.asleep:
        paint_asleep(paint, face, 82)
    paint.text(who.member.player.name, (card.left + 8, card.top + 180, card.width - 16, 56), 44, WHITE)
    sign = (card.centerx, card.top + 284)
    if hand:
        paint.picture("✋", sign, 84, angle=who.wave.shake(24))
        words = "Ready!"
    elif state.options.seats[seat].own_board:
        paint.picture(
            "✏️", (sign[0] + paint.sway(seconds, 1.4, 24), sign[1]), 72, angle=paint.sway(seconds, 0.5, 12)
        )
        words = "Writing…"
    else:
        paint.picture("⏳", sign, 68)
        words = "Writes later"
    paint.text(words, (card.left + 8, card.bottom - 56, card.width - 16, 48), 34, WHITE if hand else GOLD)
