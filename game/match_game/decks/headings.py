"""Recognises a header row: by the few words that headings use, or in any language by its shape."""

import re
from collections import defaultdict
from collections.abc import Sequence

from game.match_game.decks.rows import Row
from game.match_game.decks.shapes import asks, is_code, mean, most, word_count

_QUESTION = re.compile(
    r"(the |our |my |your )?(questions?|prompts?|clues?|q|fragen?|preguntas?|vraag)"
    r"( (text|title|wording|(or |and )?(blank|prompt|phrase)s?))?"
)
_ANSWER = re.compile(
    r"(\w+ ){0,2}(answers?|ans|responses?|options?|choices?|popular"
    r"|antwort(en)?|r[ée]ponses?|respuestas?|antwoord)"
    r"( text| no| number| one| two| three|( most popular)? first)?|(in)?correct|right|wrong|other|extra"
)
# Columns of words that no shape tells from answers, and of numbers that may stand beside number answers.
_ASIDE = re.compile(
    r"(\w+ )?(notes?|comments?|remarks?|category|theme|topic|subject|type|tags?|round|level|difficulty|author"
    r"|source|by|date( added)?|timestamp|hints?|edition|points|score|votes|count|tally|percent|id|index)"
)
_PLACE = re.compile(r"\d+(?:st|nd|rd|th|[ºª])?|(?<![^\W\d_])[a-h]\W*$")


def _plain(heading: str) -> str:
    """Small letters and single spaces, so that "questionText" is "question text"."""
    spaced = re.sub(r"\([^()]*\)| - max\b.*|(?<=[a-z])(?=[A-Z])", " ", heading[:100])
    return " ".join(re.findall(r"\d+(?:st|nd|rd|th)?|[^\W\d_]+", spaced.casefold()))


def stem(heading: str) -> str:
    """What "Option 1" and "Option B" have in common."""
    return " ".join(_PLACE.sub("", _plain(heading)).split())


def heads_questions(cell: str) -> bool:
    return bool(_QUESTION.fullmatch(_plain(cell)))


def heads_answers(cell: str) -> bool:
    return bool(_ANSWER.fullmatch(stem(cell)))


def heads_an_aside(cell: str) -> bool:
    return bool(_ASIDE.fullmatch(stem(cell)))


def series_in(cells: dict[int, str]) -> list[list[int]]:
    """The columns of each run of like headings: "Opção 1" and "Opção 2", or "A", "B" and "C"."""
    alike = defaultdict(list)
    for column, cell in cells.items():
        alike[stem(cell)].append(column)
    return [columns for columns in alike.values() if len(columns) > 1]


def is_named_header(cells: dict[int, str]) -> bool:
    texts = list(cells.values())
    if not texts or len(texts[0]) > 60 or (asks(texts[0]) and not heads_questions(texts[0])):
        return False
    answers = sum(map(heads_answers, texts[1:]))
    for place, text in enumerate(texts):
        if heads_questions(text):
            return bool(answers) or all(len(cell) < 4 or heads_an_aside(cell) for cell in texts[:place])
    # "Question 1, Answer 1" could be a question and its answer; only a bare word heads a column.
    bare = _plain(texts[0]).isalpha() or heads_answers(texts[0])
    return bare and answers >= max(len(texts) - 2, 1) and not any(map(asks, texts))


def header_signs(row: Row, below: Sequence[Row], question: int) -> int:
    """How many things set this row apart as a header. Two leave no doubt."""
    label = row.cells.get(question, "")
    questions = [each.cells[question] for each in below if question in each.cells]
    if not questions or any(map(asks, row.cells.values())) or word_count(label) > 3:
        return 0
    one_word = word_count(label) <= 1
    if len(label) > (1 if one_word else 0.75) * mean(map(len, questions)) and not most(map(asks, questions)):
        return 0
    others = {column: cell for column, cell in row.cells.items() if column != question}
    counted = [run for run in series_in(others) if _counts_up([others[column] for column in run], one_word)]
    if any(
        cell[0].isdigit() and not any(column in run for run in counted) for column, cell in others.items()
    ):
        return 0

    def holds_codes(column: int) -> bool:
        return most((is_code(each.cells[column]) for each in below if column in each.cells), 0.9)

    codes = [column for column, cell in others.items() if not is_code(cell) and holds_codes(column)]
    return (
        (one_word and most((asks(text) or word_count(text) > 2 for text in questions), 0.8))
        + bool(counted)
        + (bool(codes) and (one_word or len(codes) < len(others)))
    )


def _counts_up(cells: list[str], bare_too: bool) -> bool:
    places = ["".join(_PLACE.findall(_plain(cell))) for cell in cells]
    starts = places[0][:1] in ("0", "1", "a") and places[-1][:1] != places[0][:1]
    return (starts or not any(places) or len(cells) > 9) and (bare_too or bool(stem(cells[0])))
