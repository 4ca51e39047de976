"""Notes on questions that will play, but may not look as they were typed."""

import re
from collections.abc import Sequence

from game.match_game.decks.deck import quoted
from game.rules.match_game.questions import Question

_FORMATTED = re.compile(r"-?\d+\.\d+|\d\d? [A-Z][a-z]+ \d{4}")


def notes_on_formats(questions: Sequence[Question]) -> list[str]:
    """A workbook gives 0.5 for 50%, and a spreadsheet makes a date of 1/2."""
    texts = (answer.text for question in questions for answer in question.answers)
    if text := next(filter(_FORMATTED.fullmatch, texts), None):
        advice = "To keep it as typed, like 50% or 1/2, put an apostrophe in front"
        return [f"A number or date is read as {quoted(text)}. {advice}"]
    return []


def notes_on_letters(questions: Sequence[Question]) -> list[str]:
    # Imported late, since the built-in decks are read where there is no pygame.
    from game.resources.fonts import missing_font_notes

    return missing_font_notes(" ".join(" ".join((each.text, *each.known)) for each in questions))
