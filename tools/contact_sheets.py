"""Draws a deck's pictures, a question a row with its own picture first, for checking by eye.

From the project's folder: python -m tools.contact_sheets DECK... --out DIR
"""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

import font_fredoka_one
import pygame

from game.match_game.decks import Deck, DeckError, read_deck
from game.paths import ASSETS
from game.resources.emoji import emoji_svg
from game.rules.match_game.questions import Answer, Question

QUESTIONS_A_SHEET = 10
CELL = 112
PICTURE = 68
HEADING = 32
ROW = 146
MARGIN = 12
PAPER = ("#9fc0e0", "#cdbfa0")  # dark enough for white pictures to show
INK = "#22223b"


def draw_answer(sheet: pygame.Surface, font: pygame.Font, answer: Answer, left: int, top: int) -> None:
    svg = emoji_svg(answer.picture or "")
    if svg:
        picture = pygame.image.load_sized_svg(io.BytesIO(svg), (PICTURE, PICTURE))
    else:
        picture = font.render("no picture", True, "red")
    middle = left + CELL // 2
    sheet.blit(picture, picture.get_rect(center=(middle, top + PICTURE // 2)))
    label = font.render(answer.text, True, INK, wraplength=CELL)
    sheet.blit(label, label.get_rect(midtop=(middle, top + PICTURE + 4)))


def draw_sheet(questions: Sequence[Question]) -> pygame.Surface:
    heading_font, label_font = (pygame.Font(font_fredoka_one.FredokaOne, size) for size in (22, 15))
    columns = 1 + max(8, *(len(question.answers) for question in questions))
    sheet = pygame.Surface((columns * CELL + 2 * MARGIN, len(questions) * ROW))
    for row, question in enumerate(questions):
        top = row * ROW
        sheet.fill(PAPER[row % 2], (0, top, sheet.width, ROW))
        sheet.blit(heading_font.render(question.text, True, INK), (MARGIN, top + 2))
        if question.picture:
            own = Answer(f"[{question.placement}]", question.picture)
            draw_answer(sheet, label_font, own, MARGIN, top + HEADING)
        for column, answer in enumerate(question.answers, start=1):
            draw_answer(sheet, label_font, answer, MARGIN + column * CELL, top + HEADING)
    return sheet


def save_sheets(deck: Deck, folder: Path) -> None:
    for number, first in enumerate(range(0, len(deck.questions), QUESTIONS_A_SHEET), start=1):
        path = folder / f"{deck.path.stem}-{number:02}.png"
        pygame.image.save(draw_sheet(deck.questions[first : first + QUESTIONS_A_SHEET]), path)
        print(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="+", type=Path, metavar="DECK")
    parser.add_argument("--out", required=True, type=Path, metavar="DIR")
    arguments = parser.parse_args()
    pygame.font.init()
    try:
        decks = [read_deck(path, path.resolve().is_relative_to(ASSETS)) for path in arguments.decks]
        arguments.out.mkdir(parents=True, exist_ok=True)
        for deck in decks:
            save_sheets(deck, arguments.out)
    except (DeckError, OSError, pygame.error) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
