"""Questions as they were read, each on a card with its answers and their pictures."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.match_game.family_pictures import with_family_pictures
from game.rules.match_game.questions import Kind, Question
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, NIGHT, SAFE, WHITE
from game.ui.text import SMALLEST, width_of

WIDTH = SAFE.width - 40
_MARGIN = 130  # for the number
_HEADING, _LINE, _GAP = 72, 56, 12
_MORE = 190  # kept free for "+ 12 more"


class _Chip(NamedTuple):
    line: int
    left: int
    width: int


@lru_cache(maxsize=64)
def _chips(question: Question, lines: int) -> tuple[_Chip, ...]:
    """Returns a place for each answer that fits in so many lines."""
    chips: list[_Chip] = []
    line, left = 0, _MARGIN
    for answer in question.answers:
        width = width_of(answer.text, SMALLEST + 2) + 84  # with room for a picture
        if left + width > WIDTH - (_MORE if line == lines - 1 else 20):
            line, left = line + 1, _MARGIN
        if line == lines:
            break
        chips.append(_Chip(line, left, width))
        left += width + 10
    return tuple(chips)


def _height(question: Question, lines: int) -> int:
    chips = _chips(question, lines)
    return _HEADING + _LINE * (chips[-1].line + 1 if chips else 1) + 6


def last_top(questions: Sequence[Question], area: pygame.Rect, lines: int) -> int:
    """Returns the question to start from, for the last one to be in view."""
    top, room = len(questions), area.height + _GAP
    while top and (room := room - _height(questions[top - 1], lines) - _GAP) >= 0:
        top -= 1
    return top


def cards_in_view(
    questions: Sequence[Question], first: int, area: pygame.Rect, lines: int
) -> list[pygame.Rect]:
    """Returns the places of as many whole cards as fit."""
    cards, top = [], area.top
    for index in range(first, len(questions)):
        card = pygame.Rect(area.left, top, WIDTH, _height(questions[index], lines))
        if card.bottom > area.bottom:
            break
        cards.append(card)
        top = card.bottom + _GAP
    return cards


def paint_questions(
    paint: Painter,
    questions: Sequence[Question],
    first: int,
    area: pygame.Rect,
    lines: int,
    named: Mapping[str, str],
) -> None:
    for index, card in enumerate(cards_in_view(questions, first, area, lines), first):
        _paint_card(paint, card, index + 1, questions[index], lines, named)


def _paint_card(
    paint: Painter, card: pygame.Rect, number: int, question: Question, lines: int, named: Mapping[str, str]
) -> None:
    paint.panel(card, NIGHT, 24, 0)
    paint.text(f"{number:,}", (card.left + 10, card.top + 14, _MARGIN - 24, 48), 32, GOLD)
    left, room, top = card.left + _MARGIN, card.width - _MARGIN - 20, card.top + _HEADING
    paint.text(question.text, (left, card.top + 6, room, 64), 36, WHITE, "left")
    chips = _chips(question, lines)
    for answer, chip in zip(with_family_pictures(question, named).answers, chips, strict=False):
        box = pygame.Rect(card.left + chip.left, top + chip.line * _LINE, chip.width, _LINE - 8)
        paint.panel(box, CREAM, 16, 0)
        if answer.picture:
            paint.picture(answer.picture, (box.left + 30, box.centery), 40)
        indent = 58 if answer.picture else 14
        paint.text(answer.text, (box.left + indent, box.top + 4, box.width - indent - 14, 40), 30, INK)
    if not chips:
        words = (
            "The players are its answers"
            if question.kind is Kind.WHO
            else "No answers: players write their own"
        )
        paint.text(words, (left, top, room, _LINE - 8), 30, MIST, "left")
    elif more := len(question.answers) - len(chips):
        place = (card.right - _MORE, top + chips[-1].line * _LINE, _MORE - 16, _LINE - 8)
        paint.text(f"+ {more} more", place, 30, MIST)
