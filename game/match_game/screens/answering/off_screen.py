"""The stage while people write on their phones or on paper."""

import pygame

from game.engine.input.actions import Button
from game.match_game.screens.layout import STAGE
from game.match_game.screens.studio.players import READY, paint_asleep, paint_face, seat_colour
from game.match_game.screens.studio.studio import Studio
from game.party.players import PHONE_PICTURE
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, WHITE
from game.ui.prompts import glyph

_CARD = pygame.Rect(0, STAGE.top + 148, 260, 380)


def paint_phone_writers(paint: Painter, studio: Studio) -> None:
    """Shows who is still writing, and whose hand is up."""
    paint.panel(STAGE, INK, 36, 0)
    box = (STAGE.left + 200, STAGE.top + 16, STAGE.width - 400, 120)
    title = paint.text("Answer on your phone", box, 88, GOLD)
    paint.disc((title.left - 76, title.centery), 54, CREAM)
    paint.picture(PHONE_PICTURE, (title.left - 76, title.centery), 76)
    people = [seat for seat, who in enumerate(studio.view.options.seats) if not who.computer]
    pitch = min(340, (STAGE.width - 40) // len(people))
    for place, seat in enumerate(people):
        card = _CARD.move_to(centerx=round(STAGE.centerx + (place - (len(people) - 1) / 2) * pitch))
        _paint_writer(paint, studio, seat, card, studio.seconds + place / 3)


def _paint_writer(paint: Painter, studio: Studio, seat: int, card: pygame.Rect, seconds: float) -> None:
    view = studio.view
    hand, own_board = view.current.hands[seat], view.options.seats[seat].own_board
    paint.panel(card, READY if hand else NIGHT, 28, 0)
    face = (card.centerx, card.top + 96)
    paint.disc(face, 82, seat_colour(view, seat))
    paint_face(paint, studio.seats[seat], face, 72)
    if studio.asleep(seat):
        paint_asleep(paint, face, 82)
    paint.text(studio.name(seat), (card.left + 8, card.top + 180, card.width - 16, 56), 44, WHITE)
    x, y = card.centerx, card.top + 284
    foot = (card.left + 8, card.bottom - 56, card.width - 16, 48)
    if hand:
        paint.text("Ready!", foot, 34, WHITE)
        paint.picture("✋", (x, y), 84, angle=studio.gestures[seat].wave.shake(24))
    elif own_board:
        paint.text("Thinking…", foot, 34, GOLD)
        paint.picture("✏️", (x + paint.sway(seconds, 1.4, 24), y + paint.sway(seconds, 0.35, 5)), 72)
    else:
        paint.text("Goes later", foot, 34, GOLD)
        paint.picture("⏳", (x, y), 68)


def paint_paper(paint: Painter, studio: Studio) -> None:
    any_phones = any(seat.own_board for seat in studio.view.options.seats)
    paint.panel(STAGE, INK, 36, 0)
    title = "Write on paper, or on your phone" if any_phones else "Write your answer on paper"
    paint.text(title, (STAGE.left + 40, STAGE.top + 24, STAGE.width - 80, 120), 88, GOLD)
    y = STAGE.top + 280
    steps = (
        ("📝", 0, "Write it"),
        ("🤫", 0, "Keep it hidden"),
        ("✋", -110, "Press on every pad when finished"),
    )
    for index, (picture, aside, words) in enumerate(steps):
        x = STAGE.centerx + (index - 1) * 540
        paint.picture(picture, (x + aside, y + paint.sway(studio.seconds - index * 0.3, 1.8, 8)), 190)
        paint.text(words, (x - 250, y + 120, 500, 124), 48, WHITE)
    button = glyph(Button.SOUTH, studio.layouts(studio.scene.devices)[:1])
    paint.sprite(button, (STAGE.centerx + 660, y), 2)
