"""The parts of the screen that edits one question."""

import pygame
from pygame.typing import Point

from game.match_game.editing.starters import STARTERS
from game.match_game.screens.editor.draft_screen import STATUS
from game.match_game.screens.layout import DESKS, QUESTION, STAGE
from game.party.players import LITTLE_ONE
from game.rules.match_game.questions import Answer, Kind, Question
from game.shell.menu import paint_button
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, MIST, NIGHT, SAFE, WHITE
from game.ui.shapes import no_sign

SIGN = pygame.Rect(QUESTION.topleft, (SAFE.width, QUESTION.height - 8))
PENCIL = pygame.Rect(SIGN.right - 112, SIGN.top, 112, SIGN.height)
_CROSSED_OUT = (214, 32, 48)
CARDS_IN_VIEW, CARD_GAP = 6, (12, 0)
CARDS = pygame.Rect(DESKS.left + 54, DESKS.top - 2, CARDS_IN_VIEW * 272 - CARD_GAP[0], 126)


def picture_rect(card: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(card.left + 10, card.top + 42, 74, 74)


def needs_reading(question: Question) -> int:
    """Counts the answers that a little one could not tell apart."""
    return sum(not answer.picture for answer in question.answers)


def paint_needs_reading(paint: Painter, centre: Point) -> None:
    paint.disc(centre, 25, CREAM)
    paint.picture(LITTLE_ONE, centre, 34)
    paint.sprite(no_sign(52, _CROSSED_OUT), centre)


def paint_sign(paint: Painter, question: Question, focused: bool) -> None:
    if focused:
        paint.panel(SIGN.inflate(24, 24), GOLD, 46, 0)
        paint.panel(SIGN.inflate(8, 8), INK, 38, 0)
    paint.panel(SIGN, CREAM, 36, 0)
    tab = pygame.Rect(SIGN.left + 14, SIGN.top + 14, 260, SIGN.height - 28)
    paint.panel(tab, NIGHT, 26, 0)
    kind, line = STARTERS[question.kind].name, pygame.Rect(tab.left + 10, tab.top + 4, tab.width - 20, 42)
    paint.text(kind, line, 32, GOLD)
    paint.text("Older players" if question.older else "All ages", line.move(0, 40), 28, WHITE)
    paint.text(question.text, (tab.right + 20, SIGN.top + 6, SIGN.right - tab.right - 120, 106), 68)
    paint.picture("✏️", PENCIL.center, 52)


def paint_no_wall(paint: Painter, question: Question) -> None:
    box = STAGE.inflate(-400, -200)
    paint.panel(box, INK, 48, 0)
    players = question.kind is Kind.WHO and not question.answers
    paint.picture("👪" if players else "🧱", (box.centerx, box.top + 100), 120)
    words = (
        "The players will be the tiles, so this needs no answers. It is asked when three or more people play."
        if players
        else "Two answers or more make a wall of tiles to pick from. With fewer, players write their answer."
    )
    paint.text(words, (box.left + 80, box.top + 180, box.width - 160, 140), 42, WHITE)


def paint_caption(paint: Painter, words: str, warning: bool) -> None:
    paint.panel(STATUS, CORAL if warning else INK, 28, 0)
    paint.text(words, STATUS.inflate(-60, -4), 30, INK if warning else WHITE)


def paint_card(paint: Painter, card: pygame.Rect, number: int, answer: Answer | None, focused: bool) -> None:
    """With no answer, it is the card that adds one."""
    paint_button(paint, card, focused)
    ink, spot = INK if focused else WHITE, picture_rect(card)
    words = pygame.Rect(spot.right + 6, card.top + 8, card.right - spot.right - 14, card.height - 16)
    if answer:
        paint.text(str(number), (spot.left, card.top + 6, spot.width, 36), 28, INK if focused else MIST)
    else:
        spot.centery = card.centery
    if picture := answer.picture if answer else "➕":
        paint.panel(spot, CREAM, 20, 0)
        paint.picture(picture, spot.center, 58)
    else:
        paint.ring(spot, ink, 20, 3)
        paint.text("+", spot, 48, ink)
        paint_needs_reading(paint, (card.right - 22, card.top + 14))
    paint.text(answer.text if answer else "Add answers", words, 32, ink)
